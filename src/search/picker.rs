//! Hands out a node's moves, doing no more work than a cut-off would waste.

use arrayvec::ArrayVec;
use fearless_simd::{Simd, dispatch};

use super::depth::Depth;
use super::effort::Effort;
use super::move_list::MoveList;
use super::params::Candidate;
use super::window::Node;
use super::worker::Worker;
use crate::board::{Position, Shape, Situation};
use crate::eval::Policy;
use crate::types::{Bitboard, Point, Score};

/// A node's moves, and what is known before any is tried.
pub(super) struct Choice {
    pub(super) situation: Situation,
    pub(super) moves: Bitboard,
    pub(super) hash_move: Option<Point>,
    /// The extra depth that the hash move has earned.
    pub(super) extension: Depth,
}

impl Choice {
    pub(super) fn new(position: &Position, hash_move: Option<Point>) -> Self {
        let (situation, moves) = position.moves();
        let hash_move = hash_move.filter(|&point| moves.contains(point));
        Self { situation, moves, hash_move, extension: Depth::ZERO }
    }
}

/// The hash move often cuts off alone, so the others are not scored until it has failed. Last come
/// the moves that another thread was searching when their turn came.
pub(super) struct Picker<'a> {
    choice: &'a Choice,
    first: Option<Point>,
    list: Option<MoveList>,
    /// How many legal moves have had their turn.
    count: i32,
    /// Whether the moves that have not are all hopeless.
    is_cut_off: bool,
    deferred: ArrayVec<Candidate, 8>,
}

impl<'a> Picker<'a> {
    pub(super) fn new(choice: &'a Choice) -> Self {
        let deferred = ArrayVec::new();
        Self { choice, first: choice.hash_move, list: None, count: 0, is_cut_off: false, deferred }
    }

    /// The next legal move that is worth a search, when the best so far scores `best`.
    #[inline(always)]
    pub(super) fn next<const PV: bool>(
        &mut self,
        worker: &mut Worker,
        node: Node,
        best: Score,
    ) -> Option<Candidate> {
        while !self.is_cut_off
            && let Some((point, surprise)) = self.next_in_order(worker, node.depth)
        {
            let code = worker.position.code(point, worker.position.to_move());
            let candidate = Candidate {
                point,
                rank: self.count,
                surprise,
                threatened: self.choice.situation != Situation::Calm,
                makes_three: code.reaches(Shape::OpenThree) && !code.reaches(Shape::Four),
                was_deferred: false,
            };
            // Until some move escapes, leaving one out could invent a forced loss.
            self.is_cut_off = candidate.rank > 0
                && !best.is_loss()
                && worker.params().is_hopeless(candidate, node.depth, PV);
            if self.is_cut_off || worker.position.is_forbidden(point, worker.position.to_move()) {
                continue;
            }
            self.count += 1;
            if self.deferred.is_full() || !worker.should_defer(candidate, node.depth) {
                return Some(candidate);
            }
            self.deferred.push(candidate);
        }
        self.deferred.pop_at(0)
    }

    /// Returns how many legal moves it came to.
    pub(super) fn finish(self, worker: &mut Worker) -> i32 {
        worker.spare_lists.extend(self.list);
        self.count
    }

    /// The next move and its surprise.
    #[inline]
    fn next_in_order(&mut self, worker: &mut Worker, depth: Depth) -> Option<(Point, i32)> {
        match self.first.take() {
            Some(point) => Some((point, 0)),
            None => {
                let level = worker.search.resources.kernels.level;
                dispatch!(level, simd => self.next_by_policy(simd, worker, depth))
            }
        }
    }

    #[inline(always)]
    fn next_by_policy<S: Simd>(
        &mut self,
        simd: S,
        worker: &mut Worker,
        depth: Depth,
    ) -> Option<(Point, i32)> {
        if self.list.is_none() {
            self.list = Some(self.list_moves(simd, worker, depth));
        }
        let list = self.list.as_mut()?;
        let next = list.pop(simd)?;
        if Some(next.0) == self.choice.hash_move { list.pop(simd) } else { Some(next) }
    }

    /// The maps judge every move, and the policy head the likeliest: more, the deeper the node.
    #[inline(always)]
    fn list_moves<S: Simd>(&self, simd: S, worker: &mut Worker, depth: Depth) -> MoveList {
        worker.effort.add(Effort::LISTING);
        let (weights, params) = (worker.search.resources.weights, worker.params());
        let (position, situation) = (&worker.position, self.choice.situation);
        let us = position.to_move();
        let mut list = worker.spare_lists.pop().unwrap_or_else(MoveList::new);

        let policy = Policy::new(weights, position, situation);
        let logit = |point| policy.logit(point) + worker.history.bonus(us, point);
        list.fill(simd, &self.choice.moves, logit, worker.history.refutation(us, params));
        if let Some(limit) = params.correction_limit(depth) {
            let corrections = worker.evaluator.corrections(simd, position, situation);
            list.correct(simd, limit, &corrections);
            worker.effort.add(Effort::CORRECTING);
        }
        list
    }
}
