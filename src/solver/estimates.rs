//! First guesses at the proof numbers of a move. They order the search, and never change a result.

use super::frontier::{Branch, Frontier, Numbers};
use crate::board::{Position, Shape};
use crate::eval::Weights;
use crate::types::{Bitboard, Color, Point};

/// The attacks that the attacker is free to choose among.
pub(super) fn attacks(position: &Position, _weights: &Weights, points: &Bitboard) -> Frontier {
    points.iter().map(|point| attack(position, point)).collect()
}

fn attack(position: &Position, point: Point) -> Branch {
    let us = position.to_move();
    let shapes = position.cell(point).shapes.of(us);
    let (toll, success, failure) = if position.fours(us).contains(point) {
        (50, 20, 10)
    } else if shapes.into_iter().any(Shape::is_open_three) {
        (40, 15, 10)
    } else {
        // It is probably no threat at all, which is quick to show.
        (40, 180, 3)
    };
    let stray = position.recent_moves()[1].map_or(0, |last| last.distance(point).clamp(2, 6) - 2);
    let gain = worth(position, point, us) + worth(position, point, !us) / 4;
    let toll = (toll + 5 * stray as u32).saturating_sub(gain);
    Branch { point, toll, numbers: Numbers { success, failure } }
}

/// The attacker's block of a four.
pub(super) fn forced_attack(point: Point) -> Branch {
    Branch { point, toll: 0, numbers: Numbers { success: 10, failure: 15 } }
}

pub(super) fn defence(position: &Position, point: Point, is_counter: bool) -> Branch {
    // A four in return seldom does more than put off the end, so it is tried last. Any other
    // defence is the harder to beat, the fewer fours the attacker has in hand.
    let fours = position.fours(!position.to_move()).iter().take(8).count() as u32;
    let (toll, failure) = if is_counter { (100, 5) } else { (0, 34 - 3 * fours) };
    Branch { point, toll, numbers: Numbers { success: 15, failure } }
}

/// What a stone at `point` would give `color` to go on with.
fn worth(position: &Position, point: Point, color: Color) -> u32 {
    let value = |shape| match shape {
        Shape::Dead | Shape::Foul | Shape::ClosedOne | Shape::OpenOne => 0,
        Shape::ClosedTwo | Shape::WideClosedTwo => 3,
        Shape::ClosedThree | Shape::WideClosedThree => 4,
        Shape::Four | Shape::OpenFour | Shape::Five => 8,
        Shape::OpenTwo | Shape::WideOpenTwo | Shape::WidestOpenTwo => 14,
        Shape::OpenThree | Shape::WideOpenThree => 14,
    };
    position.cell(point).shapes.of(color).into_iter().map(value).sum()
}
