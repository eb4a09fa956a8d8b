//! The root of the tree: one iteration in an aspiration window, and the lines that it finds.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;

use super::depth::Depth;
use super::node::Node;
use super::params::Prospect;
use super::root_moves::{RootMove, RootMoves};
use super::worker::{MAX_PLY, Worker};
use super::{Analysis, Evaluation, Line};
use crate::board::Threat;
use crate::types::{Point, Score};

impl Worker<'_> {
    /// Finds the best of the moves from place `line` on, in a window around its last score that
    /// widens until the score falls inside.
    pub(super) fn aspire(&mut self, moves: &mut RootMoves, line: usize, depth: Depth) {
        let mut width = self.params().aspiration;
        let guess = moves.0[line].score;
        let (mut alpha, mut beta) = match self.iteration < 4 || guess.is_decided() {
            true => (-Score::INFINITE, Score::INFINITE),
            false => (guess - width, guess + width),
        };
        while !self.aborted {
            let score = self.search_root(moves, line, Node { alpha, beta, depth, cut: false });
            width = if score.is_decided() || width > 1000 {
                2 * (Score::INFINITE - Score::DRAW)
            } else {
                2 * width
            };
            if score <= alpha {
                alpha = (score - width).max(-Score::INFINITE);
            } else if score >= beta {
                beta = (score + width).min(Score::INFINITE);
            } else {
                break;
            }
        }
    }

    /// A move that beats alpha is promoted at once, so even an aborted iteration is of use.
    fn search_root(&mut self, moves: &mut RootMoves, line: usize, mut node: Node) -> Score {
        let mut best = -Score::INFINITE;
        for place in line..moves.0.len() {
            let root_move = &mut moves.0[place];
            let (rank, surprise) = ((place - line) as i32, root_move.surprise);
            let prospect = Prospect { rank, surprise, shortfall: 0, threatened: false };
            let (score, continuation) = self.try_root_move(node, root_move.point, prospect);
            if self.aborted {
                break;
            }
            best = best.max(score);
            root_move.loses |= score.is_loss();
            if score > node.alpha {
                (node.alpha, root_move.score, root_move.line) = (score, score, continuation);
                moves.promote(place, line);
            }
            if score >= node.beta {
                break;
            }
        }
        best
    }

    fn try_root_move(
        &mut self,
        node: Node,
        point: Point,
        prospect: Prospect,
    ) -> (Score, Vec<Point>) {
        if self.position.code(point, self.position.to_move()).threat() == Threat::Five {
            return (Score::win_in(1), vec![point]);
        }
        if let Some(plies) = self.position.evident_win()
            && self.position.evident_winning_move() == Some(point)
        {
            return (Score::win_in(plies), vec![point]);
        }
        let score = self.try_move::<true>(node, point, node.depth - Depth::PLY, prospect);
        if score <= node.alpha {
            return (score, Vec::new());
        }
        self.note_best(point);
        (score, self.best_line())
    }

    pub(super) fn analysis(&mut self, moves: &RootMoves) -> Analysis {
        let lost = moves.0.iter().filter(|root_move| root_move.loses);
        let best = &moves.0[..self.lines_wanted(moves)];
        let mut lines: Vec<Line> = best.iter().map(|best| self.line(best)).collect();
        lines.sort_by_key(|line| Reverse(line.evaluation));
        Analysis {
            lines,
            lost_moves: lost.map(|root_move| root_move.point).collect(),
            is_scored: true,
            depth: self.search.completed.load(Relaxed),
            nodes: self.total_nodes(),
            elapsed: self.search.elapsed(),
        }
    }

    /// A root move's line. The search stops where a win is evident, so that is played out here.
    fn line(&mut self, root_move: &RootMove) -> Line {
        let mut moves = Vec::new();
        let plies = root_move.score.plies_to_five().unwrap_or(root_move.line.len()).min(MAX_PLY);
        while moves.len() < plies
            && let Some(point) =
                root_move.line.get(moves.len()).copied().or_else(|| self.plain_move())
        {
            moves.push(point);
            let is_five =
                self.position.code(point, self.position.to_move()).threat() == Threat::Five;
            self.position.make(point);
            if is_five {
                break;
            }
        }
        moves.iter().for_each(|_| self.position.unmake());
        Line { moves, evaluation: Evaluation(root_move.score) }
    }

    /// The evident win, or for the loser a legal move that meets the greatest threat.
    fn plain_move(&self) -> Option<Point> {
        let (position, us) = (&self.position, self.position.to_move());
        position.evident_winning_move().or_else(|| {
            let legal = position.empty_points().iter().filter(|&p| !position.is_forbidden(p, us));
            let threat = |&point: &Point| position.code(point, !us).threat();
            legal.max_by_key(threat).filter(|_| position.has_fours(!us))
        })
    }
}
