//! The policy in floating point, forward and backward: a softmax over the legal moves that the
//! search would generate.

use std::sync::LazyLock;

use super::flat::{Flat, FlatGradient, Role};
use crate::board::Position;
use crate::eval::features;
use crate::types::Point;

/// The bearing of each displacement.
static BEARINGS: LazyLock<[u8; Point::COUNT]> =
    LazyLock::new(|| std::array::from_fn(|i| features::bearing(Point::from_index(i)) as u8));

/// One position's way through the policy, kept for the way back.
#[derive(Default)]
pub(super) struct PolicyPass {
    table: usize,
    odds: Vec<(Point, f32)>,
    total: f32,
}

impl PolicyPass {
    /// The cross-entropy against `best`, and whether that is the policy's favourite.
    #[inline(always)]
    pub(super) fn forward(&mut self, flat: &Flat, position: &Position, best: Point) -> (f32, bool) {
        let (situation, moves) = position.moves();
        self.table = features::policy_index(situation);
        let inputs = Inputs::new(position);

        let mut top = f32::MIN;
        self.odds.clear();
        for point in moves.iter() {
            if !position.is_forbidden(point, position.to_move()) {
                let logit = inputs.logit(flat, self.table, point);
                self.odds.push((point, logit));
                top = top.max(logit);
            }
        }
        self.total = 0.0;
        for (_, odds) in &mut self.odds {
            *odds = libm::expf(*odds - top);
            self.total += *odds;
        }
        let logit = inputs.logit(flat, self.table, best);
        (libm::logf(self.total) + top - logit, logit >= top)
    }

    #[inline(always)]
    pub(super) fn backward(&self, position: &Position, best: Point, gradient: &mut FlatGradient) {
        let inputs = Inputs::new(position);
        for &(point, odds) in &self.odds {
            let slope = odds / self.total - f32::from(u8::from(point == best));
            for Role { map, owner, copy } in inputs.roles {
                let code = position.code(point, owner).index();
                gradient.model.maps[1 + self.table][map].residuals[copy][code] += slope;
            }
            for (age, slopes) in gradient.model.extras.bearings[self.table].iter_mut().enumerate() {
                if let Some(bearing) = inputs.bearing(point, age) {
                    slopes[bearing] += slope;
                }
            }
        }
    }
}

/// What the policy reads of a position.
struct Inputs<'a> {
    position: &'a Position,
    roles: [Role; 2],
    origins: [Option<Point>; 2],
    bearings: &'static [u8; Point::COUNT],
}

impl<'a> Inputs<'a> {
    #[inline(always)]
    fn new(position: &'a Position) -> Self {
        let roles = Role::both(position.rule(), position.to_move());
        Self { position, roles, origins: position.recent_moves(), bearings: &BEARINGS }
    }

    /// Where a point lies from the last move, or with an `age` of 1 from the one before.
    #[inline(always)]
    fn bearing(&self, point: Point, age: usize) -> Option<usize> {
        Some(self.bearings[features::displacement(point, self.origins[age]?).index()].into())
    }

    #[inline(always)]
    fn logit(&self, flat: &Flat, table: usize, point: Point) -> f32 {
        let mut logit = 0.0;
        for Role { map, owner, copy } in self.roles {
            let code = self.position.code(point, owner).index();
            logit += flat.model.maps[1 + table][map].residuals[copy][code];
        }
        for (age, weights) in flat.model.extras.bearings[table].iter().enumerate() {
            logit += self.bearing(point, age).map_or(0.0, |bearing| weights[bearing]);
        }
        logit
    }
}
