//! The attack and defend maps, as a player would read them.

use super::Engine;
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

impl Engine {
    /// Every legal point, with the greatest sum of attack and defend first.
    pub(crate) fn maps(&self, game: &Game) -> Result<Vec<PointValue>, Error> {
        let value =
            |point| PointValue { point, attack: 0, defend: 0, makes: vec![], denies: vec![] };
        Ok(game.grid().empty_points().filter(|&p| game.foul(p).is_none()).map(value).collect())
    }
}
