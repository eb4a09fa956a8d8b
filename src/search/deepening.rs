//! Iterative deepening: how the threads share the iterations, and when to stop.

use std::cmp::Reverse;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

use super::Analysis;
use super::depth::Depth;
use super::root_moves::RootMoves;
use super::worker::Worker;
use crate::types::Score;

const MAX_DEPTH: u32 = 100;
/// Iterations spent on a decided game, looking for a quicker win or a longer defence.
const ITERATIONS_AFTER_DECISION: u32 = 4;

/// The outcome of the deepest iteration that any thread has completed.
pub(super) struct Frontier<'a> {
    moves: RootMoves,
    decided_for: u32,
    /// How much the best move and its score have changed lately.
    unrest: f64,
    progress: &'a mut (dyn FnMut(&Analysis) + Send),
}

impl<'a> Frontier<'a> {
    pub(super) fn new(moves: RootMoves, progress: &'a mut (dyn FnMut(&Analysis) + Send)) -> Self {
        Self { moves, decided_for: 0, unrest: 0.0, progress }
    }
}

/// What one thread would play.
pub(super) struct Answer {
    pub(super) analysis: Analysis,
    /// The deepest iteration in which its move beat a rival, and whether it beat them all.
    evidence: (u32, bool),
}

impl Answer {
    /// The quicker win, or else the choice with more search behind it. Until an iteration is
    /// complete, some moves have no score.
    pub(super) fn better_informed(self, other: Self) -> Self {
        let merit = |answer: &Self| {
            let score = answer.analysis.evaluation().0;
            (answer.evidence.0 > 0, score.is_win().then_some(score), answer.evidence)
        };
        if merit(&other) > merit(&self) { other } else { self }
    }
}

impl Worker<'_> {
    /// Searches deeper and deeper, each time from the frontier, until the search must stop.
    pub(super) fn deepen(&mut self, frontier: &Mutex<Frontier>) -> Answer {
        let lock = || frontier.lock().expect("no thread panics");
        loop {
            let (mut moves, completed) = {
                let frontier = lock();
                (frontier.moves.clone(), self.search.completed.load(Relaxed))
            };
            let (favourite, lines) = (moves.0[0].point, self.lines_wanted(&moves));
            self.iteration = self.iteration_after(completed);
            self.extension_limit = 2 * self.iteration as usize;
            (self.aborted, self.grace) = (false, self.grace.filter(|_| completed == 0));
            for line in 0..lines {
                self.aspire(&mut moves, line, self.root_depth());
            }

            // Another thread may have changed the favourite since, or scored the other lines.
            let beat_the_best = moves.0[0].point != favourite
                && lock().moves.0[0].point == favourite
                && lines == 1
                && completed > 0;
            let evidence = if !self.aborted {
                moves.0[..lines].sort_by_key(|root_move| Reverse(root_move.score));
                self.advance(&mut lock(), &moves);
                (self.iteration, true)
            } else if beat_the_best {
                (self.iteration, false)
            } else {
                (completed, true)
            };
            if self.search.must_stop() {
                return Answer { analysis: self.analysis(&moves), evidence };
            }
        }
    }

    pub(super) fn lines_wanted(&self, moves: &RootMoves) -> usize {
        self.search.limits.extra_lines.saturating_add(1).min(moves.0.len())
    }

    fn last_iteration(&self) -> u32 {
        self.search.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH)
    }

    /// Threads leapfrog: half take the odd iterations and half the even ones.
    fn iteration_after(&self, completed: u32) -> u32 {
        let teams = if self.search.resources.pool.is_some() { 2 } else { 1 };
        (completed + 1 + (completed + self.thread as u32) % teams).min(self.last_iteration())
    }

    /// Threads in one iteration run at depths in between, so that they do not repeat each other.
    fn root_depth(&self) -> Depth {
        let depth =
            Depth::plies(self.iteration as i32) + Depth((self.thread / 2 * 62 % 100) as i32);
        depth.min(Depth::plies(self.last_iteration() as i32))
    }

    /// Reports a completed iteration, unless it was overtaken, and decides whether to go on.
    fn advance(&mut self, frontier: &mut Frontier, moves: &RootMoves) {
        if self.search.completed.fetch_max(self.iteration, Relaxed) >= self.iteration {
            return;
        }
        (frontier.progress)(&self.analysis(moves));

        let (earlier, best) = (&frontier.moves.0[0], &moves.0[0]);
        let drop = f64::from((earlier.score - best.score).clamp(0, 60)) / 60.0;
        frontier.unrest = frontier.unrest / 2.0 + f64::from(best.point != earlier.point) + drop;
        let lines = &moves.0[..self.lines_wanted(moves)];
        let decided = lines.iter().all(|root_move| root_move.score.is_decided());
        frontier.decided_for = if decided { frontier.decided_for + 1 } else { 0 };
        frontier.moves = moves.clone();

        if self.iteration == self.last_iteration()
            || frontier.decided_for > ITERATIONS_AFTER_DECISION
            || self.is_choice_made(moves)
            || !self.search.budget.allows_iteration(self.search.elapsed(), frontier.unrest)
        {
            self.search.finish();
        }
    }

    /// Whether more search could not change the move, and only the move is wanted.
    fn is_choice_made(&self, moves: &RootMoves) -> bool {
        let (limits, best) = (self.search.limits, &moves.0[0]);
        let others_lose = moves.0[1..].iter().all(|other| other.loses) && !best.loses;
        let forced = moves.0.len() == 1 || others_lose && self.search.budget.deadline().is_some();
        limits.extra_lines == 0 && (forced && !limits.analysing || best.score >= Score::win_in(5))
    }
}
