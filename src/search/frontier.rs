//! What the threads have found at the root so far, and whether that is enough.

#[cfg(test)]
mod tests;

use std::sync::atomic::Ordering::Relaxed;

use super::budget::Doubt;
use super::root_moves::RootMoves;
use super::shared::Search;
use crate::types::{Point, Score};

/// Iterations spent on a decided game, looking for a quicker win or a longer defence.
const ITERATIONS_AFTER_DECISION: u32 = 4;
/// In play, the nodes spent on looking for a quicker win.
const NODES_AFTER_WIN: u64 = 30_000;
/// A fall of this many points in one iteration counts as much as a change of move.
const SHARP_FALL: i32 = 60;

pub(super) struct Frontier {
    pub(super) moves: RootMoves,
    /// The best move of the last complete iteration.
    favourite: Point,
    /// How many iterations in a row have found the game decided.
    decided_for: u32,
    doubt: Doubt,
}

impl Frontier {
    pub(super) fn new(moves: RootMoves) -> Self {
        Self { favourite: moves.best().point, moves, decided_for: 0, doubt: Doubt::default() }
    }

    /// Takes what is of use from a thread's moves, and says whether the frontier has advanced.
    /// `finished` is their iteration, unless that was cut short or overtaken.
    pub(super) fn take(
        &mut self,
        mut moves: RootMoves,
        finished: Option<u32>,
        search: &Search,
    ) -> bool {
        if !self.refutes(&moves) {
            if let Some(iteration) = finished {
                self.advance(moves, iteration, search);
                return true;
            }
            self.keep_better(&mut moves, search.completed.load(Relaxed));
        }
        self.moves.share_losses(&moves);
        false
    }

    /// Takes the outcome of a deeper iteration, and decides how long the search goes on.
    fn advance(&mut self, mut moves: RootMoves, iteration: u32, search: &Search) {
        let is_first = search.completed.swap(iteration, Relaxed) == 0;
        moves.sort_lines();
        moves.share_losses(&self.moves);
        moves.share_wins(&self.moves);
        if !is_first {
            self.weigh_doubt(&moves);
        }
        let is_decided = moves.lines().iter().all(|root_move| root_move.score.is_decided());
        self.decided_for = if is_decided { self.decided_for + 1 } else { 0 };
        self.favourite = moves.best().point;
        self.moves = moves;

        search.stop_at(search.budget.soft_deadline(self.doubt));
        if is_decided && self.moves.best().score.is_win() && !search.limits.analysing {
            search.limit_nodes(search.nodes.load(Relaxed) + NODES_AFTER_WIN);
        }
        if iteration >= search.last_iteration()
            || self.decided_for > ITERATIONS_AFTER_DECISION
            || self.is_choice_made(search)
            || !search.budget.allows_iteration(search.elapsed(), self.doubt)
        {
            search.finish();
        }
    }

    /// Whether one of a thread's best moves has been seen to lose since it set out.
    fn refutes(&self, moves: &RootMoves) -> bool {
        let is_lost = |point| self.moves[self.moves.place_of_shared(point)].loses();
        moves.lines().iter().any(|root_move| !root_move.loses() && is_lost(root_move.point))
    }

    fn keep_better(&mut self, moves: &mut RootMoves, completed: u32) {
        let merit = |moves: &RootMoves| {
            let best = moves.best();
            // A thread that set out early may not have come to the present favourite.
            let has_met_favourite =
                moves[moves.place_of_shared(self.favourite)].tried >= best.iteration;
            let is_new = best.iteration > completed && has_met_favourite;
            (best.win(), is_new, is_new && best.point != self.favourite)
        };
        let has_every_line = moves.lines()[1..].iter().all(|root_move| root_move.iteration > 0);
        if has_every_line && merit(moves) > merit(&self.moves) {
            std::mem::swap(&mut self.moves, moves);
        }
    }

    fn weigh_doubt(&mut self, moves: &RootMoves) {
        let has_changed = moves.best().point != self.favourite;
        let fall = (self.moves.best().score - moves.best().score).clamp(0, SHARP_FALL);
        self.doubt = Doubt {
            instability: self.doubt.instability / 2.0 + f64::from(has_changed),
            fall: self.doubt.fall / 2.0 + f64::from(fall) / f64::from(SHARP_FALL),
            rivalry: moves.rivalry(),
        };
    }

    /// Whether more search could not change the move.
    fn is_choice_made(&self, search: &Search) -> bool {
        let is_quickest_win = self.moves.best().score >= Score::win_in(5);
        search.is_forced(&self.moves) || is_quickest_win && search.limits.extra_lines == 0
    }
}
