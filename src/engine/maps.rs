//! The attack and defend maps, as a player would read them.

use std::cmp::Reverse;

use super::Engine;
use crate::board::{Position, Shape, Situation, Threat};
use crate::eval::Policy;
use crate::game::Game;
use crate::types::{Error, Point};

/// What the maps say of one legal point, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PointValue {
    pub(crate) point: Point,
    /// The worth of what our stone would make there: 0 for nothing, and 100 more for each doubling
    /// of the odds that it is the best move.
    pub(crate) attack: i32,
    /// The worth, in the same units, of denying them what their stone would make there.
    pub(crate) defend: i32,
    /// What our stone would make, strongest first, such as `open three`. Lone stones are left out.
    pub(crate) makes: Vec<&'static str>,
    /// What their stone would make.
    pub(crate) denies: Vec<&'static str>,
}

impl PointValue {
    /// Its shapes in words, such as `makes open three; denies four`.
    pub(crate) fn patterns(&self) -> String {
        let clause = |verb: &str, shapes: &[&str]| {
            (!shapes.is_empty()).then(|| format!("{verb} {}", shapes.join(" + ")))
        };
        let clauses = [clause("makes", &self.makes), clause("denies", &self.denies)];
        clauses.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }
}

impl Engine {
    /// Every legal point, with the greatest sum of attack and defend first.
    pub(crate) fn maps(&self, game: &Game) -> Result<Vec<PointValue>, Error> {
        let (position, us) = (game.position(), game.to_move());
        let policy = Policy::new(self.library.weights(game.rule())?, &position, Situation::Calm);
        let legal =
            position.empty_points().iter().filter(|&point| !position.is_forbidden(point, us));
        let mut values: Vec<_> =
            legal.map(|point| point_value(&position, &policy, point)).collect();
        values.sort_by_key(|v| {
            (Reverse(v.attack + v.defend), v.point.distance(game.size().center()))
        });
        Ok(values)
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
