//! What a search has found.

use std::fmt;
use std::time::Duration;

use crate::types::{Point, Score};

/// The verdict on a position for the side to move; greater is better.
///
/// It is written as `+120` or `-35`, or as `+M5` and `-M4` for a five that many plies away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Evaluation(pub(crate) Score);

impl Evaluation {
    /// The expected result, from 0 for a certain loss to 1 for a certain win.
    pub fn win_probability(self) -> f64 {
        self.0.win_probability().into()
    }

    /// The plies to our five, if the search has seen a forced win. A shorter one may exist.
    pub fn win_in(self) -> Option<usize> {
        self.0.plies_to_five().filter(|_| self.0.is_win())
    }

    /// The plies to their five, if the search has seen a forced loss.
    pub fn loss_in(self) -> Option<usize> {
        self.0.plies_to_five().filter(|_| self.0.is_loss())
    }

    /// The score as a number: 0 is level, 200 is about 73%, and wins lie near 30,000.
    pub fn points(self) -> i32 {
        self.0 - Score::DRAW
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match (self.win_in(), self.loss_in()) {
            (Some(plies), _) => format!("+M{plies}"),
            (_, Some(plies)) => format!("-M{plies}"),
            _ => format!("{:+}", self.points()),
        })
    }
}

/// A move, the play expected to follow it, and how good that is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub(crate) moves: Vec<Point>,
    pub(crate) evaluation: Evaluation,
}

impl Line {
    /// The move and its continuation; never empty.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// How good the line is for the side that begins it.
    pub fn evaluation(&self) -> Evaluation {
        self.evaluation
    }
}

/// The result of a search, or its state after an iteration.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(crate) lines: Vec<Line>,
    /// First moves that have been seen to lose by force.
    pub(crate) lost_moves: Vec<Point>,
    pub(crate) is_scored: bool,
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
    pub(crate) elapsed: Duration,
}

impl Analysis {
    /// The move to play.
    pub fn best_move(&self) -> Point {
        self.lines[0].moves[0]
    }

    /// The verdict on the best move.
    pub fn evaluation(&self) -> Evaluation {
        self.lines[0].evaluation
    }

    /// Whether a search stands behind the evaluation. A forced move is played without one, unless
    /// the limits are [`analysing`](super::Limits::analysing), and then its evaluation is a guess.
    pub fn is_scored(&self) -> bool {
        self.is_scored
    }

    /// The best lines, best first; never empty.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The deepest iteration completed.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The positions entered, by all threads.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The time taken.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    pub(crate) fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64().max(1e-6)) as u64
    }
}
