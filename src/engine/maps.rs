//! The attack and defend maps, as a player would read them.

use std::cmp::Reverse;

use super::Engine;
use crate::board::{Position, Shape, Situation, Threat};
use crate::eval::{Policy, corrected_logits};
use crate::game::Game;
use crate::types::{Error, Point};

/// What the maps say of one legal point, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PointValue {
    /// Where.
    pub point: Point,
    /// The worth of what our stone would make there: 0 for nothing, and 100 more for each doubling
    /// of the odds that it is the best move.
    pub attack: i32,
    /// The worth, in the same units, of denying them what their stone would make there.
    pub defend: i32,
    /// What our stone would make, strongest first, such as `open three`. Lone stones are left out.
    pub makes: Vec<&'static str>,
    /// What their stone would make.
    pub denies: Vec<&'static str>,
}

impl PointValue {
    /// Its shapes in words, such as `makes open three; denies four`.
    pub fn patterns(&self) -> String {
        let clause = |verb: &str, shapes: &[&str]| {
            (!shapes.is_empty()).then(|| format!("{verb} {}", shapes.join(" + ")))
        };
        let clauses = [clause("makes", &self.makes), clause("denies", &self.denies)];
        clauses.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }
}

impl Engine {
    /// The attack and defend maps: every empty point that is not forbidden, even in a finished
    /// game, with the greatest sum of attack and defend first.
    pub fn maps(&self, game: &Game) -> Result<Vec<PointValue>, Error> {
        let position = game.position();
        let us = game.to_move();
        let policy = Policy::new(self.weights(game)?, &position, Situation::Calm);
        let legal =
            position.empty_points().iter().filter(|&point| !position.is_forbidden(point, us));
        let mut values: Vec<_> =
            legal.map(|point| point_value(&position, &policy, point)).collect();
        values.sort_by_key(|v| {
            (Reverse(v.attack + v.defend), v.point.distance(game.size().center()))
        });
        Ok(values)
    }

    /// The chance, before any search, that each move is the best; the likeliest first.
    /// It leans toward the moves that would gain most if they were.
    ///
    /// The chances add up to 1. Points far from the stones, and those that ignore a threat, are
    /// left out. A finished game has none.
    pub fn policy(&self, game: &Game) -> Result<Vec<(Point, f64)>, Error> {
        let position = game.position();
        let (weights, candidates) = (self.weights(game)?, position.moves().1);
        let us = game.to_move();
        let is_legal = |&point: &Point| !position.is_forbidden(point, us);
        let mut points: Vec<_> = match game.outcome() {
            Some(_) => Vec::new(),
            None => position.empty_points().iter().filter(is_legal).collect(),
        };
        let makes_five = |&point: &Point| position.code(point, us).threat() == Threat::Five;
        if points.iter().any(makes_five) {
            points.retain(makes_five);
        } else if points.iter().any(|&point| candidates.contains(point)) {
            points.retain(|&point| candidates.contains(point));
        }
        let logits = corrected_logits(weights, self.options.kernels, &position, &points);
        points.sort_by_cached_key(|&point| (-logits[point], point.distance(game.size().center())));

        let Some(&likeliest) = points.first() else { return Ok(Vec::new()) };
        let odds = |point| {
            let behind = logits[point] - logits[likeliest];
            libm::exp2(f64::from(behind) / f64::from(Policy::BIT))
        };
        let total: f64 = points.iter().map(|&point| odds(point)).sum();
        Ok(points.into_iter().map(|point| (point, odds(point) / total)).collect())
    }
}

fn point_value(position: &Position, policy: &Policy, point: Point) -> PointValue {
    // The search never asks the calm maps about these threats, so they have learned no weights.
    const FIVES: [i32; 2] = [4000, 3000];
    const OPEN_FOURS: [i32; 2] = [2000, 1000];
    let owners = [position.to_move(), !position.to_move()];
    let [attack, defend] = [0, 1].map(|role| match position.code(point, owners[role]).threat() {
        Threat::Five => FIVES[role],
        Threat::OpenFour => OPEN_FOURS[role],
        _ => (policy.gain(point, owners[role]) * 100 / Policy::BIT).max(0),
    });
    let [makes, denies] = owners.map(|owner| {
        let mut shapes = position.cell(point).shapes.of(owner);
        shapes.sort_by_key(|&shape| Reverse(shape));
        shapes.into_iter().filter_map(Shape::name).collect()
    });
    PointValue { point, attack, defend, makes, denies }
}
