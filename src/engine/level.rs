//! Playing strengths, from one that a beginner can beat to the full search.

mod player;
#[cfg(test)]
mod tests;

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

use rand::SeedableRng;

use super::Engine;
use crate::game::Game;
use crate::search::{Analysis, Limits, StopHandle};
use crate::types::{Error, Random};
use player::Player;

/// How well the engine plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(u8);

/// The text names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a level: choose from 1 (weakest) to 10 (full strength)")]
pub(crate) struct NotALevel(String);

impl Level {
    /// The plain search, and the default.
    pub(crate) const FULL: Self = Self(10);

    /// Chooses a move as [`Engine::search_with`] does, but only as well as this level can.
    ///
    /// Below full strength the choice varies from call to call, unless there is a `seed`: then the
    /// same game gets the same move.
    pub(crate) fn search(
        self,
        engine: &mut Engine,
        game: &Game,
        limits: &Limits,
        seed: Option<u64>,
        stop: &StopHandle,
        progress: &mut (dyn FnMut(&Analysis) + Send),
    ) -> Result<Analysis, Error> {
        let Some(player) = Player::LADDER.get(usize::from(self.0) - 1) else {
            return engine.search_with(game, limits, stop, progress);
        };
        // What earlier searches found would strengthen the level, and spoil the seed's promise.
        engine.clear();
        let mut random = dice(game, seed);
        let limits = player.narrow(engine, game, limits, &mut random)?;
        let mut analysis = engine.search_with(game, &limits, stop, progress)?;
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
    type Err = NotALevel;

    fn from_str(text: &str) -> Result<Self, NotALevel> {
        let number = text.trim().parse().ok().filter(|n| (1..=Self::FULL.0).contains(n));
        number.map(Self).ok_or_else(|| NotALevel(Error::excerpt(text)))
    }
}
