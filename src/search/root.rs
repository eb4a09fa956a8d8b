//! The root of the tree: one iteration, in an aspiration window.

use std::collections::VecDeque;

use super::depth::Depth;
use super::params::Candidate;
use super::root_moves::{RootMove, RootMoves};
use super::window::Node;
use super::worker::Worker;
use crate::board::Threat;
use crate::types::{Point, Score};

/// Earlier iterations are too unsteady to guess the next score from.
const FIRST_ASPIRATION: u32 = 4;
/// A window that has grown this wide is opened altogether.
const WIDEST_WINDOW: i32 = 1000;
/// From this iteration on every move is searched. Before it, the hopeless ones would take much of
/// the work.
const FIRST_FULL_ITERATION: u32 = 10;

impl Worker<'_> {
    /// Finds the best of the moves from place `line` on, in a window around its last score that
    /// widens until the score falls inside.
    pub(super) fn aspiration_search(&mut self, moves: &mut RootMoves, line: usize) {
        let depth = Depth::plies(self.iteration as i32);
        let mut node = Node::new(-Score::INFINITE, Score::INFINITE, depth, false);
        let mut width = self.params().aspiration;
        let guess = moves[line].score;
        if self.iteration >= FIRST_ASPIRATION && !guess.is_decided() {
            node.alpha = guess - width;
            node.beta = guess + width;
        }
        while !self.aborted {
            let score = self.search_root(moves, line, node);
            width = if score.is_decided() || width > WIDEST_WINDOW {
                Score::INFINITE - -Score::INFINITE
            } else {
                2 * width
            };
            if score <= node.alpha {
                node.alpha = (score - width).max(-Score::INFINITE);
            } else if score >= node.beta && !score.is_win() {
                node.beta = (score + width).min(Score::INFINITE);
            } else {
                break;
            }
        }
    }

    /// A move that beats alpha is promoted at once, so even an aborted iteration is of use.
    fn search_root(&mut self, moves: &mut RootMoves, line: usize, mut node: Node) -> Score {
        let mut best = -Score::INFINITE;
        let candidate = |(rank, root_move): (i32, &RootMove)| Candidate {
            point: root_move.point,
            rank,
            surprise: root_move.surprise,
            threatened: false,
            makes_three: false,
            was_deferred: false,
        };
        let mut queue: VecDeque<_> = (0..).zip(&moves[line..]).map(candidate).collect();
        while let Some(candidate) = queue.pop_front() {
            if self.can_wait(moves, candidate, node.depth, best) {
                continue;
            }
            if self.should_defer(candidate, node.depth) {
                queue.push_back(Candidate { was_deferred: true, ..candidate });
                continue;
            }
            let place = moves.place_of(candidate.point).expect("it is one of the moves");
            let Some(score) = self.try_root_move(node, &mut moves[place], candidate) else { break };
            best = best.max(score);
            if score > node.alpha {
                node.alpha = score;
                moves.promote(place, line);
            } else if candidate.rank == 0 {
                // The best move is in trouble, so the iteration is worth all the time there is.
                self.search.stop_at(self.search.budget.deadline());
            }
            if score >= node.beta {
                break;
            }
        }
        best
    }

    /// Whether a move is left for a later iteration, when the best so far scores `best`. Several
    /// lines need the unlikely moves too, as do the quickest win and a certain loss.
    fn can_wait(&self, moves: &RootMoves, candidate: Candidate, depth: Depth, best: Score) -> bool {
        self.iteration < FIRST_FULL_ITERATION
            && moves.lines().len() == 1
            && candidate.rank > 0
            && !best.is_decided()
            && self.params().is_hopeless(candidate, depth, true)
    }

    /// Searches a move and records what it is worth, unless the search is aborted.
    fn try_root_move(
        &mut self,
        node: Node,
        root_move: &mut RootMove,
        candidate: Candidate,
    ) -> Option<Score> {
        let nodes_before = self.nodes;
        let (score, line) = self.score_root_move(node, candidate);
        root_move.nodes += self.nodes - nodes_before;
        if self.aborted {
            return None;
        }
        root_move.tried = self.iteration;
        // A forced win or loss stands until a quicker one is found.
        let known = root_move.score;
        let stands = known.is_win() && score < known || known.is_loss() && score > known;
        root_move.latest = if stands { known } else { score };
        if !stands && (score > node.alpha || score.is_loss()) {
            root_move.score = score;
            root_move.line = line;
        }
        if root_move.latest > node.alpha {
            root_move.iteration = self.iteration;
        }
        Some(root_move.latest)
    }

    fn score_root_move(&mut self, node: Node, candidate: Candidate) -> (Score, Vec<Point>) {
        let point = candidate.point;
        if self.position.code(point, self.position.to_move()).threat() == Threat::Five {
            return (Score::win_in(1), vec![point]);
        }
        if let Some(plies) = self.position.evident_win()
            && self.position.evident_winning_move() == Some(point)
        {
            return (self.search.move_cap.win_in(plies), vec![point]);
        }
        if let Some(known) = self.search.known_line(point, self.iteration) {
            return known;
        }
        let score = self.try_move::<true>(node, candidate, node.depth - Depth::PLY);
        self.note_best(point);
        (score, self.best_line())
    }
}
