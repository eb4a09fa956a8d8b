//! The book: what the engine and the player have found, by position, in one file.
//!
//! `key` names a position, `record` and `finding` say what is kept of it, and `store` keeps that.
//! The other files are each one thing that is done with the book.

mod advice;
mod back_up;
mod edit;
mod entry;
mod export;
mod fault;
mod finding;
mod import;
mod key;
mod learn;
mod links;
mod plan;
mod rapfi;
mod record;
mod store;
mod walker;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub(crate) use edit::{Filter, VerdictEdit};
pub use entry::{BookEntry, BookMove};
pub use export::{BookFormat, Exported};
use fault::Fault;
pub use import::Imported;
use import::Reading;
#[cfg(all(any(test, fuzzing), feature = "cli"))]
pub(crate) use import::count_rapfi_entries;
use key::{Key, Stones};
pub(crate) use plan::{Job, Plan};
pub(crate) use record::Record;
use store::Store;

use crate::formats::{Encoding, ReadOptions};
use crate::game::Game;
use crate::search::{Analysis, Limits};
use crate::types::{Error, Point, Rule, Size};

/// Scores, comments and labels by position, in one file that several programs can have open.
///
/// Mirror images and transpositions are one position. A change is on the disk by the time that it
/// returns, and one that fails has changed nothing. An [`Engine`](crate::Engine) reads and adds to a
/// book if its [`Options::book`](crate::Options::book) names one.
///
/// Long work takes a `watch`, which hears how many positions are done and returns whether to go on.
///
/// ```
/// use fivefold::{Book, Engine, Game, Limits, Monitor, Options, Rule};
///
/// # let folder = std::env::temp_dir().join(format!("fivefold-doc-{}", std::process::id()));
/// # std::fs::create_dir_all(&folder).unwrap();
/// let path = folder.join("renju.book");
/// let mut game = Game::new(Rule::Renju, 15, 15)?;
/// game.play("7,7".parse()?)?;
///
/// let mut engine = Engine::new(Options::new().book(&path))?;
/// engine.analyze(&game, &Limits::new().nodes(5_000), &mut Monitor::new())?;
///
/// let book = Book::open(&path)?;
/// book.set_comment(&game, "every game starts here")?;
/// assert!(book.entry(&game)?.moves()[0].evaluation().is_some());
/// # drop((book, engine));
/// # std::fs::remove_dir_all(&folder).unwrap();
/// # Ok::<(), fivefold::Error>(())
/// ```
pub struct Book {
    path: PathBuf,
    store: Mutex<Store>,
}

/// What a path turned out to be.
pub(crate) enum Opened {
    Book,
    /// A database of Rapfi's, whose book has just been made.
    Converted(Imported),
    /// One whose book was there.
    ConvertedEarlier,
}

impl Book {
    /// Opens a book, or makes one if there is no such file. Any other file is refused and unchanged.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let store = Store::open(path).map_err(|fault| match fault {
            Fault::Foreign if path.is_file() && import::check_rapfi(path).is_ok() => {
                Fault::Refused(
                    "is not a book but a database of Rapfi's: import it into one".to_owned(),
                )
            }
            fault => fault,
        });
        Ok(Self { path: path.into(), store: Mutex::new(store.map_err(|fault| fault.about(path))?) })
    }

    /// Like [`Book::open`], but a database of Rapfi's stands for the book beside it, whose name has
    /// `.book` added, and which is filled from it the first time.
    pub(crate) fn open_or_convert(path: &Path) -> Result<(Self, Opened), Error> {
        match Store::open(path) {
            Err(Fault::Foreign) if path.is_file() => {}
            opened => {
                let store = Mutex::new(opened.map_err(|fault| fault.about(path))?);
                return Ok((Self { path: path.into(), store }, Opened::Book));
            }
        }
        let beside = path.with_added_extension("book");
        if !beside.exists() {
            let cause = |error| format!("{} is not a book, and {error}", path.display());
            import::check_rapfi(path).map_err(|error| Error::Book(cause(error)))?;
        }
        let book = Self::open(beside)?;
        // An import that was cut short has left nothing.
        if !book.boards()?.is_empty() {
            return Ok((book, Opened::ConvertedEarlier));
        }
        let imported = book.import(&[path], ReadOptions::new(), None, &mut |_| true)?;
        Ok((book, Opened::Converted(imported)))
    }

    /// Whether a file is a book, of any version, or some other database that must not be replaced.
    pub(crate) fn is_at(path: &Path) -> bool {
        let has_contents = path.metadata().is_ok_and(|data| data.len() > 0);
        has_contents && !matches!(Store::open(path), Err(Fault::Foreign))
    }

    /// Its file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What it has on a position and its moves.
    pub fn entry(&self, game: &Game) -> Result<BookEntry, Error> {
        let stones = self.stones(game)?;
        self.read(|store| store.entry(game, stones))
    }

    /// The rules and sizes of which it has a position.
    pub fn boards(&self) -> Result<Vec<(Rule, Size)>, Error> {
        self.read(|store| {
            let mut boards = Vec::new();
            let mut last = None;
            while let Some(key) = store.key_after(last.as_ref().map(<[u8; 3]>::as_slice))? {
                let Stones { rule, size, .. } = key.stones().ok_or(Fault::Damaged)?;
                boards.push((rule, size));
                last = Some(Key::board(rule, size));
            }
            Ok(boards)
        })
    }

    /// Takes in game files, libraries, Rapfi's databases and other books: all of them, or none.
    ///
    /// Of two scores the better founded is kept, of two comments both, and of two labels this
    /// book's. A game counts towards [`BookMove::games`] once, however often its file is imported.
    pub fn import(
        &self,
        paths: &[impl AsRef<Path>],
        options: ReadOptions,
        encoding: Option<Encoding>,
        watch: &mut dyn FnMut(u64) -> bool,
    ) -> Result<Imported, Error> {
        let paths: Vec<_> = paths.iter().map(AsRef::as_ref).collect();
        self.write(|store| store.import(&paths, Reading { options, encoding }, watch))
    }

    /// Gives a position, and each one below it, the score of its best move. Returns how many changed.
    pub fn back_up(&self, game: &Game, watch: &mut dyn FnMut(u64) -> bool) -> Result<u64, Error> {
        let key = self.stones(game)?.key();
        self.write(|store| store.back_up(key, watch))
    }

    /// The contents of a file in another format. A tree with none of the book's positions is refused.
    pub fn export(
        &self,
        format: &BookFormat,
        watch: &mut dyn FnMut(u64) -> bool,
    ) -> Result<Exported, Error> {
        self.read(|store| store.export(format, watch))
    }

    /// Makes the one file whole, so that it can be copied while it is open.
    pub(crate) fn checkpoint(&self) -> Result<(), Error> {
        self.store().checkpoint().map_err(|fault| fault.about(&self.path))
    }

    pub(crate) fn choice(&self, game: &Game, limits: &Limits) -> Result<Option<Analysis>, Error> {
        self.read(|store| store.choice(game, limits))
    }

    pub(crate) fn steer(&self, game: &Game, limits: &Limits) -> Result<Limits, Error> {
        self.read(|store| store.steer(game, limits))
    }

    pub(crate) fn learn_search(
        &self,
        game: &Game,
        limits: &Limits,
        analysis: &Analysis,
    ) -> Result<(), Error> {
        self.write(|store| store.learn_search(game, limits, analysis).map(drop))
    }

    pub(crate) fn learn_proofs(&self, game: &Game, lines: &[Vec<Point>]) -> Result<(), Error> {
        self.write(|store| store.learn_proofs(game, lines))
    }

    /// The search that would do most for a plan, if any can start now.
    pub(crate) fn take_job(
        &self,
        plan: &mut Plan,
        is_over: &dyn Fn() -> bool,
    ) -> Result<Option<Job>, Error> {
        plan.take(&self.store(), is_over).map_err(|fault| fault.about(&self.path))
    }

    pub(crate) fn finish_job(
        &self,
        plan: &mut Plan,
        job: Job,
        found: &Analysis,
    ) -> Result<(), Error> {
        plan.finish(&self.store(), job, found).map_err(|fault| fault.about(&self.path))
    }

    fn stones(&self, game: &Game) -> Result<Stones, Error> {
        Stones::of(game).ok_or_else(|| Fault::DeadCells.about(&self.path))
    }

    fn read<T>(&self, work: impl FnOnce(&Store) -> fault::Result<T>) -> Result<T, Error> {
        self.store().read(work).map_err(|fault| fault.about(&self.path))
    }

    fn write<T>(&self, work: impl FnOnce(&Store) -> fault::Result<T>) -> Result<T, Error> {
        self.store().write(work).map_err(|fault| fault.about(&self.path))
    }

    /// A panic in a `watch` has rolled its transaction back, so the store is still sound.
    fn store(&self) -> MutexGuard<'_, Store> {
        self.store.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Book").field(&self.path).finish()
    }
}
