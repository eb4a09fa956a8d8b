//! Game review: what each move cost, which one lost the game, and which wins were missed.
//!
//! The game is walked backwards. The worth of a move is then already known from the position that
//! it led to, so each search need only find the best of the moves that were *not* played.

mod batch;
mod judge;
mod verdicts;

use std::time::Duration;

use judge::{Finding, Findings};
pub use verdicts::{MoveReview, Review};

use super::{Engine, Monitor, Progress};
use crate::game::{Game, GameTree};
use crate::search::{Limits, Line};
use crate::solver::SolveMode;
use crate::types::Error;

/// The time for a move when neither time nor nodes are limited.
const DEFAULT_TIME: Duration = Duration::from_millis(200);
/// The per cent of a move's limits that every position gets, and that a second look gets.
const FIRST_LOOK: u32 = 60;
const SECOND_LOOK: u32 = 240;
/// The per cent of a look that goes to the solver.
const SOLVER_SHARE: u32 = 25;

impl Engine {
    /// Reviews the main line of a game, which must be legal.
    ///
    /// The limits are for each move, on average: 200 ms if they name neither time nor nodes. With
    /// nodes alone, on one thread, a review repeats exactly. One that is stopped covers the last
    /// moves only.
    pub fn review(
        &mut self,
        tree: &GameTree,
        limits: &Limits,
        monitor: &mut Monitor,
    ) -> Result<Review, Error> {
        let game = &tree.game()?;
        let move_time = limits.fixed_time().or(limits.nodes.is_none().then_some(DEFAULT_TIME));
        let limits =
            Limits { move_time, depth: limits.depth, nodes: limits.nodes, ..Limits::new() };
        self.clear();
        let mut examiner = Examiner { engine: self, game, monitor, done: 0, total: steps(tree) };

        let mut findings = Findings::new(tree, game);
        for index in (0..=game.moves().len()).rev() {
            let Some(found) = examiner.examine(index, &share(&limits, FIRST_LOOK))? else { break };
            findings.positions[index] = Some(found);
        }
        // A mark accuses a player, so the positions on both sides of it are searched again, longer.
        let mut doubted = Vec::new();
        while doubted.len() < second_looks(game.moves().len())
            && let Some(index) = findings.doubts().find(|index| !doubted.contains(index))
            && let Some(found) = examiner.examine(index, &share(&limits, SECOND_LOOK))?
        {
            findings.positions[index] = Some(found);
            doubted.push(index);
        }
        let mut moves = findings.judge();
        for reviewed in moves.iter_mut().filter(|reviewed| reviewed.is_marked()) {
            examiner.finish_lines(reviewed);
        }
        Ok(Review { tree: tree.clone(), game: game.clone(), moves, file: None, number: 1 })
    }
}

/// This many per cent of the time and the nodes.
fn share(limits: &Limits, percent: u32) -> Limits {
    Limits {
        move_time: limits.move_time.map(|time| (time / 100).saturating_mul(percent)),
        nodes: limits.nodes.map(|nodes| nodes.saturating_mul(percent.into()) / 100 + 1),
        ..limits.clone()
    }
}

/// How many positions a review of this game examines, at most.
fn steps(tree: &GameTree) -> u64 {
    let moves = tree.main_moves().count();
    (moves + 1 + second_looks(moves)) as u64
}

/// As many as the first looks leave time for.
fn second_looks(moves: usize) -> usize {
    (moves * (100 - FIRST_LOOK) as usize / SECOND_LOOK as usize).max(2)
}

struct Examiner<'a, 'm> {
    engine: &'a mut Engine,
    game: &'a Game,
    monitor: &'a mut Monitor<'m>,
    done: u64,
    total: u64,
}

impl Examiner<'_, '_> {
    /// What else could have been played after `index` moves; nothing if the search was stopped.
    fn examine(&mut self, index: usize, limits: &Limits) -> Result<Option<Finding>, Error> {
        let position = self.game.rewound(index);
        let mut finding = Finding::default();
        if position.outcome().is_none() {
            let muted = &mut self.monitor.muted();
            let played = self.game.moves().get(index).copied().flatten();
            let others = share(limits, 100 - SOLVER_SHARE).analysing().excluding(played);
            finding.best_other = match self.engine.run(&position, &others, muted) {
                Ok(mut analysis) => Some(analysis.lines.swap_remove(0)),
                Err(Error::NoMove) => None,
                Err(error) => return Err(error),
            };
            let limits = share(limits, SOLVER_SHARE);
            finding.proved =
                self.engine.solve(&position, SolveMode::Vct, &limits, muted)?.lines().pop();
            if muted.is_stopped() {
                return Ok(None);
            }
        }
        self.done += 1;
        self.monitor.report(Progress::Steps { done: self.done, total: self.total });
        Ok(Some(finding))
    }

    fn finish_lines(&mut self, reviewed: &mut MoveReview) {
        let before = self.game.rewound(reviewed.index);
        reviewed.better = reviewed.better.take().map(|line| self.engine.play_out(&before, line));
        if let Some(point) = reviewed.played {
            let moves = [&[point], reviewed.continuation.as_slice()].concat();
            let line = Line { moves, evaluation: reviewed.evaluation };
            reviewed.continuation = self.engine.play_out(&before, line).moves.split_off(1);
        }
    }
}
