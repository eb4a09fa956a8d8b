//! The moves that a search chooses among, and what it has learned of each.

use std::cmp::Reverse;
use std::ops::{Deref, DerefMut};

use super::limits::Limits;
use super::shared::Resources;
use super::transposition::TranspositionTable;
use crate::board::{Position, Threat};
use crate::eval::{Policy, corrected_logits};
use crate::types::{Bitboard, Error, Point, Score};

#[derive(Clone)]
pub(super) struct RootMove {
    pub(super) point: Point,
    /// How much less likely the policy finds it than its favourite.
    pub(super) surprise: i32,
    /// Its latest score as one of the best lines, or the forced win or loss that it was seen to be.
    pub(super) score: Score,
    /// The iteration in which it was last one of the best lines, or 0.
    pub(super) iteration: u32,
    /// The iteration in which it was last searched, or 0.
    pub(super) tried: u32,
    pub(super) line: Vec<Point>,
    /// What its latest search returned, if only an upper bound.
    pub(super) latest: Score,
    pub(super) nodes: u64,
}

impl RootMove {
    pub(super) fn loses(&self) -> bool {
        self.score.is_loss()
    }

    /// Its score, if that is a forced win.
    pub(super) fn win(&self) -> Option<Score> {
        self.score.is_win().then_some(self.score)
    }
}

/// Best first, and never empty.
#[derive(Clone)]
pub(super) struct RootMoves {
    moves: Vec<RootMove>,
    /// How many of the best are scored exactly.
    lines: usize,
}

impl RootMoves {
    pub(super) fn new(
        root: &Position,
        resources: &Resources,
        limits: &Limits,
    ) -> Result<Self, Error> {
        let us = root.to_move();
        let mut points: Vec<Point> = candidates(root, limits).iter().collect();
        let logits = corrected_logits(resources.weights, resources.kernels, root, &points);
        // Even a lost game looks better with the five blocked.
        let fives = |point| [us, !us].map(|color| root.code(point, color).threat() == Threat::Five);
        let center = root.size().center();
        points.sort_by_key(|&p| (Reverse((fives(p), logits[p])), p.distance(center)));

        let favourite = logits[*points.first().ok_or(Error::NoMove)?];
        let root_move = |point| RootMove {
            point,
            surprise: (favourite - logits[point]).max(0) + Policy::BIT,
            score: Score::DRAW,
            iteration: 0,
            tried: 0,
            line: vec![point],
            latest: Score::DRAW,
            nodes: 0,
        };
        let lines = limits.extra_lines.saturating_add(1).min(points.len());
        Ok(Self { moves: points.into_iter().map(root_move).collect(), lines })
    }

    /// Starts from the win that an earlier search found, which this one may be too short to find.
    pub(super) fn recall_win(&mut self, table: &TranspositionTable, root: &Position) {
        if let Some(entry) = table.probe(root.key(), 0)
            && entry.is_proof()
            && entry.score.is_win()
            && let Some(place) = entry.best.and_then(|point| self.place_of(point))
        {
            self[place].score = entry.score;
            self.promote(place, 0);
        }
    }

    pub(super) fn best(&self) -> &RootMove {
        &self[0]
    }

    /// The moves that are scored exactly.
    pub(super) fn lines(&self) -> &[RootMove] {
        &self[..self.lines]
    }

    pub(super) fn sort_lines(&mut self) {
        self.moves[..self.lines].sort_by_key(|root_move| Reverse(root_move.score));
    }

    pub(super) fn place_of(&self, point: Point) -> Option<usize> {
        self.iter().position(|root_move| root_move.point == point)
    }

    /// The place of a move that another thread has.
    pub(super) fn place_of_shared(&self, point: Point) -> usize {
        self.place_of(point).expect("all threads have the same moves")
    }

    /// Moves the move at `from` up to place `to`, keeping the order of the rest.
    pub(super) fn promote(&mut self, from: usize, to: usize) {
        self[to..=from].rotate_right(1);
    }

    /// Whether every move but the best is known to lose.
    pub(super) fn has_one_defence(&self) -> bool {
        !self.best().loses() && self[1..].iter().all(RootMove::loses)
    }

    /// The share of the nodes that went on moves other than the best.
    pub(super) fn rivalry(&self) -> f64 {
        let all: u64 = self.iter().map(|root_move| root_move.nodes).sum();
        1.0 - self.best().nodes as f64 / all.max(1) as f64
    }

    /// Learns of the losses that another thread has seen.
    pub(super) fn share_losses(&mut self, other: &Self) {
        for lost in other.iter().filter(|root_move| root_move.loses()) {
            let place = self.place_of_shared(lost.point);
            if !self[place].loses() {
                self[place] = lost.clone();
            }
        }
    }

    /// Learns of the wins that a shallower iteration has found in the meantime.
    pub(super) fn share_wins(&mut self, other: &Self) {
        for won in other.iter().filter(|root_move| root_move.score.is_win()) {
            let place = self.place_of_shared(won.point);
            if won.score > self[place].score {
                self[place] = won.clone();
                self.sort_by_key(|root_move| Reverse(root_move.win()));
            }
        }
    }

    /// A search can end after its best move was seen to lose, and before another took its place.
    /// Then the next move that may hold comes first, or else the longest defence.
    pub(super) fn avoid_loss(&mut self) {
        self.sort_lines();
        if !self.best().loses() {
            return;
        }
        if let Some(place) = self.iter().position(|root_move| !root_move.loses()) {
            self[place].score = self[place].latest;
            self.promote(place, 0);
        } else {
            self.sort_by_key(|root_move| Reverse(root_move.score));
        }
    }
}

impl Deref for RootMoves {
    type Target = [RootMove];

    fn deref(&self) -> &[RootMove] {
        &self.moves
    }
}

impl DerefMut for RootMoves {
    fn deref_mut(&mut self) -> &mut [RootMove] {
        &mut self.moves
    }
}

/// The narrowest sensible set that has enough legal moves within the limits.
fn candidates(root: &Position, limits: &Limits) -> Bitboard {
    let us = root.to_move();
    let allowed =
        (*root.empty_points() & limits.only.unwrap_or(*root.empty_points())) - limits.excluded;
    let legal: Bitboard = allowed.iter().filter(|&point| !root.is_forbidden(point, us)).collect();
    if legal.is_empty() {
        return allowed;
    }
    let is_blank = root.nearby_points().is_empty();
    let center = Bitboard::from_iter(is_blank.then(|| root.size().center()));
    let winning = Bitboard::from_iter(root.evident_winning_move());
    let sensible = root.moves().1 | root.points_with(us, Threat::Five).collect();
    let choices = [winning, center, sensible, root.nearby_points()].map(|set| set & legal);
    let enough = |set: &Bitboard| limits.only.is_none() && set.iter().count() > limits.extra_lines;
    choices.into_iter().find(enough).unwrap_or(legal)
}
