//! Views of many positions in a row, for work that walks a whole tree and adds nothing to it.
//!
//! Nearly every lookup of a view finds nothing. So once a walk has proved long, a hash of each
//! position of the board is read into memory, and only the moves that it knows are looked up.

use std::collections::{BTreeSet, HashSet};

use super::fault::{Fault, Result};
use super::key::{Key, Stones};
use super::links::{View, Watch, check};
use super::store::Store;
use crate::types::{self, Color, Point, Symmetry};

/// About as long as reading the hashes of a large book takes.
const LONG_WALK: usize = 1_000;

pub(super) struct Walker<'a> {
    store: &'a Store,
    views: usize,
    hashes: HashSet<u64>,
}

/// A Zobrist key for each image of a position. The smallest is the same for all of them.
#[derive(Clone, Copy)]
struct Images([types::Key; 8]);

impl Images {
    fn of(stones: &Stones) -> Self {
        let mut images = Self([types::Key::default(); 8]);
        for color in Color::BOTH {
            stones.points[color]
                .iter()
                .for_each(|&point| images = images.with(point, color, stones));
        }
        images
    }

    fn with(mut self, point: Point, color: Color, stones: &Stones) -> Self {
        for (image, symmetry) in self.0.iter_mut().zip(Symmetry::all(stones.size).cycle()) {
            *image ^= types::Key::stone(symmetry.apply(point, stones.size), color);
        }
        self
    }

    fn hash(self) -> u64 {
        self.0.map(types::Key::bits).into_iter().fold(u64::MAX, u64::min)
    }
}

impl<'a> Walker<'a> {
    pub(super) fn new(store: &'a Store) -> Self {
        Self { store, views: 0, hashes: HashSet::new() }
    }

    /// All the positions of one walk must have the same rule and size.
    pub(super) fn view(&mut self, stones: &Stones) -> Result<View> {
        self.views += 1;
        if self.views < LONG_WALK {
            return self.store.view(stones);
        }
        if self.views == LONG_WALK {
            self.store.scan(&Key::board(stones.rule, stones.size), |key, _| {
                self.hashes.insert(Images::of(&key.stones().ok_or(Fault::Damaged)?).hash());
                Ok(())
            })?;
        }
        let images = Images::of(stones);
        let after = |point| images.with(point, stones.to_move, stones).hash();
        self.store.view_among(stones, |point| self.hashes.contains(&after(point)))
    }

    pub(super) fn view_at(&mut self, key: &Key) -> Result<View> {
        self.view(&key.stones().ok_or(Fault::Damaged)?)
    }

    /// A position and all that the book's moves reach from it, parents before children.
    pub(super) fn reach(&mut self, start: Key, watch: Watch) -> Result<Vec<Key>> {
        let mut reached = Vec::new();
        let mut pending = BTreeSet::from([start]);
        while let Some(key) = pending.pop_first() {
            pending.extend(self.view_at(&key)?.children.into_iter().map(|child| child.key));
            reached.push(key);
            check(watch, reached.len() as u64)?;
        }
        Ok(reached)
    }
}
