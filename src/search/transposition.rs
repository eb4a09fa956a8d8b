//! The hash table that all threads share, without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::depth::Depth;
use crate::types::{Key, Point, Score};

/// What is known of the true score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) best: Option<Point>,
    pub(super) score: Score,
    pub(super) bound: Bound,
    pub(super) depth: Depth,
    /// The evaluator's score, which is dearer to compute than to keep.
    pub(super) estimate: Score,
}

/// A key, exclusive-ored with the entry that follows it, so that a torn write matches no key.
type Slot = [AtomicU64; 2];
type Bucket = [Slot; 4];

#[derive(Default)]
pub(crate) struct TranspositionTable {
    slots: Box<[Slot]>,
    /// The first slot that starts a cache line.
    first: usize,
    buckets: usize,
    age: u8,
}

impl TranspositionTable {
    const SMALLEST: usize = 1 << 16;
    const AGES: u8 = 16;

    /// Readies the table for a search that could fill `wanted` bytes. It is no larger than it must
    /// be, because a small table stays in the processor's cache and is quick to set up.
    pub(crate) fn prepare(&mut self, wanted: usize, limit: usize) {
        let limit = limit.max(Self::SMALLEST);
        let bytes =
            wanted.checked_next_power_of_two().unwrap_or(limit).clamp(Self::SMALLEST, limit);
        let current = self.buckets * size_of::<Bucket>();
        if current > limit || current <= bytes / 2 {
            *self = Self::default();
            *self = Self::allocate(bytes);
        }
        self.age = (self.age + 1) % Self::AGES;
    }

    /// Takes less if the system refuses. Pages arrive zeroed when first touched, so this is quick.
    fn allocate(bytes: usize) -> Self {
        let buckets = bytes / size_of::<Bucket>();
        let Ok(slots) = bytemuck::try_zeroed_slice_box::<Slot>(4 * (buckets + 1)) else {
            return Self::allocate(bytes / 2);
        };
        ask_for_huge_pages(&slots);
        let first = slots.as_ptr().addr().wrapping_neg() % size_of::<Bucket>() / size_of::<Slot>();
        Self { slots, first, buckets, age: 0 }
    }

    fn bucket(&self, key: Key) -> &[Slot] {
        let index = ((u128::from(key.bits()) * self.buckets as u128) >> 64) as usize;
        &self.slots[self.first + 4 * index..][..4]
    }

    /// Starts fetching a position's bucket, so that it arrives while the move is made.
    #[inline]
    #[allow(unsafe_code)]
    pub(super) fn prefetch(&self, key: Key) {
        let _address = self.bucket(key).as_ptr();
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_address.cast());
        }
    }

    /// The entry for a position that is `ply` moves from the root.
    #[inline]
    pub(super) fn probe(&self, key: Key, ply: usize) -> Option<Entry> {
        let (_, bits) =
            self.bucket(key).iter().map(read).find(|&(found, _)| found == key.bits())?;
        let entry = Entry::unpack(bits)?;
        Some(Entry { score: entry.score.rebased(-(ply as i32)), ..entry })
    }

    #[inline]
    pub(super) fn store(&self, key: Key, ply: usize, mut entry: Entry) {
        let worth = |slot: &&Slot| match read(slot) {
            (found, _) if found == key.bits() => i32::MIN,
            (_, bits) => {
                let age = self.age.wrapping_sub((bits >> 60) as u8) % Self::AGES;
                Entry::depth(bits).0 - Depth::plies(4 * i32::from(age)).0
            }
        };
        let slot = self.bucket(key).iter().min_by_key(worth).expect("a bucket has slots");
        if let (found, bits) = read(slot)
            && found == key.bits()
            && let Some(old) = Entry::unpack(bits)
        {
            let says_more = entry.bound == Bound::Exact || entry.is_proof();
            if !says_more && (old.is_proof() || old.depth > entry.depth + Depth::plies(3)) {
                return;
            }
            entry.best = entry.best.or(old.best);
        }
        entry.score = entry.score.rebased(ply as i32);
        let bits = entry.pack() | u64::from(self.age) << 60;
        slot[0].store(key.bits() ^ bits, Relaxed);
        slot[1].store(bits, Relaxed);
    }
}

fn read(slot: &Slot) -> (u64, u64) {
    let bits = slot[1].load(Relaxed);
    (slot[0].load(Relaxed) ^ bits, bits)
}

impl Entry {
    const DEEPEST: i32 = (1 << 14) - 1;

    /// Whether it shows a forced win or loss, which holds at any depth.
    pub(super) fn is_proof(&self) -> bool {
        self.score.is_win() && self.bound != Bound::AtMost
            || self.score.is_loss() && self.bound != Bound::AtLeast
    }

    /// Whether the score is a valid result for a search that compares it with `beta`.
    pub(super) fn decides(&self, beta: Score) -> bool {
        self.bound != if self.score >= beta { Bound::AtMost } else { Bound::AtLeast }
    }

    fn pack(self) -> u64 {
        let best = self.best.map_or(Point::COUNT, Point::index) as u64;
        u64::from(self.score.to_bits() as u16)
            | u64::from(self.estimate.to_bits() as u16) << 16
            | (self.depth.0.clamp(0, Self::DEEPEST) as u64) << 32
            | (self.bound as u64) << 46
            | best << 48
    }

    fn depth(bits: u64) -> Depth {
        Depth((bits >> 32) as i32 & Self::DEEPEST)
    }

    fn unpack(bits: u64) -> Option<Self> {
        let best = (bits >> 48) as usize % (2 * Point::COUNT);
        let bounds = [None, Some(Bound::AtMost), Some(Bound::AtLeast), Some(Bound::Exact)];
        Some(Self {
            best: (best < Point::COUNT).then_some(Point::from_index(best)),
            score: Score::from_bits(bits as i16),
            bound: bounds[(bits >> 46) as usize % 4]?,
            depth: Self::depth(bits),
            estimate: Score::from_bits((bits >> 16) as i16),
        })
    }
}

/// Random probes of small pages miss the address cache nearly every time.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn ask_for_huge_pages(slots: &[Slot]) {
    const HUGE_PAGE: usize = 2 << 20;
    let skipped = slots.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
    if let Some(length) = size_of_val(slots).checked_sub(skipped) {
        let start = slots.as_ptr().wrapping_byte_add(skipped).cast_mut().cast();
        // SAFETY: the range lies inside `slots`, and this advice changes no contents.
        unsafe { libc::madvise(start, length / HUGE_PAGE * HUGE_PAGE, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages(_: &[Slot]) {}
