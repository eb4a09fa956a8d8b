//! From the root's moves to the [`Analysis`] that a caller sees.

use std::sync::atomic::Ordering::Relaxed;

use super::analysis::{Analysis, Evaluation, Line};
use super::depth::Depth;
use super::root_moves::{RootMove, RootMoves};
use super::shared::Search;
use super::transposition::Bound;
use super::worker::MAX_PLY;
use crate::board::{Position, Situation, Threat};
use crate::types::{Point, Score};

/// A remembered score of less depth than this says little more than the estimate.
const WORTH_RECALLING: Depth = Depth::plies(2);
/// Likewise a score from before this iteration.
const WORTH_SHOWING: u32 = 4;

impl Search<'_> {
    pub(super) fn answer(&self, mut moves: RootMoves) -> Analysis {
        moves.avoid_loss();
        self.analysis(&moves)
    }

    pub(super) fn analysis(&self, moves: &RootMoves) -> Analysis {
        let lost = moves.iter().filter(|root_move| root_move.loses());
        let mut analysis = Analysis {
            lines: moves.lines().iter().map(|root_move| self.line(root_move)).collect(),
            lost_moves: lost.map(|root_move| root_move.point).collect(),
            is_scored: true,
            depth: self.completed.load(Relaxed),
            nodes: self.nodes.load(Relaxed),
            elapsed: self.elapsed(),
        };
        if self.is_played_unsearched(moves) {
            let recalled = self.recalled_score(moves.best().point);
            analysis.is_scored = recalled.is_some();
            analysis.lines[0].evaluation = self.evaluation(recalled.unwrap_or(moves.best().score));
        }
        analysis
    }

    /// Whether a forced move ended the search before it had a score worth showing.
    fn is_played_unsearched(&self, moves: &RootMoves) -> bool {
        let is_callers_choice =
            self.limits.only.is_some() && self.root.moves().0 != Situation::Five;
        self.is_forced(moves)
            && !is_callers_choice
            && self.completed.load(Relaxed) < WORTH_SHOWING
            && !moves.best().score.is_decided()
    }

    /// The score that an earlier search gave a move. Blocks are not stored, so it lies beyond them.
    fn recalled_score(&self, point: Point) -> Option<Score> {
        let mut position = self.root.clone();
        position.make(point);
        while let (Situation::Five, blocks) = position.moves() {
            position.make(blocks.iter().next()?);
        }
        let entry = self.table.probe(position.key(), position.ply())?;
        let is_ours = position.to_move() == self.root.to_move();
        let score = if is_ours { entry.score } else { -entry.score };
        (entry.bound == Bound::Exact && entry.depth >= WORTH_RECALLING).then_some(score)
    }

    /// A root move's line. The search stops where a win is known, so that is played out here.
    fn line(&self, root_move: &RootMove) -> Line {
        let plies = root_move.score.plies_to_five().unwrap_or(root_move.line.len()).min(MAX_PLY);
        let mut position = self.root.clone();
        let mut moves = Vec::new();
        let mut searched = root_move.line.iter().copied();
        while moves.len() < plies
            && let Some(point) = searched.next().or_else(|| self.known_move(&position))
        {
            moves.push(point);
            if position.code(point, position.to_move()).threat() == Threat::Five {
                break;
            }
            position.make(point);
        }
        Line { moves, evaluation: self.evaluation(root_move.score) }
    }

    fn evaluation(&self, score: Score) -> Evaluation {
        Evaluation(self.resources.params.expand(score))
    }

    /// The next move of a forced win, for either side.
    fn known_move(&self, position: &Position) -> Option<Point> {
        let us = position.to_move();
        let legal = || position.empty_points().iter().filter(|&p| !position.is_forbidden(p, us));
        let remembered = || {
            let entry = self.table.probe(position.key(), position.ply())?;
            legal().find(|&point| entry.is_proof() && entry.best == Some(point))
        };
        let against_the_worst = || {
            let threat = |&point: &Point| position.code(point, !us).threat();
            legal().max_by_key(threat).filter(|_| position.has_fours(!us))
        };
        position.evident_winning_move().or_else(remembered).or_else(against_the_worst)
    }
}
