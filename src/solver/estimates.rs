//! First guesses at the proof numbers of a move, from the engine's policy and evaluation. They
//! order the search, and never change a result.

use super::frontier::{Branch, Frontier, Numbers};
use crate::board::{Position, Shape, Threat};
use crate::eval::{Policy, Weights};
use crate::types::{Bitboard, Color, Point, Score};

/// The toll for each halving of the odds that the policy gives an attack.
const TOLL_PER_BIT: i32 = 12;
/// A position that scores this much for the attacker is taken to be as good as won.
const AS_GOOD_AS_WON: i32 = 1200;

/// The attacks that the attacker is free to choose among.
pub(super) fn attacks(position: &Position, weights: &Weights, points: &Bitboard) -> Frontier {
    let policy = Policy::new(weights, position, position.moves().0);
    let favourite = points.iter().map(|point| policy.logit(point)).max().unwrap_or(0);
    points.iter().map(|point| attack(position, point, favourite - policy.logit(point))).collect()
}

fn attack(position: &Position, point: Point, surprise: i32) -> Branch {
    let us = position.to_move();
    let shapes = position.cell(point).shapes.of(us);
    let (toll, success, failure) = if position.fours(us).contains(point) {
        (25, 20, 10)
    } else if shapes.into_iter().any(Shape::is_open_three) {
        (20, 15, 10)
    } else {
        // It is probably no threat at all, which is quick to show.
        (20, 300, 3)
    };
    let stray = position.recent_moves()[1].map_or(0, |last| last.distance(point).clamp(2, 6) - 2);
    let gain = worth(position, point, us) + worth(position, point, !us) / 4;
    let doubt = (surprise * TOLL_PER_BIT / Policy::BIT) as u32;
    let toll = (toll + 5 * stray as u32 + doubt).saturating_sub(gain / 2);
    Branch { point, toll, numbers: Numbers { success, failure } }
}

/// The attacker's block of a four.
pub(super) fn forced_attack(point: Point) -> Branch {
    Branch { point, toll: 0, numbers: Numbers { success: 10, failure: 15 } }
}

/// A defence that has just been played, and leaves the attacker this `score`.
pub(super) fn defence(position: &Position, point: Point, score: Score) -> Branch {
    let shortfall = (AS_GOOD_AS_WON - (score - Score::DRAW)).clamp(0, 2000) as u32;
    let hardness = shortfall / 25 + shortfall * shortfall / 10_000;
    // A four in return seldom does more than put off the end, so it is tried last.
    let is_four = position.has(!position.to_move(), Threat::Five);
    let (toll, failure) = if is_four { (200, 5 + hardness / 5) } else { (0, 10 + hardness) };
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
