use std::collections::BTreeSet;
use std::ops::Range;

use super::*;
use crate::engine::Options;
use crate::game::Outcome;
use crate::types::{Color, Point, Rule, Size};

const SEEDS: Range<u64> = 0..20;
/// Black has an open three on row 7, and White is to move.
const OPEN_THREE: &str = "6,7 6,9 7,7 9,10 8,7";
/// Black threatens a double three at 7,7, and White is to move.
const BEFORE_A_DOUBLE_THREE: &str = "5,7 10,10 6,7 12,9 7,5 3,11 7,6";

fn points(text: &str) -> Vec<Point> {
    text.split_whitespace().map(|point| point.parse().unwrap()).collect()
}

fn game(rule: Rule, moves: &str) -> Game {
    Game::from_moves(rule, Size::STANDARD, &points(moves)).unwrap()
}

fn engine() -> Engine {
    Engine::new(Options::new().hash_bytes(1 << 20)).unwrap()
}

fn quick() -> Limits {
    Limits::new().nodes(2_000)
}

fn weak_levels() -> impl Iterator<Item = Level> {
    (1..Level::FULL.0).map(Level)
}

fn search(
    level: Level,
    game: &Game,
    limits: &Limits,
    seed: Option<u64>,
) -> Result<Analysis, Error> {
    engine().choose_move(game, level, seed, limits, &mut Monitor::new())
}

fn reply(level: Level, game: &Game, seed: u64) -> Point {
    search(level, game, &quick(), Some(seed)).unwrap().best_move()
}

#[test]
fn every_level_opens_renju_on_the_centre() {
    for (level, seed) in weak_levels().zip(SEEDS) {
        assert_eq!(reply(level, &game(Rule::Renju, ""), seed), Size::STANDARD.center());
    }
}

/// Plays on for at most `plies`, with the side to move at the first level.
fn play(mut game: Game, levels: [Level; 2], seed: Option<u64>, plies: usize) -> Game {
    for level in levels.into_iter().cycle().take(plies) {
        if game.outcome().is_none() {
            game.play(search(level, &game, &quick(), seed).unwrap().best_move()).unwrap();
        }
    }
    game
}

#[test]
fn only_one_to_ten_are_levels() {
    assert_eq!(" 3 ".parse(), Ok(Level(3)));
    assert_eq!(Level::default().to_string(), "10");
    for text in ["0", "11", "-1", "", "easy", "2.5", "266"] {
        assert_eq!(text.parse::<Level>(), Err(Error::BadLevel(text.to_owned())));
    }
}

#[test]
fn full_strength_is_the_plain_search() {
    let game = game(Rule::Freestyle, "7,7 8,8 9,7");
    let plain = engine().search(&game, &quick()).unwrap();
    let levelled = search(Level::FULL, &game, &quick(), None).unwrap();
    assert_eq!((levelled.lines(), levelled.nodes()), (plain.lines(), plain.nodes()));
}

#[test]
fn games_vary_by_seed_and_a_seed_repeats() {
    for level in weak_levels() {
        let opening =
            |seed| play(game(Rule::Freestyle, "11,2 8,5 11,5"), [level; 2], Some(seed), 5);
        let first = opening(0);
        assert_eq!(opening(0), first, "level {level}");
        assert!(SEEDS.map(opening).any(|other| other != first), "level {level}");
    }
}

#[test]
fn games_vary_without_a_seed() {
    let opening = || play(game(Rule::Freestyle, ""), [Level(2); 2], None, 6);
    let first = opening();
    assert!(SEEDS.into_iter().any(|_| opening() != first));
}

#[test]
fn only_the_weakest_levels_overlook_an_open_three() {
    let game = game(Rule::Freestyle, OPEN_THREE);
    let blocks = |level| {
        SEEDS.filter(|&seed| points("5,7 9,7").contains(&reply(level, &game, seed))).count()
    };
    assert!((4..18).contains(&blocks(Level(1))));
    assert_eq!(blocks(Level(3)), SEEDS.count());
}

#[test]
fn level_one_loses_to_a_plain_double_three() {
    for seed in SEEDS {
        let mut game = game(Rule::Freestyle, BEFORE_A_DOUBLE_THREE);
        game.play(reply(Level(1), &game, seed)).unwrap();
        game.play(Point::at(7, 7)).unwrap();
        let game = play(game, [Level(1), Level::FULL], Some(seed), 12);
        assert_eq!(game.outcome(), Some(Outcome::Win(Color::Black)), "seed {seed}");
    }
}

#[test]
fn every_level_makes_a_five_and_blocks_one() {
    let to_block = game(Rule::Freestyle, "4,7 3,7 5,7 4,9 6,7 5,9 7,7");
    let to_make = game(Rule::Freestyle, "4,7 3,7 5,7 4,9 6,7 5,9 3,9 6,9 0,0 7,9 7,7");
    for (level, seed) in weak_levels().flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        assert_eq!(reply(level, &to_block, seed), Point::at(8, 7), "level {level}");
        assert_eq!(reply(level, &to_make, seed), Point::at(8, 9), "level {level}");
    }
}

#[test]
fn every_level_turns_its_open_three_into_a_win() {
    for level in weak_levels() {
        let game = game(Rule::Freestyle, &format!("{OPEN_THREE} 0,0"));
        let game = play(game, [level, Level::FULL], Some(1), 3);
        assert_eq!(game.outcome(), Some(Outcome::Win(Color::Black)), "level {level}");
    }
}

#[test]
fn hasty_moves_are_legal_and_near_the_stones() {
    for (rule, seed) in Rule::ALL.into_iter().flat_map(|rule| (0..3).map(move |seed| (rule, seed)))
    {
        let game = play(game(rule, ""), [Level(1), Level(2)], Some(seed), 30);
        let mut earlier = vec![game.size().center()];
        for &point in game.moves().iter().flatten() {
            assert!(earlier.iter().any(|stone| stone.distance(point) <= 3), "{rule} {point}");
            earlier.push(point);
        }
    }
}

#[test]
fn levels_choose_only_among_the_moves_allowed() {
    let game = game(Rule::Freestyle, OPEN_THREE);
    let limits = quick().only(points("0,0 5,7 14,14")).excluding(points("5,7"));
    let choice = |level| search(level, &game, &limits, Some(1)).unwrap().best_move();
    let chosen: BTreeSet<Point> = weak_levels().map(choice).collect();
    assert!(chosen.is_subset(&points("0,0 14,14").into_iter().collect()));
    for level in weak_levels() {
        assert_eq!(search(level, &game, &quick().only([]), None).unwrap_err(), Error::NoMove);
    }
}

#[test]
fn levels_keep_to_the_callers_depth_and_nodes() {
    let game = game(Rule::Freestyle, "7,7 8,8 9,7");
    for level in weak_levels() {
        assert!(search(level, &game, &Limits::new().depth(2), Some(1)).unwrap().depth() <= 2);
        assert!(search(level, &game, &Limits::new().nodes(500), Some(1)).unwrap().nodes() < 2_000);
    }
}
