//! The search, through the library's public names.

use fivefold::{Analysis, Engine, Error, Game, Limits, Options, Outcome, Point, Rule, StopHandle};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const RULES: [Rule; 5] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::Caro8];
const QUIET: &str = "11,2 8,5 11,5 11,4 10,2 9,6 10,5 10,4 9,4";

fn game(rule: Rule, moves: &str) -> Game {
    let mut game = Game::new(rule, 15, 15).unwrap();
    moves.split_whitespace().for_each(|point| game.play(point.parse().unwrap()).unwrap());
    game
}

fn engine(threads: usize) -> Engine {
    Engine::new(Options::new().threads(threads)).unwrap()
}

fn search(game: &Game, limits: Limits) -> Analysis {
    engine(1).search(game, &limits).unwrap()
}

/// The game after a line, every move of which must be legal.
fn after(game: &Game, line: &[Point]) -> Game {
    let mut game = game.clone();
    line.iter().for_each(|&point| game.play(point).unwrap());
    game
}

#[test]
fn a_node_limit_repeats_exactly() {
    let (game, limits, mut engine) =
        (game(Rule::Renju, QUIET), Limits::new().nodes(20_000), engine(1));
    let first = engine.search(&game, &limits).unwrap();
    engine.clear();
    let second = engine.search(&game, &limits).unwrap();
    assert_eq!((first.lines(), first.nodes()), (second.lines(), second.nodes()));
    assert!((20_000..21_000).contains(&first.nodes()));
}

#[test]
fn a_forced_move_is_played_at_once() {
    let analysis = search(&game(Rule::Freestyle, "3,7 2,7 4,7 0,0 5,7 14,0 6,7"), Limits::new());
    assert_eq!((analysis.best_move().to_string(), analysis.depth()), ("7,7".to_owned(), 1));
}

#[test]
fn a_double_three_is_announced_with_its_line() {
    let game = game(Rule::Freestyle, "5,7 0,0 6,7 14,0 7,5 0,14 7,6 14,14");
    let analysis = search(&game, Limits::new());
    assert_eq!(analysis.evaluation().win_in(), Some(5));
    assert_eq!(
        after(&game, analysis.lines()[0].moves()).outcome(),
        Some(Outcome::Win(game.to_move()))
    );
}

#[test]
fn a_lost_game_is_drawn_out() {
    // White cannot stop both open threes, but has a four to play first.
    let moves = "5,7 0,0 6,7 1,0 7,7 2,0 10,3 14,14 10,4 14,12 10,5";
    let analysis = search(&game(Rule::Freestyle, moves), Limits::new().nodes(50_000));
    assert_eq!(analysis.evaluation().loss_in(), Some(6));
    assert!(["3,0", "4,0"].contains(&analysis.best_move().to_string().as_str()));
}

#[test]
fn a_search_stopped_beforehand_still_has_a_legal_move() {
    let (game, stop) = (game(Rule::Renju, QUIET), StopHandle::new());
    stop.stop();
    let analysis = engine(2).search_with(&game, &Limits::new(), &stop, &mut |_| {}).unwrap();
    assert_eq!(after(&game, &[analysis.best_move()]).moves().len(), game.moves().len() + 1);
}

#[test]
fn several_lines_are_distinct_legal_and_in_order() {
    let game = game(Rule::Standard, QUIET);
    let analysis = search(&game, Limits::new().depth(6).lines(4));
    let firsts: std::collections::BTreeSet<_> =
        analysis.lines().iter().map(|l| l.moves()[0]).collect();
    assert_eq!(firsts.len(), 4);
    assert!(analysis.lines().is_sorted_by(|a, b| a.evaluation() >= b.evaluation()));
    analysis.lines().iter().for_each(|line| drop(after(&game, line.moves())));
}

#[test]
fn a_small_board_is_played_to_its_last_point() {
    let (mut game, mut engine) = (Game::new(Rule::Freestyle, 5, 6).unwrap(), engine(1));
    while game.outcome().is_none() {
        game.play(engine.search(&game, &Limits::new().nodes(2000)).unwrap().best_move()).unwrap();
    }
    assert_eq!((game.outcome(), game.moves().len()), (Some(Outcome::Draw), 30));
    assert_eq!(engine.search(&game, &Limits::new()).err(), Some(Error::NoMove));
}

/// Plays from a random opening until `attacker` announces a win, then holds it to its word against
/// a longer search. Returns whether there was an announcement.
fn announced_win_holds(rule: Rule, seed: u64, attacker: &mut Engine, nodes: u64) -> bool {
    let (mut random, mut game) = (Xoshiro256PlusPlus::seed_from_u64(seed), game(rule, ""));
    while game.moves().len() < 8 {
        let point = Point::new(random.random_range(3..11), random.random_range(3..11)).unwrap();
        game.play(point).ok();
    }
    let (limits, mut defender) = (Limits::new().nodes(nodes), engine(1));
    let mut winner = None;
    while game.outcome().is_none() && (winner.is_some() || game.moves().len() < 50) {
        let mover = game.to_move();
        let analysis = match winner {
            Some(winner) if winner != mover => {
                defender.search(&game, &Limits::new().nodes(8 * nodes))
            }
            Some(_) => attacker.search(&game, &Limits::new().nodes(8 * nodes)),
            None => attacker.search(&game, &limits),
        };
        let analysis = analysis.unwrap();
        winner = winner.or(analysis.evaluation().win_in().map(|_| mover));
        game.play(analysis.best_move()).unwrap();
    }
    assert_eq!(game.outcome(), winner.map(Outcome::Win), "{rule}: {:?}", game.moves());
    winner.is_some()
}

/// `FIVEFOLD_WINS=2000` makes this a thorough check.
#[test]
fn announced_wins_are_won() {
    let wanted = std::env::var("FIVEFOLD_WINS").map_or(20, |count| count.parse().unwrap());
    let mut engine = engine(1);
    let games = RULES.into_iter().cycle().zip(0..4 * wanted as u64);
    let held = games.filter(|&(rule, seed)| announced_win_holds(rule, seed, &mut engine, 2000));
    assert_eq!(held.take(wanted).count(), wanted);
}

#[test]
fn threads_report_rising_depths_and_end_at_the_limit() {
    for (threads, depth) in [(2, 1), (2, 6), (2, 7), (3, 6), (8, 7), (64, 2)] {
        let (limits, mut depths) = (Limits::new().depth(depth), Vec::new());
        let mut note = |analysis: &Analysis| depths.push(analysis.depth());
        let analysis = engine(threads)
            .search_with(&game(Rule::Freestyle, QUIET), &limits, &StopHandle::new(), &mut note)
            .unwrap();
        assert!(depths.is_sorted_by(|a, b| a < b), "{threads} threads: {depths:?}");
        assert_eq!((depths.last(), analysis.depth()), (Some(&depth), depth));
    }
}

#[test]
fn threads_stopped_early_give_only_lines_that_were_searched() {
    // Every move leaves White behind, and one that was not searched would seem level.
    let game = game(Rule::Freestyle, "7,7 8,6 9,7");
    for (threads, nodes) in [2, 8].into_iter().flat_map(|t| (1..9).map(move |n| (t, n * 250))) {
        let analysis =
            engine(threads).search(&game, &Limits::new().lines(20).nodes(nodes)).unwrap();
        let best = analysis.evaluation();
        assert!(best.win_probability() < 0.5, "{threads} threads, {nodes} nodes: {best}");
    }
}

#[test]
fn many_threads_play_soundly() {
    for threads in [8, 64] {
        let mut engine = engine(threads);
        let games = RULES.into_iter().zip(100..103);
        assert!(
            games
                .filter(|&(rule, seed)| announced_win_holds(rule, seed, &mut engine, 4000))
                .count()
                > 0
        );
    }
}
