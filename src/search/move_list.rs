//! A node's moves in the order of their logits, and how surprising each is.

use arrayvec::ArrayVec;
use fearless_simd::i32x16;
use fearless_simd::prelude::*;

use super::params::log2;
use crate::eval::{Corrections, Policy};
use crate::types::{Bitboard, Point};

const LANES: usize = 16;
const POINT_BITS: u32 = Point::COUNT.ilog2();
/// Fills the last vector. It is far below any move.
const PADDING: i32 = i32::MIN / 2;
/// The odds of the best move are 2 to this power, and those of the worst are 1.
const ODDS_BITS: i32 = 16;

/// The moves of one node, handed out best first. Most nodes want only a few, so none are sorted.
pub(super) struct MoveList {
    /// A logit in the high bits and a point in the low ones, so that they order as integers.
    moves: Box<[[i32; LANES]]>,
    vectors: usize,
    /// How many moves have not had their turn. All of them are below `ceiling`.
    left: usize,
    ceiling: i32,
    /// The logit that a move would have if it were certain.
    certainty: i32,
}

impl MoveList {
    pub(super) fn new() -> Self {
        let moves = vec![[PADDING; LANES]; Point::COUNT / LANES + 1].into();
        Self { moves, vectors: 0, left: 0, ceiling: i32::MAX, certainty: 0 }
    }

    /// `bonus` is added to the logit of `favoured`, if that is among `points`.
    #[inline(always)]
    pub(super) fn fill<S: Simd>(
        &mut self,
        simd: S,
        points: &Bitboard,
        logit: impl Fn(Point) -> i32,
        (favoured, bonus): (Point, i32),
    ) {
        let slots = self.moves.as_flattened_mut();
        let count = points.write_indices(slots);
        for slot in &mut slots[..count] {
            *slot |= logit(Point::from_index(*slot as usize)) << POINT_BITS;
        }
        slots[count..][..LANES].fill(PADDING);
        (self.vectors, self.left, self.ceiling) = (count.div_ceil(LANES), count, i32::MAX);

        let mut best = i32x16::splat(simd, PADDING);
        for vector in &mut self.moves[..self.vectors] {
            let moves = i32x16::simd_from(simd, *vector);
            let is_it = (moves & (Point::COUNT as i32 - 1)).simd_eq(favoured.index() as i32);
            let moves = is_it.select(moves + (bonus << POINT_BITS), moves);
            best = best.max(moves);
            *vector = moves.into();
        }
        self.normalise(simd, best);
    }

    /// Adds its correction to the logit of each move whose surprise is within `limit`.
    #[inline(always)]
    pub(super) fn correct<S: Simd>(&mut self, simd: S, limit: i32, corrections: &Corrections) {
        let lowest = (self.certainty - limit) << POINT_BITS;
        let mut places = ArrayVec::<u16, { Point::COUNT }>::new();
        let mut points = ArrayVec::<Point, { Point::COUNT }>::new();
        for (index, vector) in self.moves[..self.vectors].iter().enumerate() {
            let mut lanes = i32x16::simd_from(simd, *vector).simd_ge(lowest).to_bitmask();
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize % LANES;
                places.push((index * LANES + lane) as u16);
                points.push(Point::from_index(vector[lane] as usize));
                lanes &= lanes - 1;
            }
        }
        let slots = self.moves.as_flattened_mut();
        corrections.for_each(simd, &points, |index, correction| {
            slots[usize::from(places[index])] += correction << POINT_BITS;
        });

        let mut best = i32x16::splat(simd, PADDING);
        for &vector in &self.moves[..self.vectors] {
            best = best.max(i32x16::simd_from(simd, vector));
        }
        self.normalise(simd, best);
    }

    /// `best` holds the best move in one of its lanes.
    #[inline(always)]
    fn normalise<S: Simd>(&mut self, simd: S, best: i32x16<S>) {
        let best = best.reduce_max() >> POINT_BITS;
        self.certainty = best + log2(self.total_odds(simd, best).max(1)) - ODDS_BITS * Policy::BIT;
    }

    /// The best move left, and its surprise.
    #[inline(always)]
    pub(super) fn pop<S: Simd>(&mut self, simd: S) -> Option<(Point, i32)> {
        self.left = self.left.checked_sub(1)?;
        let mut best = i32x16::splat(simd, PADDING);
        for &vector in &self.moves[..self.vectors] {
            let moves = i32x16::simd_from(simd, vector);
            best = moves.simd_lt(self.ceiling).select(best.max(moves), best);
        }
        let best = best.reduce_max();
        self.ceiling = best;
        Some((Point::from_index(best as usize), self.certainty - (best >> POINT_BITS)))
    }

    /// Adds up the inverse of [`log2`] for each logit less the `best`.
    #[inline(always)]
    fn total_odds<S: Simd>(&self, simd: S, best: i32) -> i32 {
        let mut total = i32x16::splat(simd, 0);
        for &vector in &self.moves[..self.vectors] {
            let logits = i32x16::simd_from(simd, vector) >> POINT_BITS;
            let exponents = (logits + (ODDS_BITS * Policy::BIT - best)).max(0);
            let (whole, fraction) =
                (exponents >> Policy::BIT.ilog2(), exponents & (Policy::BIT - 1));
            total += (fraction + Policy::BIT) << whole >> Policy::BIT.ilog2();
        }
        let padding = self.vectors * LANES - self.left;
        total.reduce_sum() - padding as i32
    }
}
