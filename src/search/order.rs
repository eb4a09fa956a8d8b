//! Move ordering: the hash move, then the policy's favourites, nudged by what has worked lately.

use super::Params;
use super::depth::Depth;
use super::params::log2;
use crate::eval::Policy;
use crate::types::{Bitboard, Point, PointMap};

/// For one colour, a bonus to the logit of each point that has lately been the best move.
pub(super) struct History(PointMap<i16>);

impl History {
    /// Entries are finer than logits, so that small rewards are not rounded away.
    const FINENESS: i32 = 16;

    pub(super) fn new() -> Self {
        Self(PointMap::filled(0))
    }

    /// Moves a point's bonus toward its upper limit if it was `best`, or else its lower one.
    pub(super) fn learn(&mut self, point: Point, best: bool, depth: Depth, params: &Params) {
        let target = if best { params.history_limit } else { -params.history_limit };
        let rate = (depth + Depth::PLY).times(params.history_rate).min(512);
        let entry = i32::from(self.0[point]);
        self.0[point] = (entry + (target * Self::FINENESS - entry) * rate / 1024) as i16;
    }
}

/// The moves of one node, handed out best first. Most nodes want only a few, so none are sorted.
#[derive(Default)]
pub(super) struct MoveList {
    /// A logit in the high bits and a point in the low ones, so that they order as integers.
    moves: Vec<i32>,
    /// The logit that a move would have if it were certain.
    certainty: i32,
}

impl MoveList {
    const POINT_BITS: u32 = Point::COUNT.ilog2();

    #[inline(always)]
    pub(super) fn fill(&mut self, points: &Bitboard, policy: &Policy, history: &History) {
        self.moves.clear();
        let (count, mut points) = (points.len(), points.iter());
        self.moves.extend((0..count).map(|_| {
            let point = points.next().unwrap_or(Point::at(0, 0));
            let logit =
                policy.logit(point) + i32::from(history.0[point] >> History::FINENESS.ilog2());
            logit << Self::POINT_BITS | point.index() as i32
        }));
        let best = self.moves.iter().copied().max().unwrap_or(0) >> Self::POINT_BITS;
        let odds = self.moves.iter().map(|packed| exp2((packed >> Self::POINT_BITS) - best));
        self.certainty = best + log2(odds.sum::<i32>().max(1)) - log2(exp2(0));
    }

    /// The best move left, and its surprise.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(Point, i32)> {
        let best = self.moves.iter().copied().max().filter(|&best| best != i32::MIN)?;
        for packed in &mut self.moves {
            *packed = if *packed == best { i32::MIN } else { *packed };
        }
        Some((Point::from_index(best as usize), self.certainty - (best >> Self::POINT_BITS)))
    }
}

/// The inverse of [`log2`] for a logit of at most 0, scaled to be an integer.
#[inline(always)]
fn exp2(logit: i32) -> i32 {
    const SCALE_BITS: i32 = 16;
    let exponent = (logit + SCALE_BITS * Policy::BIT).max(0);
    let whole = exponent / Policy::BIT;
    (Policy::BIT + exponent % Policy::BIT) << whole >> Policy::BIT.ilog2()
}
