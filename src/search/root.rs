//! The root of the tree: iterative deepening, aspiration windows, and when to stop.

use std::cmp::Reverse;

use super::depth::Depth;
use super::node::Node;
use super::params::Prospect;
use super::root_moves::{RootMove, RootMoves};
use super::worker::{MAX_PLY, Worker};
use super::{Analysis, Evaluation, Line};
use crate::board::Threat;
use crate::types::{Point, Score};

const MAX_DEPTH: u32 = 100;
/// Iterations spent on a decided game, looking for a quicker win or a longer defence.
const ITERATIONS_AFTER_DECISION: u32 = 4;

impl Worker<'_> {
    /// Searches deeper and deeper. The leading thread calls `progress` after each iteration.
    pub(super) fn deepen(
        &mut self,
        mut moves: RootMoves,
        progress: impl Fn(&Analysis),
    ) -> Analysis {
        let limits = self.search.limits;
        let lines = limits.extra_lines.saturating_add(1).min(moves.0.len());
        let (mut completed, mut decided_for, mut unrest) = (0, 0, 0.0);

        for depth in 1..=limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            let (earlier_move, earlier_score) = (moves.0[0].point, moves.0[0].score);
            self.extension_limit = 2 * depth as usize;
            for line in 0..lines {
                self.aspire(&mut moves, line, depth);
            }
            if self.aborted {
                break;
            }
            moves.0[..lines].sort_by_key(|root_move| Reverse(root_move.score));
            (completed, self.grace) = (depth, None);
            if self.thread > 0 {
                continue;
            }
            progress(&self.analysis(&moves, lines, depth));

            let decided = moves.0[..lines].iter().all(|root_move| root_move.score.is_decided());
            decided_for = if decided { decided_for + 1 } else { 0 };
            let drop = f64::from((earlier_score - moves.0[0].score).clamp(0, 60)) / 60.0;
            unrest = unrest / 2.0 + f64::from(moves.0[0].point != earlier_move) + drop;
            if decided_for > ITERATIONS_AFTER_DECISION
                || self.is_choice_made(&moves)
                || !self.search.budget.allows_iteration(unrest)
                || self.search.must_stop()
            {
                break;
            }
        }
        self.analysis(&moves, lines, completed)
    }

    /// Whether more search could not change the move, and only the move is wanted.
    fn is_choice_made(&self, moves: &RootMoves) -> bool {
        let (limits, best) = (self.search.limits, &moves.0[0]);
        let others_lose = moves.0[1..].iter().all(|other| other.loses) && !best.loses;
        let forced = moves.0.len() == 1 || others_lose && self.search.budget.deadline().is_some();
        limits.extra_lines == 0 && (forced && !limits.analysing || best.score >= Score::win_in(5))
    }

    /// Finds the best of the moves from place `line` on, in a window around its last score that
    /// widens until the score falls inside.
    fn aspire(&mut self, moves: &mut RootMoves, line: usize, iteration: u32) {
        let mut width = self.params().aspiration;
        let guess = moves.0[line].score;
        let (mut alpha, mut beta) = match iteration < 4 || guess.is_decided() {
            true => (-Score::INFINITE, Score::INFINITE),
            false => (guess - width, guess + width),
        };
        // Helpers run at depths in between, so that the threads do not all repeat each other.
        let depth = Depth::plies(iteration as i32) + Depth((self.thread * 62 % 100) as i32);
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

    fn analysis(&mut self, moves: &RootMoves, lines: usize, depth: u32) -> Analysis {
        let lost = moves.0.iter().filter(|root_move| root_move.loses);
        let mut lines: Vec<Line> = moves.0[..lines].iter().map(|best| self.line(best)).collect();
        lines.sort_by_key(|line| Reverse(line.evaluation));
        Analysis {
            lines,
            lost_moves: lost.map(|root_move| root_move.point).collect(),
            depth,
            nodes: self.total_nodes(),
            elapsed: self.search.budget.elapsed(),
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
