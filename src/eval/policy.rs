//! How promising each move looks before any search.

use fearless_simd::dispatch;

use super::model::{ATTACK, DEFEND};
use super::weights::POLICY_BIT;
use super::{Evaluator, Kernels, Weights, features};
use crate::board::{Code, Position, Shape, Situation};
use crate::types::{Color, Point, PointMap};

/// The policy maps in one position. Their logits count [`Policy::BIT`] for each doubling of the odds.
pub(crate) struct Policy<'a> {
    position: &'a Position,
    /// By owner: the mover's attack map and the opponent's defend map.
    maps: [&'a [i16; Code::LIMIT]; 2],
    bearings: [(Point, &'a [i16; Point::COUNT]); 2],
}

impl<'a> Policy<'a> {
    pub(crate) const BIT: i32 = POLICY_BIT;

    #[inline]
    pub(crate) fn new(weights: &'a Weights, position: &'a Position, situation: Situation) -> Self {
        let tables = &weights.policies[features::policy_index(situation)];
        let role = |owner| if owner == position.to_move() as usize { ATTACK } else { DEFEND };
        let bearings = [0, 1].map(|age| match position.recent_moves()[age] {
            Some(origin) => (origin, &tables.bearings[age]),
            None => (Point::at(0, 0), &[0; Point::COUNT]),
        });
        Self { position, maps: [0, 1].map(|owner| &tables.maps[owner][role(owner)]), bearings }
    }

    /// How much more `owner`'s map gives an empty point than one with no stone near it.
    pub(crate) fn gain(&self, point: Point, owner: Color) -> i32 {
        let weight = |code: Code| i32::from(self.maps[owner][code.index()]);
        weight(self.position.code(point, owner)) - weight(Code::new([Shape::OpenOne; 4], false))
    }

    #[inline]
    pub(crate) fn logit(&self, point: Point) -> i32 {
        let codes = self.position.cell(point).codes;
        let term = |i: usize| {
            let (origin, bearings) = self.bearings[i];
            let bearing = bearings[features::displacement(point, origin).index()];
            i32::from(self.maps[i][codes[i].index()]) + i32::from(bearing)
        };
        term(0) + term(1)
    }
}

/// The logits of `points` in a position on which no move has been made, with the policy head's
/// corrections.
pub(crate) fn corrected_logits(
    weights: &Weights,
    kernels: Kernels,
    root: &Position,
    points: &[Point],
) -> PointMap<i32> {
    /// The head has not learned of moves that are further behind the maps' favourite.
    const FURTHEST: i32 = 7 * Policy::BIT;
    let situation = root.moves().0;
    let policy = Policy::new(weights, root, situation);
    let favourite = points.iter().map(|&point| policy.logit(point)).max().unwrap_or(0);
    let (mut evaluator, mut logits) = (Evaluator::new(weights, kernels, root), PointMap::filled(0));
    dispatch!(kernels.level, simd => {
        let corrections = evaluator.corrections(simd, root, situation);
        for &point in points {
            logits[point] = policy.logit(point);
            if favourite - logits[point] <= FURTHEST {
                logits[point] += corrections.at(simd, point);
            }
        }
    });
    logits
}
