//! A node's moves in the order of their logits, and how surprising each is.

use super::params::log2;
use crate::eval::Policy;
use crate::types::{Bitboard, Point};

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

    /// Each of `bonuses` is added to the logit of its point, if that is among `points`.
    #[inline(always)]
    pub(super) fn fill(
        &mut self,
        points: &Bitboard,
        logit: impl Fn(Point) -> i32,
        bonuses: [(Point, i32); 2],
    ) {
        self.moves.clear();
        let mut each = points.iter();
        self.moves.extend((0..points.len()).map(|_| {
            let point = each.next().unwrap_or(Point::at(0, 0));
            logit(point) << Self::POINT_BITS | point.index() as i32
        }));
        for (point, bonus) in bonuses.into_iter().filter(|&(_, bonus)| bonus != 0) {
            for packed in &mut self.moves {
                let is_it = Point::from_index(*packed as usize) == point;
                *packed += if is_it { bonus << Self::POINT_BITS } else { 0 };
            }
        }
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
