//! The file: opening it, and its transactions. `positions.rs`, `visits.rs` and `games.rs` have its tables.
//!
//! While a book is open, its file is read only through SQLite. Closing any other handle on it would
//! drop this process's locks, on which the other programs that have it open rely.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::{Connection, MAIN_DB, OpenFlags, Transaction, TransactionBehavior};

use super::fault::{Fault, Result};

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"5fld");
const VERSION: i32 = 2;
/// How long a read waits, as while another program recovers the log.
const READ_PATIENCE: Duration = Duration::from_secs(60);
/// How long a write waits for another program's before its caller is asked whether to wait on.
const WRITE_PATIENCE: Duration = Duration::from_millis(50);
/// SQLite's smallest page. It would take a shorter file for an empty one, and overwrite it.
const SMALLEST_FILE: u64 = 512;

pub(super) const SCHEMA: &str = "
    CREATE TABLE positions (
        key BLOB PRIMARY KEY, tag INTEGER, findings BLOB, ceilings TEXT, backed_up INTEGER,
        value BLOB, comment TEXT, labels TEXT, visits BLOB
    ) WITHOUT ROWID;
    CREATE TABLE crowds (key BLOB UNIQUE NOT NULL, visits BLOB NOT NULL);
    CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT UNIQUE NOT NULL, words TEXT NOT NULL);
    CREATE TABLE games (
        id INTEGER PRIMARY KEY, start BLOB NOT NULL, moves BLOB NOT NULL, result INTEGER NOT NULL,
        black INTEGER NOT NULL, white INTEGER NOT NULL, event TEXT NOT NULL, date TEXT NOT NULL,
        note TEXT NOT NULL,
        UNIQUE (black, white, date, event, result, start, moves)
    );
    CREATE INDEX games_as_white ON games (white);";

/// Is asked whether to go on waiting for another program that writes.
pub(super) type Patience<'a> = &'a mut dyn FnMut() -> bool;

pub(super) struct Store {
    pub(super) sql: Connection,
    /// Whether the last attempt to write met another writer.
    pub(super) is_held_up: Arc<AtomicBool>,
}

impl Store {
    /// Opens a book, or makes one if there is no file or an empty one. Any other is left as it is.
    pub(super) fn open(path: &Path) -> Result<Self> {
        let (store, version) = Self::connect(path)?;
        match version {
            VERSION => Ok(store),
            1 if store.sql.is_readonly(MAIN_DB)? => store.upgraded_copy(),
            _ => store.bring_up_to_date().map(|()| store),
        }
    }

    /// Opens a book that is only an input, and so stays at its version.
    pub(super) fn open_to_read(path: &Path) -> Result<Self> {
        match Self::connect(path)? {
            (store, VERSION) => Ok(store),
            (store, _) => store.upgraded_copy(),
        }
    }

    /// With the file's version, which is 0 if it is empty.
    pub(super) fn connect(path: &Path) -> Result<(Self, i32)> {
        let is_foreign =
            |data: fs::Metadata| !data.is_file() || (1..SMALLEST_FILE).contains(&data.len());
        if path.metadata().is_ok_and(is_foreign) {
            return Err(Fault::Foreign);
        }
        // SQLite gives names such as `:memory:` and `file:x` other meanings.
        let path = std::path::absolute(path).map_err(|_| Fault::Foreign)?;
        free_side_files(&path);
        let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI;
        let store = Self::of(Connection::open_with_flags(path, flags)?);
        store.sql.busy_timeout(READ_PATIENCE)?;
        let version = store.read(Self::version)?;
        store.sql.pragma_update(None, "synchronous", "FULL")?;
        // Without this, macOS leaves what is synced in the drive's cache.
        store.sql.pragma_update(None, "fullfsync", true)?;
        store.sql.pragma_update(None, "journal_size_limit", 4 << 20)?;
        Ok((store, version))
    }

    fn of(sql: Connection) -> Self {
        sql.set_prepared_statement_cache_capacity(32);
        Self { sql, is_held_up: Arc::default() }
    }

    /// It fails unless the database is empty or a book.
    fn version(&self) -> Result<i32> {
        let number = |sql| self.sql.query_row(sql, [], |row| row.get::<_, i32>(0));
        match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
            (APPLICATION_ID, version @ 1..=VERSION) => Ok(version),
            (APPLICATION_ID, version) => Err(Fault::Refused(format!(
                "is a book of version {version}, and this Fivefold reads version {VERSION}: upgrade it"
            ))),
            (0, 0) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(0),
            _ => Err(Fault::Refused("is not a book, but another program's database".to_owned())),
        }
    }

    fn bring_up_to_date(&self) -> Result<()> {
        // With a write-ahead log, readers and a writer never wait for each other. The switch does
        // not wait for a rival that is making the same book, which then has made it.
        match self.sql.pragma_update(None, "journal_mode", "WAL").map_err(Fault::from) {
            Err(Fault::Busy) => {}
            switched => switched?,
        }
        let is_behind = &mut || self.version().is_ok_and(|version| version < VERSION);
        let found = self.write(is_behind, |store| {
            let version = store.version()?;
            match version {
                0 => store.sql.execute_batch(SCHEMA)?,
                1 => store.with_large_cache(|| store.upgrade())?,
                _ => {}
            }
            store.sql.pragma_update(None, "application_id", APPLICATION_ID)?;
            store.sql.pragma_update(None, "user_version", VERSION)?;
            Ok(version)
        });
        match found {
            // The old tables have left half of the file empty. That does no harm if this fails.
            Ok(1) => self.sql.execute_batch("VACUUM").or(Ok(())),
            // A rival has done it, and has gone on to other work.
            Err(Fault::Busy) if self.version()? == VERSION => Ok(()),
            found => found.map(drop),
        }
    }

    /// A temporary copy, which refuses changes as they would be lost.
    fn upgraded_copy(&self) -> Result<Self> {
        let mut sql = Connection::open("")?;
        Backup::new(&self.sql, &mut sql)?.run_to_completion(i32::MAX, WRITE_PATIENCE, None)?;
        let copy = Self::of(sql);
        copy.bring_up_to_date()?;
        copy.sql.pragma_update(None, "query_only", true)?;
        Ok(copy)
    }

    /// Works on one state of the book, whatever others write meanwhile.
    pub(super) fn read<T>(&self, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let _snapshot = Transaction::new_unchecked(&self.sql, TransactionBehavior::Deferred)?;
        work(self)
    }

    /// Makes all of the changes, on the disk by the time it returns, or none.
    pub(super) fn write<T>(
        &self,
        patience: Patience,
        work: impl FnOnce(&Self) -> Result<T>,
    ) -> Result<T> {
        let transaction = self.begin(patience)?;
        let result = work(self)?;
        transaction.commit()?;
        Ok(result)
    }

    /// Becomes the one writer, until the transaction is committed or dropped.
    pub(super) fn begin(&self, patience: Patience) -> Result<Transaction<'_>> {
        loop {
            self.sql.busy_timeout(WRITE_PATIENCE)?;
            let begun = Transaction::new_unchecked(&self.sql, TransactionBehavior::Immediate);
            self.sql.busy_timeout(READ_PATIENCE)?;
            let begun = begun.map_err(Fault::from);
            let is_held_up = matches!(begun, Err(Fault::Busy));
            self.is_held_up.store(is_held_up, Ordering::Relaxed);
            if !is_held_up || !patience() {
                return begun;
            }
        }
    }

    /// A number that changes whenever another program has changed the book.
    pub(super) fn edition(&self) -> Result<i64> {
        Ok(self.sql.query_row("PRAGMA data_version", [], |row| row.get(0))?)
    }

    /// Moves what the write-ahead log holds into the file itself, as far as other readers allow.
    pub(super) fn checkpoint(&self) -> Result<()> {
        Ok(self.sql.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))?)
    }

    /// Works with a large cache of pages, which is given back afterwards.
    pub(super) fn with_large_cache<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.with_cache(32, work)
    }

    /// The same with a cache that may grow to this size.
    pub(super) fn with_cache<T>(
        &self,
        megabytes: i32,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let set_kibibytes = |size: i32| self.sql.pragma_update(None, "cache_size", -size);
        set_kibibytes(megabytes << 10)?;
        let result = work();
        set_kibibytes(2 << 10)?;
        result
    }
}

/// The path with more at the end of its name, as SQLite names the files beside a book.
pub(super) fn beside(book: &Path, suffix: &str) -> PathBuf {
    // Only a link is resolved, since on Windows that gives a spelling that nobody would type.
    let target = book.is_symlink().then(|| book.canonicalize().ok()).flatten();
    let mut name = target.unwrap_or(book.into()).into_os_string();
    name.push(suffix);
    name.into()
}

/// Reading a read-only book leaves files beside it that are read-only too, and would stay so.
fn free_side_files(book: &Path) {
    let permissions = |path: &Path| path.metadata().map(|data| data.permissions());
    let Some(writable) = permissions(book).ok().filter(|book| !book.readonly()) else { return };
    for side in ["-wal", "-shm"].map(|suffix| beside(book, suffix)) {
        if permissions(&side).is_ok_and(|side| side.readonly()) {
            // If they are someone else's, SQLite will say that the book is read-only.
            fs::set_permissions(side, writable.clone()).ok();
        }
    }
}
