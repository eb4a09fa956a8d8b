//! Judges the positions of one search and their moves, catching up with the board only when asked.

use fearless_simd::{Simd, dispatch};

use super::cells::Cells;
use super::features::{self, Tiling};
use super::outlooks::Outlooks;
use super::pooling::Pooling;
use super::traits::Traits;
use super::weights::{ByMover, VALUE_FRACTION};
use super::{Corrections, Kernels, Swing, Weights};
use crate::board::{Change, Position, Situation};
use crate::types::{Color, Key, Score};

pub(crate) struct Evaluator<'a> {
    weights: &'a Weights,
    kernels: Kernels,
    /// By side to move.
    poolings: [Pooling; 2],
    /// For each ply of the line that was last scored.
    totals: Vec<Totals>,
    cells: Cells<'a>,
    outlooks: Box<Outlooks>,
    traits: Traits<'a>,
}

#[derive(Clone, Copy)]
struct Totals {
    key: Key,
    /// The sum of the value maps.
    maps: ByMover,
}

impl<'a> Evaluator<'a> {
    /// An evaluator for `root`, on which no move has been made, and the positions below it.
    pub(crate) fn new(weights: &'a Weights, kernels: Kernels, root: &Position) -> Self {
        debug_assert_eq!(root.ply(), 0);
        let empty = features::empty_board(root);
        let changes = features::changes_from_empty(root, &empty);
        let maps = add_changes(weights, ByMover::default(), &changes);
        let network = &weights.network;
        let cells = dispatch!(kernels.level, simd => Cells::new(simd, network, root, &empty));
        Self {
            weights,
            kernels,
            poolings: Color::BOTH.map(|_| Pooling::new(Tiling::new(root.size()))),
            totals: vec![Totals { key: root.key(), maps }],
            cells,
            outlooks: bytemuck::zeroed_box(),
            traits: Traits::new(weights, kernels, root),
        }
    }

    /// The estimate for the side to move.
    pub(crate) fn score(&mut self, position: &Position) -> Score {
        dispatch!(self.kernels.level, simd => self.score_with(simd, position))
    }

    /// What the policy head adds to the logits of a position's moves.
    #[inline(always)]
    pub(crate) fn corrections<'b, S: Simd>(
        &'b mut self,
        simd: S,
        position: &'b Position,
        situation: Situation,
    ) -> Corrections<'b> {
        self.update_outlook(position);
        self.traits.catch_up(simd, position);
        let head = &self.weights.policy_heads[position.to_move()];
        let outlook = self.outlooks.get(position.key());
        Corrections::new(simd, head, &self.traits, outlook, position, situation)
    }

    /// The points by which one search in ten would move the estimate that way, or by more.
    #[inline]
    pub(crate) fn swing(&mut self, position: &Position, swing: Swing) -> i32 {
        self.update_outlook(position);
        self.weights.swing_head.size(swing, self.outlooks.get(position.key()))
    }

    #[inline(always)]
    fn update_outlook(&mut self, position: &Position) {
        if !self.outlooks.contains(position.key()) {
            self.score(position);
        }
    }

    #[inline(always)]
    fn score_with<S: Simd>(&mut self, simd: S, position: &Position) -> Score {
        self.catch_up(simd, position);
        let (ply, mover) = (position.ply(), position.to_move());
        let (tiles, pooling) = (self.cells.tiles(ply), &mut self.poolings[mover]);
        let (network, outlook) = self.weights.network.score(simd, mover, tiles, pooling);
        self.outlooks.insert(position.key(), outlook);
        let threats = i32::from(self.weights.threat_mixes[features::threat_mix(position)]);
        Score::estimate(self.totals[ply].maps.get(mover) / VALUE_FRACTION + threats + network)
    }

    /// Goes on from the last position that its line shares with this one.
    #[inline(always)]
    fn catch_up<S: Simd>(&mut self, simd: S, position: &Position) {
        let is_shared = |ply: &usize| self.totals[*ply].key == position.key_at(*ply);
        let plies = self.totals.len().min(position.ply() + 1);
        let shared = (0..plies).rfind(is_shared).expect("the root never changes");
        for ply in shared + 1..=position.ply() {
            let maps =
                add_changes(self.weights, self.totals[ply - 1].maps, position.changes_at(ply));
            self.totals.truncate(ply);
            self.totals.push(Totals { key: position.key_at(ply), maps });
            self.cells.follow(simd, position, ply);
        }
    }
}

/// Inlined among vector code it would be compiled to gathers, which are slower than plain loads.
#[inline(never)]
fn add_changes(weights: &Weights, mut maps: ByMover, changes: &[Change]) -> ByMover {
    for change in changes {
        for owner in Color::BOTH {
            let value = |i: usize| weights.values[owner][change.cells[i].codes[owner].index()];
            maps.0 += value(1).0 - value(0).0;
        }
    }
    maps
}
