//! The moves that a search chooses among, and what it has learned of each.

use std::cmp::Reverse;

use super::Limits;
use crate::board::{Position, Threat};
use crate::eval::{Policy, Weights};
use crate::types::{Bitboard, Error, Point, Score};

#[derive(Clone)]
pub(super) struct RootMove {
    pub(super) point: Point,
    /// How much less likely the policy finds it than its favourite.
    pub(super) surprise: i32,
    /// Its latest score as one of the best lines.
    pub(super) score: Score,
    pub(super) line: Vec<Point>,
    /// Whether it has been seen to lose by force.
    pub(super) loses: bool,
}

/// Best first, and never empty.
#[derive(Clone)]
pub(super) struct RootMoves(pub(super) Vec<RootMove>);

impl RootMoves {
    pub(super) fn new(root: &Position, weights: &Weights, limits: &Limits) -> Result<Self, Error> {
        let us = root.to_move();
        let policy = Policy::new(weights, root, root.moves().0);
        let mut points: Vec<Point> = candidates(root, limits).iter().collect();
        // Even a lost game looks better with the five blocked.
        let fives = |point| [us, !us].map(|color| root.code(point, color).threat() == Threat::Five);
        let center = root.size().center();
        points.sort_by_key(|&p| (Reverse((fives(p), policy.logit(p))), p.distance(center)));

        let favourite = policy.logit(*points.first().ok_or(Error::NoMove)?);
        let root_move = |point| RootMove {
            point,
            surprise: (favourite - policy.logit(point)).max(0) + Policy::BIT,
            score: Score::DRAW,
            line: vec![point],
            loses: false,
        };
        Ok(Self(points.into_iter().map(root_move).collect()))
    }

    /// Moves the move at `from` up to place `to`, keeping the order of the rest.
    pub(super) fn promote(&mut self, from: usize, to: usize) {
        self.0[to..=from].rotate_right(1);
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
