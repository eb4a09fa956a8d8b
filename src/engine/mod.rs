//! The one way in. [`Engine`] owns the options, threads, hash table and weights, and each file here
//! adds one thing that it can do.

mod allowance;
mod analyze;
mod balance;
mod bench;
#[cfg_attr(not(feature = "book"), path = "no_book.rs")]
mod book;
mod choices;
#[cfg(feature = "book")]
mod grow;
mod level;
mod maps;
mod mirrored;
mod monitor;
pub(crate) mod openings;
mod options;
mod problems;
mod proof_journal;
mod review;
mod solution;
mod solve;
mod value;
mod verify;
mod weight_cache;
mod why_not;

use std::num::NonZero;
use std::thread::available_parallelism;

pub use balance::Balance;
pub use bench::Bench;
pub use choices::plan::{OpeningAnalysis, Plan};
pub use level::Level;
pub use maps::PointValue;
pub use monitor::{Monitor, Progress};
pub use options::Options;
pub(crate) use problems::{Answer as ProblemAnswer, Judgement, Posed};
pub use problems::{Problem, ProblemFilter, ProblemSet, Theme};
use rayon::{ThreadPool, ThreadPoolBuilder};
pub use review::{ChoiceReview, MoveReview, Review};
pub(crate) use review::{Criticism, Way, Win, strongest_shape};
pub use solution::{Defences, Solution, WinningMoves};
pub use verify::{Verification, verify_proof, verify_proof_file};
use weight_cache::WeightCache;
pub use why_not::WhyNot;

use crate::eval::Weights;
use crate::game::Game;
use crate::search::{self, Analysis, Limits, Resources, TranspositionTable};
use crate::types::{Error, Instant, Rule, StopHandle};

/// Plays, analyses, solves and reviews. It remembers positions between searches, so keep one for a
/// whole game.
///
/// Whatever takes time is bounded by [`Limits`], and is stopped and followed through a [`Monitor`].
///
/// ```
/// use fivefold::{Engine, Game, Level, Limits, Monitor, Options, Rule};
///
/// let mut game = Game::new(Rule::Standard, 15, 15)?;
/// let mut engine = Engine::new(Options::new())?;
/// let limits = Limits::new().nodes(5_000);
///
/// let choice = engine.choose_move(&game, Level::new(3)?, None, &limits, &mut Monitor::new())?;
/// game.play(choice.best_move())?;
///
/// let analysis = engine.analyze(&game, &limits.lines(3), &mut Monitor::new())?;
/// assert_eq!(analysis.lines().len(), 3);
/// # Ok::<(), fivefold::Error>(())
/// ```
pub struct Engine {
    options: Options,
    weight_cache: WeightCache,
    table: TranspositionTable,
    /// Only for more than one thread.
    pool: Option<ThreadPool>,
    #[cfg(feature = "book")]
    book: Option<crate::book::Book>,
}

impl Engine {
    /// Starts the threads and reads the weights that `options` ask for.
    pub fn new(options: Options) -> Result<Self, Error> {
        let mut engine = Self {
            options: Options::new(),
            weight_cache: WeightCache::default(),
            table: TranspositionTable::default(),
            pool: None,
            #[cfg(feature = "book")]
            book: None,
        };
        engine.set_options(options)?;
        Ok(engine)
    }

    /// Changes the options, keeping what it can of the old state. Cheap if nothing changed.
    pub fn set_options(&mut self, options: Options) -> Result<(), Error> {
        let mut weight_cache = None;
        if options.weights != self.options.weights {
            weight_cache = Some(WeightCache::load(&options.weights)?);
        }
        #[cfg(feature = "book")]
        let book = (options.book != self.options.book)
            .then(|| options.book.as_ref().map(crate::book::Book::open).transpose())
            .transpose()?;
        if options.threads != self.options.threads {
            // Threads that share a core only repeat each other, and wait their turn to stop.
            let threads = options.threads.min(cores());
            self.pool = (threads > 1).then(|| start_pool(threads)).transpose()?;
        }
        if let Some(weight_cache) = weight_cache {
            self.weight_cache = weight_cache;
            self.clear();
        }
        #[cfg(feature = "book")]
        if let Some(book) = book {
            self.book = book;
            self.clear();
        }
        self.options = options;
        Ok(())
    }

    /// Fails if the weights that were asked for are another rule's.
    pub fn check_rule(&self, rule: Rule) -> Result<(), Error> {
        self.weight_cache.check_rule(rule)
    }

    pub(crate) fn weights(&self, game: &Game) -> Result<&Weights, Error> {
        self.weight_cache.weights(game.rule(), game.size())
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
            weights: self.weight_cache.weights(game.rule(), game.size())?,
            kernels: self.options.kernels,
            params: &self.options.params,
            pool: self.pool.as_ref(),
            hash_bytes: self.options.hash_bytes,
            stopwatch: &|| started.elapsed(),
        };
        search::run(&game.position(), limits, resources, &mut self.table, stop, progress)
    }

    /// [`Engine::search_with`], under a monitor.
    pub(crate) fn run(
        &mut self,
        game: &Game,
        limits: &Limits,
        monitor: &mut Monitor,
    ) -> Result<Analysis, Error> {
        let stop = monitor.stop_handle();
        self.search_with(game, limits, &stop, &mut |found| monitor.report(Progress::Search(found)))
    }

    /// [`Engine::run`], steered by the book and adding to it.
    pub(crate) fn study(
        &mut self,
        game: &Game,
        limits: &Limits,
        monitor: &mut Monitor,
    ) -> Result<Analysis, Error> {
        let limits = self.steered(game, limits)?;
        let analysis = self.run(game, &limits, monitor)?;
        self.remember(game, &limits, &analysis);
        Ok(analysis)
    }
}

/// A build for tuning simulates as many as are asked for.
fn cores() -> usize {
    match search::Rota::IS_USED {
        true => Options::MAX_THREADS,
        false => available_parallelism().map_or(1, NonZero::get),
    }
}

fn start_pool(threads: usize) -> Result<ThreadPool, Error> {
    let builder =
        ThreadPoolBuilder::new().num_threads(threads).thread_name(|i| format!("search {i}"));
    builder.build().map_err(|error| Error::Threads(error.to_string()))
}
