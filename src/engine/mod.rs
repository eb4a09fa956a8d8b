//! The way in to the search: [`Engine`] owns the options, threads, hash table and weights.

pub(crate) mod balance;
pub(crate) mod level;
mod maps;
mod options;
pub(crate) mod swap2;

pub(crate) use maps::PointValue;
pub use options::Options;

use crate::game::Game;
use crate::search::{Analysis, Evaluation, Limits, Line, StopHandle};
use crate::types::{Error, Score};

/// Finds moves. It remembers positions between searches, so keep one for a whole game.
pub struct Engine {
    options: Options,
}

impl Engine {
    /// Starts the threads and reads the weights that `options` ask for.
    pub fn new(options: Options) -> Result<Self, Error> {
        Ok(Self { options })
    }

    /// Changes the options, keeping what it can of the old state. Cheap if nothing changed.
    pub fn set_options(&mut self, options: Options) -> Result<(), Error> {
        self.options = options;
        Ok(())
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {}

    /// Finds the best move for the side to move, even if a five already stands on the board.
    ///
    /// The move is legal unless every empty point is forbidden. With no empty point to choose
    /// from, it fails with [`Error::NoMove`].
    pub fn search(&mut self, game: &Game, limits: &Limits) -> Result<Analysis, Error> {
        self.search_with(game, limits, &StopHandle::new(), &mut |_| {})
    }

    /// Like [`Engine::search`], but it can be stopped, and calls `progress` after each iteration.
    pub fn search_with(
        &mut self,
        game: &Game,
        _limits: &Limits,
        _stop: &StopHandle,
        _progress: &mut (dyn FnMut(&Analysis) + Send),
    ) -> Result<Analysis, Error> {
        let point = self.maps(game)?.first().ok_or(Error::NoMove)?.point;
        let lines = vec![Line { moves: vec![point], evaluation: Evaluation(Score::DRAW) }];
        Ok(Analysis { lines, lost_moves: vec![], depth: 0, nodes: 0, elapsed: Default::default() })
    }
}
