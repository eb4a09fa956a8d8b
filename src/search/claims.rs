//! The positions that threads are searching now, so that others can take a different move first.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::types::Key;

const SLOTS: usize = 1 << 12;

/// A lost or mistaken claim changes only the order of the moves, so nothing here is exact.
pub(super) struct Claims(Box<[AtomicU64; SLOTS]>);

impl Claims {
    pub(super) fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    pub(super) fn is_claimed(&self, key: Key) -> bool {
        self.slot(key).load(Relaxed) == key.bits()
    }

    pub(super) fn claim(&self, key: Key) {
        self.slot(key).store(key.bits(), Relaxed);
    }

    pub(super) fn release(&self, key: Key) {
        if self.is_claimed(key) {
            self.slot(key).store(0, Relaxed);
        }
    }

    fn slot(&self, key: Key) -> &AtomicU64 {
        &self.0[key.bits() as usize % SLOTS]
    }
}
