//! Playing strengths, from one that a beginner can beat to the full search.

mod player;
#[cfg(test)]
mod tests;

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

use rand::SeedableRng;

use super::{Engine, Monitor};
use crate::game::Game;
use crate::search::{Analysis, Limits};
use crate::types::{Error, Random};
use player::Player;

/// How well the engine plays, from 1 to 10. It is written and parsed as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The plain search, and the default.
    pub const FULL: Self = Self(10);

    /// From 1, which a beginner can beat, to 10.
    pub fn new(number: u8) -> Result<Self, Error> {
        let exists = (1..=Self::FULL.0).contains(&number);
        exists.then_some(Self(number)).ok_or_else(|| Error::BadLevel(number.to_string()))
    }

    /// Its number.
    pub fn number(self) -> u8 {
        self.0
    }
}

impl Engine {
    /// Chooses a move as [`Engine::search`] does, but only as well as `level` can.
    ///
    /// Below full strength the choice varies from call to call, unless there is a `seed`: then the
    /// same game gets the same move. WebAssembly has no entropy, so draw a seed there.
    pub fn choose_move(
        &mut self,
        game: &Game,
        level: Level,
        seed: Option<u64>,
        limits: &Limits,
        monitor: &mut Monitor,
    ) -> Result<Analysis, Error> {
        if let Some(known) = self.book_move(game, limits)? {
            return Ok(known);
        }
        let Some(player) = Player::LADDER.get(usize::from(level.0) - 1) else {
            return self.run(game, &self.steered(game, limits)?, monitor);
        };
        // What earlier searches found would strengthen the level, and spoil the seed's promise.
        self.clear();
        let mut random = dice(game, seed);
        let limits = player.narrow(self, game, limits, &mut random)?;
        let mut analysis = self.run(game, &limits, monitor)?;
        analysis.lines = vec![player.choose(&analysis.lines, &mut random).clone()];
        Ok(analysis)
    }
}

/// Each position gets its own rolls, so that a seed needs no state carried between moves.
fn dice(game: &Game, seed: Option<u64>) -> Random {
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    Random::seed_from_u64(seed ^ game.position().key().bits())
}

impl Default for Level {
    fn default() -> Self {
        Self::FULL
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let level = text.trim().parse().ok().and_then(|number| Self::new(number).ok());
        level.ok_or_else(|| Error::BadLevel(Error::excerpt(text)))
    }
}
