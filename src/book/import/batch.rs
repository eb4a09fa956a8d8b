//! Records on their way into the book. They are written in order of their keys, many at a time,
//! since a B-tree takes them so much faster that way.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::mem;
use std::path::Path;

use crate::book::fault::Result;
use crate::book::key::Key;
use crate::book::links::{Watch, check};
use crate::book::record::Record;
use crate::book::store::Store;

const BATCH: usize = 200_000;
const MOST_WARNINGS: usize = 20;

/// What an import has done.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The positions read, each as often as it occurs.
    pub positions: u64,
    /// Those that the book lacked.
    pub new_positions: u64,
    /// The games whose moves were counted.
    pub games: u64,
    /// The games that an earlier import had counted, and that were not counted again.
    pub known_games: u64,
    /// The labels and marks that were left out, because the book has another in that place.
    pub clashes: u64,
    /// What else was left out, and why. Only the first few causes are named.
    pub warnings: Vec<String>,
}

pub(super) struct Batch<'a> {
    pub(super) store: &'a Store,
    watch: Watch<'a>,
    records: BTreeMap<Key, Record>,
    /// How often this import has met each game.
    pub(super) copies: HashMap<Vec<u8>, u32>,
    pub(super) imported: Imported,
    warned: usize,
}

impl<'a> Batch<'a> {
    pub(super) fn new(store: &'a Store, watch: Watch<'a>) -> Self {
        let imported = Imported::default();
        Self { store, watch, records: BTreeMap::new(), copies: HashMap::new(), imported, warned: 0 }
    }

    /// Adds a position that a file has.
    pub(super) fn add(&mut self, key: Key, record: Record) -> Result<()> {
        self.amend(key, record)?;
        self.step()
    }

    /// Adds more about a position that has been counted.
    pub(super) fn amend(&mut self, key: Key, record: Record) -> Result<()> {
        match self.records.entry(key) {
            Entry::Vacant(entry) => _ = entry.insert(record),
            Entry::Occupied(entry) => {
                self.imported.clashes += entry.into_mut().merge(record, u32::saturating_add);
            }
        }
        if self.records.len() < BATCH { Ok(()) } else { self.flush() }
    }

    pub(super) fn step(&mut self) -> Result<()> {
        self.imported.positions += 1;
        check(self.watch, self.imported.positions)
    }

    pub(super) fn flush(&mut self) -> Result<()> {
        let mut records = mem::take(&mut self.records).into_iter();
        records.try_for_each(|(key, record)| self.write(&key, record, u32::saturating_add))
    }

    pub(super) fn write(
        &mut self,
        key: &Key,
        record: Record,
        join_games: fn(u32, u32) -> u32,
    ) -> Result<()> {
        if self.store.add(key, &record)? {
            self.imported.new_positions += 1;
        } else if !record.is_bare() {
            let clashes = &mut self.imported.clashes;
            self.store.update(key, |ours| *clashes += ours.merge(record, join_games))?;
        }
        Ok(())
    }

    pub(super) fn warn(&mut self, path: &Path, text: String) {
        let warning = format!("{}: {text}", path.display());
        if !self.imported.warnings.contains(&warning) {
            self.warned += 1;
            self.imported.warnings.extend((self.warned <= MOST_WARNINGS).then_some(warning));
        }
    }

    pub(super) fn finish(mut self) -> Result<Imported> {
        self.flush()?;
        // Counting games adds the empty board, which no file lists.
        self.imported.positions = self.imported.positions.max(self.imported.new_positions);
        if self.warned > MOST_WARNINGS {
            self.imported.warnings.push(format!("and {} more", self.warned - MOST_WARNINGS));
        }
        Ok(self.imported)
    }
}
