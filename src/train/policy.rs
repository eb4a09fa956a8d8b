//! The policy in floating point, forward and backward: a softmax over the legal moves that the
//! search would generate.
//!
//! The maps learn alone, since they are used alone: to choose the moves that the head looks at, and
//! for people to read. The head learns what they get wrong.

use fearless_simd::Simd;

use super::answer::Answer;
use super::flat::{Flat, FlatGradient, Role};
use super::policy_head::PolicyHeadPass;
use crate::board::Position;
use crate::eval::features::{self, Bearings};
use crate::eval::model::HIDDEN;
use crate::types::Point;

/// The head corrects the moves that the maps give at least one of these chances. The search's
/// threshold varies too, so corrected moves must compare fairly with the others at any.
const THRESHOLDS: [f32; 4] = [1.0 / 32.0, 1.0 / 64.0, 1.0 / 128.0, 1.0 / 512.0];

/// One position's way through the policy, kept for the way back.
pub(super) struct PolicyPass {
    table: usize,
    moves: Vec<Move>,
    head: PolicyHeadPass,
}

struct Move {
    point: Point,
    is_corrected: bool,
    /// Its chance by the maps, and by the maps and the head together.
    by_maps: f32,
    by_both: f32,
}

/// How well the policy foresaw a best move.
pub(super) struct Forecast {
    /// The cross-entropy of the maps alone, and that with the head.
    pub(super) maps_loss: f32,
    pub(super) loss: f32,
    pub(super) is_hit: bool,
}

impl PolicyPass {
    pub(super) fn new() -> Self {
        Self { table: 0, moves: Vec::new(), head: PolicyHeadPass::new() }
    }

    #[inline(always)]
    pub(super) fn forward<S: Simd>(
        &mut self,
        simd: S,
        flat: &Flat,
        position: &Position,
        outlook: &[f32; HIDDEN],
        best: Point,
    ) -> Forecast {
        self.consult_maps(flat, position);
        self.head.begin(simd, &flat.model.policy_head, position, self.table, outlook);
        self.consult_head(simd, flat, position);

        let favourite = self.moves.iter().map(|one| one.by_both).fold(0.0, f32::max);
        let best = self.moves.iter().find(|one| one.point == best);
        let (by_maps, by_both) = best.map_or((0.0, 0.0), |best| (best.by_maps, best.by_both));
        let loss = |chance: f32| -libm::logf(chance.max(f32::MIN_POSITIVE));
        Forecast { maps_loss: loss(by_maps), loss: loss(by_both), is_hit: by_both >= favourite }
    }

    #[inline(always)]
    fn consult_maps(&mut self, flat: &Flat, position: &Position) {
        let (situation, moves) = position.moves();
        self.table = features::policy_index(situation);
        let inputs = Inputs::new(position);

        let mut top = f32::MIN;
        self.moves.clear();
        for point in moves.iter() {
            if !position.is_forbidden(point, position.to_move()) {
                let logit = inputs.logit(flat, self.table, point);
                self.moves.push(Move { point, is_corrected: false, by_maps: logit, by_both: 0.0 });
                top = top.max(logit);
            }
        }
        let mut total = 0.0;
        for one in &mut self.moves {
            one.by_maps = libm::expf(one.by_maps - top);
            total += one.by_maps;
        }
        self.moves.iter_mut().for_each(|one| one.by_maps /= total);
    }

    #[inline(always)]
    fn consult_head<S: Simd>(&mut self, simd: S, flat: &Flat, position: &Position) {
        const LARGEST_CORRECTION: f32 = 30.0;
        let threshold = THRESHOLDS[(position.key().bits() % THRESHOLDS.len() as u64) as usize];
        let mut total = 0.0;
        for one in &mut self.moves {
            (one.is_corrected, one.by_both) = (one.by_maps >= threshold, one.by_maps);
            if one.is_corrected {
                let logit = self.head.forward(simd, &flat.model.policy_head, position, one.point);
                one.by_both *= libm::expf(logit.clamp(-LARGEST_CORRECTION, LARGEST_CORRECTION));
            }
            total += one.by_both;
        }
        self.moves.iter_mut().for_each(|one| one.by_both /= total);
    }

    /// Returns the slopes against the outlook.
    #[inline(always)]
    pub(super) fn backward<S: Simd>(
        &mut self,
        simd: S,
        flat: &Flat,
        position: &Position,
        answer: Answer,
        importance: f32,
        gradient: &mut FlatGradient,
    ) -> [f32; HIDDEN] {
        let target = |one: &Move| answer.target(one.point);
        let inputs = Inputs::new(position);
        for one in &self.moves {
            let slope = importance * (one.by_maps - target(one));
            for Role { map, owner, copy } in inputs.roles {
                let code = position.code(one.point, owner).index();
                gradient.model.maps[1 + self.table][map].residuals[copy][code] += slope;
            }
            for (age, slopes) in gradient.model.extras.bearings[self.table].iter_mut().enumerate() {
                if let Some(bearing) = inputs.bearings.of(one.point, age) {
                    slopes[bearing] += slope;
                }
            }
        }
        let corrected = self.moves.iter().filter(|one| one.is_corrected);
        let slopes = corrected.map(|one| importance * (one.by_both - target(one)));
        self.head.backward(simd, flat, slopes, &mut gradient.model.policy_head)
    }
}

/// What the maps read of a position.
struct Inputs<'a> {
    position: &'a Position,
    roles: [Role; 2],
    bearings: Bearings,
}

impl<'a> Inputs<'a> {
    #[inline(always)]
    fn new(position: &'a Position) -> Self {
        let roles = Role::both(position.rule(), position.to_move());
        Self { position, roles, bearings: Bearings::new(position) }
    }

    #[inline(always)]
    fn logit(&self, flat: &Flat, table: usize, point: Point) -> f32 {
        let mut logit = 0.0;
        for Role { map, owner, copy } in self.roles {
            let code = self.position.code(point, owner).index();
            logit += flat.model.maps[1 + table][map].residuals[copy][code];
        }
        for (age, weights) in flat.model.extras.bearings[table].iter().enumerate() {
            logit += self.bearings.of(point, age).map_or(0.0, |bearing| weights[bearing]);
        }
        logit
    }
}
