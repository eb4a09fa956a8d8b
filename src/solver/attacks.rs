//! The attacker's moves, and first guesses at how hard each is to prove.

use super::frontier::{Branch, Numbers};
use super::vcf::Scope;
use super::vct::Breadth;
use super::{Proof, Solver, Step};
use crate::board::{Position, Shape, Threat};
use crate::types::{Bitboard, Color, Direction, Point};

impl Solver<'_> {
    /// The moves that make a four, or threaten a win by fours.
    pub(super) fn attacks(&mut self, breadth: Breadth) -> Step<Vec<Branch>> {
        let (position, us) = (&self.position, self.position.to_move());
        if self.faces_four() {
            let numbers = Numbers { success: 20_u32, failure: 30_u32 };
            return Ok(self
                .blocks()
                .iter()
                .map(|point| Branch { point, toll: 0, numbers })
                .collect());
        }
        let mut candidates = match breadth {
            Breadth::Likely => likely_attacks(position),
            Breadth::Complete => *position.empty_points(),
        };
        if position.has(!us, Threat::OpenFour) {
            candidates = candidates & position.defences(Threat::OpenFour) | *position.fours(us);
        }
        let mut attacks = Vec::new();
        for point in self.legal(candidates).iter() {
            let success = if self.position.fours(us).contains(point) {
                20_u32
            } else if let Some(threat) =
                self.after(point, |solver| solver.threat(breadth, Some(point)))?
            {
                if threat.length == 1 {
                    30_u32
                } else {
                    50_u32 + 5_u32 * u32::from(threat.length - 2)
                }
            } else {
                continue;
            };
            let toll = toll(&self.position, point);
            attacks.push(Branch { point, toll, numbers: Numbers { success, failure: 10 } });
        }
        Ok(attacks)
    }

    /// With the defender to move, the attacker's win by fours after a pass.
    pub(super) fn threat(&mut self, breadth: Breadth, last: Option<Point>) -> Step<Option<Proof>> {
        self.after(None, |solver| match breadth {
            Breadth::Likely => solver.vcf(Scope::Linked(last)),
            Breadth::Complete => solver.any_vcf(),
        })
    }
}

/// The points that make a three of any kind, or a two that a four could turn into one.
fn likely_attacks(position: &Position) -> Bitboard {
    let us = position.to_move();
    let shape = |point, line| position.cell(point).shapes.along(line).shape(us);
    let is_three = |&point: &Point| {
        Direction::ALL.iter().any(|&line| shape(point, line) >= Shape::ClosedThree)
    };
    let mut points: Bitboard = position.nearby_points().iter().filter(is_three).collect();
    for four in position.fours(us).iter() {
        for line in Direction::ALL.into_iter().filter(|&line| shape(four, line) >= Shape::ClosedTwo)
        {
            let near = (-4..=4).filter_map(|steps| position.size().step(four, line, steps));
            points.extend(near.filter(|&point| shape(point, line) >= Shape::ClosedTwo));
        }
    }
    points & *position.empty_points()
}

/// Attacks that leave little to carry on with are tried late.
fn toll(position: &Position, point: Point) -> u32 {
    let us = position.to_move();
    let is_four = position.fours(us).contains(point);
    let far = position.recent_moves()[1]
        .map_or(0, |last| last.distance(point).min(6).saturating_sub(2) as u32);
    let base = 40_u32 + if is_four { 10_u32 } else { 0 } + far * 0_u32;
    base.saturating_sub(worth(position, point, us) + worth(position, point, !us) * 2_u32 / 8)
        + 0_u32
}

/// What a stone at `point` would give `color` to work with.
pub(super) fn worth(position: &Position, point: Point, color: Color) -> u32 {
    let value = |shape| match shape {
        Shape::Dead | Shape::Foul | Shape::ClosedOne => 0,
        Shape::OpenOne => 0_u32,
        Shape::ClosedTwo | Shape::WideClosedTwo => 3_u32,
        Shape::OpenTwo | Shape::WideOpenTwo | Shape::WidestOpenTwo => 8_u32,
        Shape::ClosedThree | Shape::WideClosedThree => 8_u32,
        Shape::OpenThree | Shape::WideOpenThree => 14_u32,
        Shape::Four | Shape::OpenFour | Shape::Five => 8_u32,
    };
    position.cell(point).shapes.of(color).into_iter().map(value).sum()
}
