//! The fast board against the plain one, and its tactics against brute force.

use fearless_simd::{Level, dispatch};

use super::cell::Shapes;
use super::patterns::Patterns;
use super::testing::for_random_positions;
use super::{Code, Content, Grid, Neighbour, Position, Shape, Situation, Threat};
use crate::types::{Color, Direction, Point, PointMap, Rule};

fn assert_same(position: &Position, rebuilt: &Position) {
    assert_eq!(position.key(), rebuilt.key());
    assert!(position.lines == rebuilt.lines);
    assert_eq!(position.nearby_points(), rebuilt.nearby_points());
    assert!(position.size().points().all(|point| position.cell(point) == rebuilt.cell(point)));
    for color in Color::BOTH {
        assert_eq!(position.fours(color), rebuilt.fours(color));
        assert!(Threat::ALL[1..].iter().all(|&t| position.has(color, t) == rebuilt.has(color, t)));
    }
}

#[test]
fn codes_are_numbered_in_order() {
    let indices = Code::all_shapes().map(|shapes| Code::new(shapes, false).index());
    assert!(indices.eq(0..Code::COUNT));
}

#[test]
fn the_tables_hold_the_code_of_four_shapes_in_any_order() {
    let patterns = Patterns::of(Rule::Renju);
    for bits in 0..1 << 16 {
        let own: [u8; 4] = std::array::from_fn(|line| (bits >> (4 * line) & 15) as u8);
        let shapes = Shapes(u32::from_le_bytes(own.map(|shape| shape << 4 | shape)));
        for color in Color::BOTH {
            let own = own.map(|shape| Shape::ALL[usize::from(shape)]);
            assert_eq!(patterns.code(shapes, color), Code::new(own, color == Color::Black));
        }
    }
}

#[test]
fn the_empty_steps_are_those_that_a_scan_finds() {
    for_random_positions(3, |position, grid| {
        let reach = position.patterns.reach;
        for point in grid.size().points() {
            for line in Direction::ALL {
                let window = position.lines.window(point, line);
                let scanned =
                    (-reach..=reach).filter(|&steps| steps != 0 && window.is_empty(steps));
                assert!(window.empty_steps(reach).eq(scanned));
            }
        }
    });
}

#[test]
fn making_and_unmaking_equal_rebuilding() {
    for_random_positions(12, |position, grid| {
        let rebuilt = Position::new(grid, position.to_move(), [None; 2]);
        assert_same(position, &rebuilt);
        if let Some(point) = position.nearby_points().iter().last() {
            let mut portable = position.clone();
            dispatch!(Level::baseline(), simd => portable.make_inline(simd, point));
            position.make(point);
            assert_same(position, &portable);
            position.pass();
            position.unmake();
            position.unmake();
            assert_same(position, &rebuilt);
        }
    });
}

#[test]
fn a_stones_neighbours_hold_every_change_of_sight() {
    for_random_positions(3, |position, grid| {
        let Some(stone) = position.nearby_points().iter().next() else { return };
        let mut next = position.clone();
        next.make(stone);
        let mut told = PointMap::filled(None);
        next.for_each_neighbour(next.ply(), |neighbour| {
            let Neighbour { point, content, line, shapes, side, arm } = neighbour;
            let mut sight = position.sight(point, line);
            assert_eq!(
                (sight.content, sight.shapes, sight.arms[side]),
                (content, shapes[0], arm[0])
            );
            (sight.shapes, sight.arms[side]) = (shapes[1], arm[1]);
            assert!(told[point].replace((line, sight)).is_none());
        });
        let is_other_cell = |&point: &Point| point != stone && grid.get(point) != Content::Wall;
        for point in grid.size().points().filter(is_other_cell) {
            let differs =
                |&line: &Direction| position.sight(point, line) != next.sight(point, line);
            let changed = Direction::ALL.into_iter().find(differs);
            assert!(told[point] == changed.map(|line| (line, next.sight(point, line))), "{point}");
        }
    });
}

#[test]
fn fives_and_fouls_match_the_plain_rules() {
    let mut fouls = 0;
    for_random_positions(60, |position, grid| {
        for point in position.nearby_points().iter() {
            for color in Color::BOTH {
                let five = position.code(point, color).threat() == Threat::Five;
                assert_eq!(five, grid.wins(point, color), "{point} in {grid:?}");
                let foul = grid.foul(point, color).is_some();
                assert_eq!(position.is_forbidden(point, color), foul, "{point} in {grid:?}");
                fouls += usize::from(foul);
            }
        }
    });
    assert!(fouls > 500, "only {fouls} fouls were tried");
}

#[test]
fn fours_and_their_blocks_match_the_plain_rules() {
    let can_win = |grid: &Grid, color| grid.empty_points().any(|point| grid.wins(point, color));
    let after = |grid: &Grid, point, color| {
        let mut grid = grid.clone();
        grid.set(point, Content::Stone(color));
        grid
    };
    for_random_positions(24, |position, grid| {
        let (us, them) = (position.to_move(), !position.to_move());
        if grid.size().area() > 100 || can_win(grid, us) {
            return;
        }
        let (facing_five, blocks) = (can_win(grid, them), position.defences(Threat::Five));
        for point in grid.empty_points().filter(|&point| grid.foul(point, us).is_none()) {
            let next = after(grid, point, us);
            assert_eq!(position.fours(us).contains(point), can_win(&next, us));
            assert_eq!(blocks.contains(point), facing_five && !can_win(&next, them));
        }
    });
}

fn legal_moves(position: &Position) -> Vec<Point> {
    let legal = |&point: &Point| !position.is_forbidden(point, position.to_move());
    position.empty_points().iter().filter(legal).collect()
}

fn after<T>(position: &mut Position, point: Point, ask: impl FnOnce(&mut Position) -> T) -> T {
    position.make(point);
    let answer = ask(position);
    position.unmake();
    answer
}

/// Whether the mover makes five within `plies` against every legal reply.
fn wins_within(position: &mut Position, plies: usize) -> bool {
    let us = position.to_move();
    if position.has(us, Threat::Five) || plies < 3 {
        return position.has(us, Threat::Five);
    }
    let mut attacks = legal_moves(position);
    attacks.retain(|&point| position.code(point, us).threat() >= Threat::DoubleThree);
    attacks.sort_by_key(|&point| std::cmp::Reverse(position.code(point, us).threat()));
    attacks.into_iter().any(|attack| {
        after(position, attack, |position| {
            !position.has(!us, Threat::Five)
                && legal_moves(position)
                    .into_iter()
                    .all(|reply| after(position, reply, |next| wins_within(next, plies - 2)))
        })
    })
}

#[test]
fn evident_wins_are_wins_and_omitted_moves_lose() {
    let (mut long_wins, mut four_threes) = (0, 0);
    for_random_positions(600, |position, grid| {
        if grid.size().area() > 100 {
            return;
        }
        if let Some(plies) = position.evident_win() {
            assert!(wins_within(position, plies), "{} in {grid:?}", position.to_move());
            assert!(position.evident_winning_move().is_some());
            long_wins += usize::from(plies == 5);
        } else if let (situation, moves) = position.moves()
            && situation != Situation::Calm
        {
            four_threes += usize::from(situation == Situation::FourThree);
            for point in legal_moves(position).into_iter().filter(|&point| !moves.contains(point)) {
                assert!(after(position, point, |next| wins_within(next, 5)), "{point} in {grid:?}");
            }
        }
    });
    assert!(long_wins > 50 && four_threes > 20, "only {long_wins} and {four_threes} were tried");
}
