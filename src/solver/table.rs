//! What the searches remember about positions, in bounded memory.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::types::Key;

/// A map that, when full, forgets the half of its entries that took the least work to find.
pub(super) struct Table<T> {
    entries: HashMap<Key, Entry<T>, BuildHasherDefault<Unmixed>>,
}

pub(super) struct Entry<T> {
    pub(super) value: T,
    /// The nodes spent on it.
    pub(super) work: u64,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { entries: HashMap::default() }
    }
}

impl<T> Table<T> {
    /// Just under a size at which the map would double.
    const CAPACITY: usize = 450_000;

    pub(super) fn get(&self, key: Key) -> Option<&T> {
        self.entries.get(&key).map(|entry| &entry.value)
    }

    pub(super) fn take(&mut self, key: Key) -> Option<Entry<T>> {
        self.entries.remove(&key)
    }

    pub(super) fn put(&mut self, key: Key, value: T, work: u64) {
        if self.entries.len() >= Self::CAPACITY {
            let mut works: Vec<_> = self.entries.values().map(|entry| entry.work).collect();
            let median = *works.select_nth_unstable(Self::CAPACITY / 2).1;
            self.entries.retain(|_, entry| entry.work > median);
        }
        self.entries.insert(key, Entry { value, work });
    }
}

/// Keys are hashes already.
#[derive(Default)]
struct Unmixed(u64);

impl Hasher for Unmixed {
    fn write(&mut self, _: &[u8]) {
        unreachable!("a key is hashed as one number");
    }

    fn write_u64(&mut self, bits: u64) {
        self.0 = bits;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
