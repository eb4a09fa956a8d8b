//! Hands out a node's moves, doing no more work than a cut-off would waste.

use fearless_simd::dispatch;

use super::depth::Depth;
use super::order::MoveList;
use super::worker::Worker;
use crate::board::{Position, Situation};
use crate::eval::Policy;
use crate::types::{Bitboard, Point, Score};

/// A node's moves, and what is known before any is tried.
pub(super) struct Choice {
    pub(super) situation: Situation,
    pub(super) moves: Bitboard,
    pub(super) estimate: Score,
    pub(super) hash_move: Option<Point>,
    /// The extra depth that the hash move has earned.
    pub(super) extension: Depth,
}

impl Choice {
    pub(super) fn new(position: &Position, estimate: Score, hash_move: Option<Point>) -> Self {
        let (situation, moves) = position.moves();
        let hash_move = hash_move.filter(|&point| moves.contains(point));
        Self { situation, moves, estimate, hash_move, extension: Depth::ZERO }
    }
}

/// The hash move often cuts off alone, so the others are not scored until it has failed.
pub(super) struct Picker<'a> {
    choice: &'a Choice,
    first: Option<Point>,
    list: Option<MoveList>,
}

impl<'a> Picker<'a> {
    pub(super) fn new(choice: &'a Choice) -> Self {
        Self { choice, first: choice.hash_move, list: None }
    }

    /// The next move and its surprise.
    #[inline]
    pub(super) fn next(&mut self, worker: &mut Worker) -> Option<(Point, i32)> {
        match self.first.take() {
            Some(point) => Some((point, 0)),
            None => {
                dispatch!(worker.search.resources.kernels.level, _ => self.next_by_policy(worker))
            }
        }
    }

    pub(super) fn finish(self, worker: &mut Worker) {
        worker.spare_lists.extend(self.list);
    }

    #[inline(always)]
    fn next_by_policy(&mut self, worker: &mut Worker) -> Option<(Point, i32)> {
        if self.list.is_none() {
            let (weights, position) = (worker.search.resources.weights, &worker.position);
            let policy = Policy::new(weights, position, self.choice.situation);
            let list = self.list.insert(worker.spare_lists.pop().unwrap_or_default());
            list.fill(&self.choice.moves, &policy, &worker.history[position.to_move()]);
        }
        let list = self.list.as_mut()?;
        let next = list.pop()?;
        if Some(next.0) == self.choice.hash_move { list.pop() } else { Some(next) }
    }
}
