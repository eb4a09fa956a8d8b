//! The moves between positions. None is stored: each is found by looking up where it leads, so a
//! transposition is linked from the moment that both its ends are in the book.

use super::fault::{Fault, Result};
use super::key::{Key, Place, Stones};
use super::record::Record;
use super::store::Store;
use crate::types::{Bitboard, Point};

/// Hears how many positions have been dealt with, and returns whether to go on.
pub(crate) type Watch<'a> = &'a mut dyn FnMut(u64) -> bool;

/// A position with its children.
#[derive(Clone, Debug)]
pub(super) struct View {
    pub(super) place: Place,
    /// Bare if the book lacks the position.
    pub(super) record: Record,
    /// Of moves that are mirror images of each other, only the first.
    pub(super) children: Vec<Child>,
}

#[derive(Clone, Debug)]
pub(super) struct Child {
    pub(super) point: Point,
    /// The point as the parent's record has it.
    pub(super) kept: Point,
    pub(super) key: Key,
    pub(super) record: Record,
}

impl View {
    /// The child that a move or its mirror image leads to.
    pub(super) fn child(&self, point: Point) -> Option<&Child> {
        let kept = self.place.inward(point);
        self.children.iter().find(|child| child.kept == kept)
    }
}

impl Store {
    pub(super) fn view(&self, stones: &Stones) -> Result<View> {
        self.view_among(stones, |_| true)
    }

    /// The same, for a caller who knows that only some moves `may_be_stored`.
    pub(super) fn view_among(
        &self,
        stones: &Stones,
        may_be_stored: impl Fn(Point) -> bool,
    ) -> Result<View> {
        let place = stones.place();
        let mut seen = Bitboard::EMPTY;
        let mut children = Vec::new();
        for point in stones.empty_points().filter(|&point| may_be_stored(point)) {
            let kept = place.inward(point);
            if !seen.contains(kept) {
                seen.insert(kept);
                let key = stones.after(point).key();
                children.extend(self.get(&key)?.map(|record| Child { point, kept, key, record }));
            }
        }
        Ok(View { record: self.get(&place.key)?.unwrap_or_default(), place, children })
    }

    /// The view of a position the way up that it is kept.
    pub(super) fn view_at(&self, key: &Key) -> Result<View> {
        self.view(&key.stones().ok_or(Fault::Damaged)?)
    }

    /// The book's positions from which a move leads to this one.
    pub(super) fn parents(&self, key: &Key) -> Result<Vec<Key>> {
        let mut parents = Vec::new();
        for previous in key.stones().ok_or(Fault::Damaged)?.predecessors() {
            let key = previous.key();
            parents.extend(self.get(&key)?.map(|_| key));
        }
        Ok(parents)
    }
}

pub(super) fn check(watch: Watch, done: u64) -> Result<()> {
    if watch(done) { Ok(()) } else { Err(Fault::Stopped) }
}
