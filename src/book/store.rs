//! The file: records by key in SQLite.
//!
//! While a book is open, its file is read only through SQLite. Closing any other handle on it would
//! drop this process's locks, on which the other programs that have it open rely.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use rusqlite::params;
use rusqlite::{Connection, OpenFlags, OptionalExtension, Row, Transaction, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::fault::{Fault, Result};
use super::finding::Finding;
use super::key::Key;
use super::record::Record;
use crate::types::{Point, Score};

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"5fld");
const VERSION: i32 = 1;
/// How long a write waits for another program's, which may be a large import.
const PATIENCE: Duration = Duration::from_secs(60);
/// SQLite's smallest page. It would take a shorter file for an empty one, and overwrite it.
const SMALLEST_FILE: u64 = 512;

const SCHEMA: &str = "
    CREATE TABLE positions (
        key BLOB PRIMARY KEY, tag INTEGER, found BLOB, backed_up BLOB, others INTEGER,
        comment TEXT, labels TEXT, played TEXT
    ) WITHOUT ROWID;
    CREATE TABLE games (game BLOB PRIMARY KEY, copies INTEGER NOT NULL) WITHOUT ROWID;";

pub(super) struct Store(Connection);

impl Store {
    /// Opens a book, or makes one if there is no file or an empty one. Any other is left as it is.
    pub(super) fn open(path: &Path) -> Result<Self> {
        let is_foreign =
            |data: std::fs::Metadata| !data.is_file() || (1..SMALLEST_FILE).contains(&data.len());
        if path.metadata().is_ok_and(is_foreign) {
            return Err(Fault::Foreign);
        }
        // SQLite gives names such as `:memory:` and `file:x` other meanings.
        let path = std::path::absolute(path).map_err(|_| Fault::Foreign)?;
        let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI;
        let store = Self(Connection::open_with_flags(path, flags)?);
        store.0.busy_timeout(PATIENCE)?;
        let is_new = store.read(Self::is_new)?;
        store.0.pragma_update(None, "synchronous", "FULL")?;
        store.0.pragma_update(None, "journal_size_limit", 4 << 20)?;
        if is_new {
            store.create()?;
        }
        Ok(store)
    }

    /// Whether the database is empty. It fails unless it is that or a book.
    fn is_new(&self) -> Result<bool> {
        let number = |sql| self.0.query_row(sql, [], |row| row.get::<_, i32>(0));
        match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
            (APPLICATION_ID, VERSION) => Ok(false),
            (APPLICATION_ID, version) => Err(Fault::Refused(format!(
                "is a book of version {version}, and this Fivefold reads version {VERSION}: upgrade it"
            ))),
            (0, 0) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(true),
            _ => Err(Fault::Refused("is not a book, but another program's database".to_owned())),
        }
    }

    fn create(&self) -> Result<()> {
        // With a write-ahead log, readers and a writer never wait for each other. The switch does
        // not wait for a rival that is making the same book, which then has made it.
        match self.0.pragma_update(None, "journal_mode", "WAL") {
            Err(error) if error.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseBusy) => {}
            switched => switched?,
        }
        self.write(|store| {
            if store.is_new()? {
                store.0.execute_batch(SCHEMA)?;
                store.0.pragma_update(None, "application_id", APPLICATION_ID)?;
                store.0.pragma_update(None, "user_version", VERSION)?;
            }
            Ok(())
        })
    }

    /// Works on one state of the book, whatever others write meanwhile.
    pub(super) fn read<T>(&self, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let _snapshot = Transaction::new_unchecked(&self.0, TransactionBehavior::Deferred)?;
        work(self)
    }

    /// Makes all of the changes, on the disk by the time it returns, or none.
    pub(super) fn write<T>(&self, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let transaction = Transaction::new_unchecked(&self.0, TransactionBehavior::Immediate)?;
        let result = work(self)?;
        transaction.commit()?;
        Ok(result)
    }

    pub(super) fn get(&self, key: &Key) -> Result<Option<Record>> {
        let mut query = self.0.prepare_cached("SELECT * FROM positions WHERE key = ?")?;
        query.query([&key.0])?.next()?.map(|row| record(row).ok_or(Fault::Damaged)).transpose()
    }

    /// Adds a record if the book lacks the position. Returns whether it did.
    pub(super) fn add(&self, key: &Key, record: &Record) -> Result<bool> {
        if record.is_bare() {
            let sql = "INSERT OR IGNORE INTO positions (key) VALUES (?)";
            return Ok(self.0.prepare_cached(sql)?.execute([&key.0])? > 0);
        }
        self.insert("INSERT OR IGNORE INTO positions VALUES (?, ?, ?, ?, ?, ?, ?, ?)", key, record)
    }

    /// Changes a record, which is bare if the book lacked it. Returns whether anything changed.
    pub(super) fn update(&self, key: &Key, change: impl FnOnce(&mut Record)) -> Result<bool> {
        let old = self.get(key)?;
        let mut record = old.clone().unwrap_or_default();
        change(&mut record);
        if old.as_ref() == Some(&record) {
            return Ok(false);
        }
        self.insert("REPLACE INTO positions VALUES (?, ?, ?, ?, ?, ?, ?, ?)", key, &record)
    }

    fn insert(&self, sql: &str, key: &Key, record: &Record) -> Result<bool> {
        let inserted = self.0.prepare_cached(sql)?.execute(params![
            key.0,
            record.tag,
            record.found.map(Finding::to_bytes),
            record.backed_up.map(Finding::to_bytes),
            record.others.map(Score::to_bits),
            Some(&record.comment).filter(|comment| !comment.is_empty()),
            to_json(&record.labels),
            to_json(&record.played),
        ])?;
        Ok(inserted > 0)
    }

    /// Returns whether the book had the position.
    pub(super) fn remove(&self, key: &Key) -> Result<bool> {
        Ok(self.0.prepare_cached("DELETE FROM positions WHERE key = ?")?.execute([&key.0])? > 0)
    }

    /// Visits in order every record whose key begins with `prefix`.
    pub(super) fn scan(
        &self,
        prefix: &[u8],
        mut visit: impl FnMut(Key, Record) -> Result<()>,
    ) -> Result<()> {
        let sql = "SELECT * FROM positions WHERE key >= ? AND key < ? ORDER BY key";
        let mut query = self.0.prepare(sql)?;
        let mut rows = query.query([prefix, &after(prefix)])?;
        while let Some(row) = rows.next()? {
            visit(Key(row.get(0)?), record(row).ok_or(Fault::Damaged)?)?;
        }
        Ok(())
    }

    pub(super) fn count(&self, prefix: &[u8]) -> Result<u64> {
        let sql = "SELECT count(*) FROM positions WHERE key >= ? AND key < ?";
        let count: i64 = self.0.query_row(sql, [prefix, &after(prefix)], |row| row.get(0))?;
        Ok(count as u64)
    }

    /// The first key after all that begin with `prefix`, or with `None` the very first.
    pub(super) fn key_after(&self, prefix: Option<&[u8]>) -> Result<Option<Key>> {
        let sql = "SELECT key FROM positions WHERE key >= ? ORDER BY key LIMIT 1";
        let start = prefix.map(after).unwrap_or_default();
        Ok(self.0.query_row(sql, [start], |row| row.get(0).map(Key)).optional()?)
    }

    /// Notes that a file holds a game this many times. Returns how many of them are news.
    pub(super) fn note_game(&self, game: &[u8], copies: u32) -> Result<u32> {
        let mut query = self.0.prepare_cached("SELECT copies FROM games WHERE game = ?")?;
        let known: u32 = query.query_row([game], |row| row.get(0)).optional()?.unwrap_or(0);
        if copies > known {
            let mut update = self.0.prepare_cached("REPLACE INTO games VALUES (?, ?)")?;
            update.execute(params![game, copies])?;
        }
        Ok(copies.saturating_sub(known))
    }

    pub(super) fn scan_games(&self, mut visit: impl FnMut(&[u8], u32) -> Result<()>) -> Result<()> {
        let mut query = self.0.prepare("SELECT game, copies FROM games")?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            visit(&row.get::<_, Vec<u8>>(0)?, row.get(1)?)?;
        }
        Ok(())
    }

    /// Moves what the write-ahead log holds into the file itself, as far as other readers allow.
    pub(super) fn checkpoint(&self) -> Result<()> {
        Ok(self.0.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))?)
    }

    /// Works with a large cache of pages, which is given back afterwards.
    pub(super) fn with_large_cache<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let set_kibibytes = |size: i32| self.0.pragma_update(None, "cache_size", -size);
        set_kibibytes(32 << 10)?;
        let result = work();
        set_kibibytes(2 << 10)?;
        result
    }
}

/// A bound above every key with this prefix, which is at most a board's.
fn after(prefix: &[u8]) -> Vec<u8> {
    [prefix, &[0xff]].concat()
}

fn record(row: &Row) -> Option<Record> {
    let finding = |column| match row.get(column).ok()? {
        Some(bytes) => Finding::from_bytes(bytes).map(Some),
        None => Some(None),
    };
    Some(Record {
        tag: row.get(1).ok()?,
        found: finding(2)?,
        backed_up: finding(3)?,
        others: row.get::<_, Option<i16>>(4).ok()?.map(Score::from_bits),
        comment: row.get::<_, Option<String>>(5).ok()?.unwrap_or_default(),
        labels: from_json(row.get(6).ok()?)?,
        played: from_json(row.get(7).ok()?)?,
    })
}

/// A list of `[x, y, value]`, or nothing for no points.
fn to_json<T: Serialize>(values: &BTreeMap<Point, T>) -> Option<String> {
    let list: Vec<_> = values.iter().map(|(point, value)| (point.x(), point.y(), value)).collect();
    (!list.is_empty()).then(|| serde_json::to_string(&list).expect("it is text and numbers"))
}

fn from_json<T: DeserializeOwned>(text: Option<String>) -> Option<BTreeMap<Point, T>> {
    let Some(text) = text else { return Some(BTreeMap::new()) };
    let list: Vec<(usize, usize, T)> = serde_json::from_str(&text).ok()?;
    list.into_iter().map(|(x, y, value)| Some((Point::new(x, y)?, value))).collect()
}
