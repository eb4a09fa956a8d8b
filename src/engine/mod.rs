//! The way in to the search: [`Engine`] owns the options, threads, hash table and weights.

pub(crate) mod balance;
pub(crate) mod level;
mod library;
mod maps;
mod options;
pub(crate) mod swap2;

use std::num::NonZero;
use std::thread::available_parallelism;

use library::Library;
pub(crate) use maps::PointValue;
pub use options::Options;
use rayon::{ThreadPool, ThreadPoolBuilder};
use web_time::Instant;

use crate::eval::{WeightFile, Weights};
use crate::game::Game;
use crate::search::{self, Analysis, Limits, Resources, StopHandle, TranspositionTable};
use crate::types::{Error, Rule};

/// Finds moves. It remembers positions between searches, so keep one for a whole game.
pub struct Engine {
    options: Options,
    library: Library,
    table: TranspositionTable,
    /// Only for more than one thread.
    pool: Option<ThreadPool>,
}

impl Engine {
    /// Starts the threads and reads the weights that `options` ask for.
    pub fn new(options: Options) -> Result<Self, Error> {
        let (library, table) = Default::default();
        let mut engine = Self { options: Options::new(), library, table, pool: None };
        engine.set_options(options)?;
        Ok(engine)
    }

    /// Changes the options, keeping what it can of the old state. Cheap if nothing changed.
    pub fn set_options(&mut self, options: Options) -> Result<(), Error> {
        let mut library = None;
        if options.weights != self.options.weights {
            library =
                Some(Library::new(options.weights.as_deref().map(WeightFile::read).transpose()?));
        }
        if options.threads != self.options.threads {
            // Threads that share a core only repeat each other, and wait their turn to stop.
            let threads = options.threads.min(available_parallelism().map_or(1, NonZero::get));
            self.pool = (threads > 1).then(|| start_pool(threads)).transpose()?;
        }
        if let Some(library) = library {
            self.library = library;
            self.clear();
        }
        self.options = options;
        Ok(())
    }

    /// Fails if the weights that were asked for are another rule's.
    pub(crate) fn check_rule(&self, rule: Rule) -> Result<(), Error> {
        self.library.weights(rule).map(drop)
    }

    pub(crate) fn weights(&self, rule: Rule) -> Result<&Weights, Error> {
        self.library.weights(rule)
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.table = TranspositionTable::default();
    }

    /// Finds the best move for the side to move, even if a five already stands on the board.
    ///
    /// The move is legal unless every empty point is forbidden. With no empty point to choose
    /// from, it fails with [`Error::NoMove`].
    pub fn search(&mut self, game: &Game, limits: &Limits) -> Result<Analysis, Error> {
        self.search_with(game, limits, &StopHandle::new(), &mut |_| {})
    }

    /// Like [`Engine::search`], but it can be stopped, and calls `progress` after each iteration.
    /// Several threads never wait for `progress`, so a slow one misses some iterations.
    pub fn search_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &StopHandle,
        progress: &mut (dyn FnMut(&Analysis) + Send),
    ) -> Result<Analysis, Error> {
        let started = limits.started.unwrap_or_else(Instant::now);
        let resources = Resources {
            weights: self.library.weights(game.rule())?,
            kernels: self.options.kernels,
            params: &self.options.params,
            pool: self.pool.as_ref(),
            hash_bytes: self.options.hash_bytes,
            stopwatch: &|| started.elapsed(),
        };
        search::run(&game.position(), limits, resources, &mut self.table, stop, progress)
    }
}

fn start_pool(threads: usize) -> Result<ThreadPool, Error> {
    let builder =
        ThreadPoolBuilder::new().num_threads(threads).thread_name(|i| format!("search {i}"));
    builder.build().map_err(|error| Error::Threads(error.to_string()))
}
