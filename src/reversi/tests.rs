use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::seq::IteratorRandom;

use super::*;
use crate::types::{Color, Random};

fn eight() -> Size {
    Size::new(8, 8).unwrap()
}

/// A 5x5 position with Black to move, from its first rows.
fn diagram(rows: &[&str]) -> Position {
    let stones = rows.iter().enumerate().flat_map(|(y, row)| {
        let stone = move |(x, c)| Some((Point::at(x, y), Color::BOTH["XO".find(c)?]));
        row.char_indices().filter_map(stone)
    });
    Position::with_stones(Size::new(5, 5).unwrap(), Placement::Standard, stones)
}

/// The rule as it is taught: a stone flips if it lies in an unbroken line between two of ours.
fn slow_flips(position: &Position, played: Point, color: Color) -> BTreeSet<Point> {
    let mut flips = BTreeSet::new();
    for anchor in position.size().points().filter(|&p| position.stone(p) == Some(color)) {
        let dx = anchor.x() as i32 - played.x() as i32;
        let dy = anchor.y() as i32 - played.y() as i32;
        let along = |start: usize, delta: i32, i: i32| (start as i32 + delta.signum() * i) as usize;
        if dx == 0 || dy == 0 || dx.abs() == dy.abs() {
            let between = (1..dx.abs().max(dy.abs()))
                .map(|i| Point::at(along(played.x(), dx, i), along(played.y(), dy, i)));
            if between.clone().all(|point| position.stone(point) == Some(!color)) {
                flips.extend(between);
            }
        }
    }
    flips
}

fn crowded_position() -> impl Strategy<Value = Position> {
    let side = || prop::sample::select(vec![5, 7, 9, 20, 27, 31, 32]);
    let stone = prop::option::weighted(0.8, prop::sample::select(Color::BOTH.to_vec()));
    (side(), side(), prop::collection::vec(stone, Point::COUNT)).prop_map(
        |(width, height, cells)| {
            let size = Size::new(width, height).unwrap();
            let stones = size.points().zip(cells).filter_map(|(point, cell)| Some((point, cell?)));
            Position::with_stones(size, Placement::Standard, stones)
        },
    )
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// Every empty point is tried, so every empty edge and corner is.
    #[test]
    fn moves_and_flips_match_the_slow_twin(black_to_move in crowded_position()) {
        for position in [black_to_move, black_to_move.after(None)] {
            let color = position.to_move();
            let points = position.size().points();
            let moves = position.moves(color);
            for point in points.clone().filter(|&point| position.stone(point).is_none()) {
                let mut expected = slow_flips(&position, point, color);
                prop_assert_eq!(moves.contains(point), !expected.is_empty());
                expected.insert(point);
                let next = position.after(Some(point));
                let changed = points.clone().filter(|&p| next.stone(p) != position.stone(p));
                prop_assert_eq!(&changed.collect::<BTreeSet<_>>(), &expected);
                prop_assert!(expected.iter().all(|&point| next.stone(point) == Some(color)));
            }
        }
    }
}

#[test]
fn perft_gives_the_known_counts() {
    let start = Position::start(eight(), Placement::Standard);
    let counts: Vec<_> = (1..=9).map(|depth| start.perft(depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288]);
}

#[test]
fn one_stone_flips_in_all_eight_directions() {
    let position = diagram(&["XXXXX", "XOOOX", "XO.OX", "XOOOX", "XXXXX"]);
    assert_eq!(position.after(Some(Point::at(2, 2))).count(Color::Black), 25);
}

#[test]
fn only_a_player_with_no_move_passes() {
    let stuck = diagram(&["OX"]);
    assert_eq!(stuck.check(None), Ok(()));
    assert_eq!(stuck.after(None).check(None), Err(Illegal::NeedlessPass));
    assert_eq!(stuck.after(None).after(Some(Point::at(2, 0))).check(None), Err(Illegal::GameOver));
}

#[test]
fn free_placement_allows_any_empty_point() {
    let start = |placement| Position::start(Size::new(27, 20).unwrap(), placement);
    let corner = Some(Point::at(26, 19));
    assert_eq!(start(Placement::Standard).check(corner), Err(Illegal::FlipsNothing));
    assert_eq!(start(Placement::Free).check(corner), Ok(()));
    assert_eq!(start(Placement::Free).check(Some(Point::at(27, 0))), Err(Illegal::OffBoard));
    assert_eq!(start(Placement::Free).perft(2), 536 * 535);
}

#[test]
fn a_search_stopped_at_once_still_ranks_every_move() {
    let start = Position::start(eight(), Placement::Standard);
    assert_eq!(rank_moves(&start, u32::MAX, &mut Random::seed_from_u64(1), &|| true).len(), 4);
}

#[test]
fn a_search_that_sees_the_end_stops_by_itself() {
    let ranking = rank_moves(&diagram(&["XO"]), u32::MAX, &mut Random::seed_from_u64(1), &|| false);
    assert_eq!(ranking[0].1.to_string(), "a win by 3");
}

#[test]
fn white_wins_on_the_smallest_board() {
    let start = Position::start(parse_size("4").unwrap(), Placement::Standard);
    let ranking = rank_moves(&start, u32::MAX, &mut Random::seed_from_u64(1), &|| false);
    assert_eq!(ranking[0].1.to_string(), "a loss by 8");
}

#[test]
fn the_opponent_beats_random_moves() {
    let mut random = Random::seed_from_u64(1);
    let mut wins = 0;
    for opponent in Color::BOTH.into_iter().cycle().take(100) {
        let mut position = Position::start(eight(), Placement::Standard);
        while !position.is_over() {
            position = position.after(if position.to_move() == opponent {
                rank_moves(&position, 3, &mut random, &|| false).first().map(|&(point, _)| point)
            } else {
                position.moves(!opponent).iter().choose(&mut random)
            });
        }
        wins += usize::from(position.count(opponent) > position.count(!opponent));
    }
    println!("won {wins} of 100");
    assert!(wins >= 95);
}
