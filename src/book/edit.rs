//! What a player does to the book by hand. Each edit is on the disk when it returns.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use super::Book;
use super::fault::{self, Fault};
use super::finding::{Bound, Finding, Origin};
use super::key::Key;
use super::record::{Record, tag};
use super::store::Store;
use super::walker::Walker;
use crate::game::Game;
use crate::types::{Error, Point, Score};

/// The parts of a position's verdict to set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct VerdictEdit {
    /// `Some(None)` clears it.
    pub(crate) tag: Option<Option<u8>>,
    pub(crate) value: Option<i16>,
    pub(crate) depth: Option<i16>,
}

/// Which of a position's children to delete, with all that only they lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Filter {
    All,
    Wins,
    Losses,
    Decided,
    Undecided,
    /// Wins and losses whose length is not known.
    Uncounted,
    /// Wins and losses that end by this move of the game.
    EndingBy(usize),
}

impl Filter {
    fn takes(self, record: &Record, stones: usize) -> bool {
        let result = record.tag_or_result();
        let is_decided = matches!(result, Some(tag::WINS | tag::LOSES));
        let plies = record.worth().and_then(|worth| worth.plies_to_five());
        match self {
            Self::All => true,
            Self::Wins => result == Some(tag::WINS),
            Self::Losses => result == Some(tag::LOSES),
            Self::Decided => is_decided,
            Self::Undecided => !is_decided,
            Self::Uncounted => is_decided && plies.is_none(),
            Self::EndingBy(last) => is_decided && plies.is_some_and(|plies| stones + plies <= last),
        }
    }
}

impl Book {
    /// Replaces the comment on a position. An empty one removes it.
    pub fn set_comment(&self, game: &Game, comment: &str) -> Result<(), Error> {
        let key = self.stones(game)?.key();
        self.write(|store| store.update(&key, |record| comment.clone_into(&mut record.comment)))?;
        Ok(())
    }

    /// Replaces the label on a point of a position. An empty one removes it.
    pub fn set_label(&self, game: &Game, point: Point, label: &str) -> Result<(), Error> {
        let place = self.stones(game)?.place();
        if !game.size().contains(point) {
            return Err(Error::OffBoard(point));
        }
        let point = place.inward(point);
        let change = |record: &mut Record| match label {
            "" => _ = record.labels.remove(&point),
            _ => _ = record.labels.insert(point, label.to_owned()),
        };
        self.write(|store| store.update(&place.key, change).map(drop))
    }

    /// A value or depth that is set here stands against every search, until the position is deleted.
    pub(crate) fn set_verdict(&self, game: &Game, edit: VerdictEdit) -> Result<(), Error> {
        /// Rapfi's files keep the depth in 14 bits.
        const DEEPEST: i16 = i16::MAX >> 2;
        let key = self.stones(game)?.key();
        let change = |record: &mut Record| {
            record.tag = edit.tag.unwrap_or(record.tag);
            if edit.value.is_some() || edit.depth.is_some() {
                let old = record.latest().unwrap_or(Finding::BLANK);
                record.found = Some(Finding {
                    score: edit.value.map_or(old.score, Score::from_bits),
                    bound: Bound::Exact,
                    depth: edit.depth.unwrap_or(old.depth).clamp(-DEEPEST, DEEPEST),
                    best: old.best,
                    origin: Origin::Player,
                });
                record.backed_up = None;
            } else if record.latest().is_none() {
                record.found = Some(Finding::BLANK);
            }
        };
        self.write(|store| store.update(&key, change).map(drop))
    }

    /// Makes a position part of the book, with nothing said about it.
    pub(crate) fn add(&self, game: &Game) -> Result<(), Error> {
        let key = self.stones(game)?.key();
        if self.read(|store| store.get(&key))?.is_none() {
            self.write(|store| store.add(&key, &Record::default()))?;
        }
        Ok(())
    }

    pub(crate) fn delete(&self, game: &Game) -> Result<(), Error> {
        let key = self.stones(game)?.key();
        self.write(|store| store.delete(&key).map(drop))
    }

    /// Deletes the children that the filter takes and what follows, unless another position leads there.
    /// If it `recurses`, it does the same below the children that are kept. Returns how many went.
    pub(crate) fn delete_below(
        &self,
        game: &Game,
        filter: Filter,
        recurses: bool,
    ) -> Result<u64, Error> {
        let key = self.stones(game)?.key();
        self.write(|store| store.delete_below(key, filter, recurses))
    }

    /// Copies a position, the way there and all below it into another book. Returns how many.
    pub(crate) fn split(&self, game: &Game, path: &Path) -> Result<u64, Error> {
        let mut keys = Vec::new();
        for moves in 0..game.moves().len() {
            keys.push(self.stones(&game.rewound(moves))?.key());
        }
        let start = self.stones(game)?.key();
        let other = Self::open(path)?;
        self.read(|store| {
            keys.extend(Walker::new(store).reach(start, &mut |_| true)?);
            Ok(other.write(|other| {
                let mut copied = 0;
                for key in &keys {
                    let Some(record) = store.get(key)? else { continue };
                    other.update(key, |theirs| _ = theirs.merge(record, u32::max))?;
                    copied += 1;
                }
                Ok(copied)
            })?)
        })
    }
}

impl Store {
    /// A parent's search no longer accounts for the move, so what rested on that is forgotten.
    fn delete(&self, key: &Key) -> fault::Result<bool> {
        for parent in self.parents(key)? {
            self.update(&parent, |record| {
                record.others = None;
                record.backed_up = None;
            })?;
        }
        self.remove(key)
    }

    fn delete_below(&self, start: Key, filter: Filter, recurses: bool) -> fault::Result<u64> {
        // Parents come up before their children, so a child's turn comes when all of theirs is done.
        let mut pending = BTreeSet::from([start.clone()]);
        let mut filtered = HashSet::from([start]);
        let mut taken = HashSet::new();
        let mut walker = Walker::new(self);
        let mut deleted = 0;
        while let Some(key) = pending.pop_first() {
            let stones = key.stones().ok_or(Fault::Damaged)?;
            let parents = self.parents(&key)?;
            let goes = match taken.contains(&key) {
                true => parents.iter().all(|parent| filtered.contains(parent)),
                false => parents.is_empty() && !filtered.contains(&key),
            };
            if !goes && !filtered.contains(&key) {
                continue;
            }
            for child in walker.view(&stones)?.children {
                if !goes && filter.takes(&child.record, stones.count() + 1) {
                    taken.insert(child.key.clone());
                } else if !goes && recurses {
                    filtered.insert(child.key.clone());
                } else if !goes {
                    continue;
                }
                pending.insert(child.key);
            }
            if goes {
                deleted += u64::from(self.delete(&key)?);
            }
        }
        Ok(deleted)
    }
}
