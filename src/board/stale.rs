//! Finds the cells whose shapes a new stone has outdated. This is the engine's hottest loop.

use super::lines::{Lines, MAX_REACH};
use super::patterns::Patterns;
use super::{Cell, Content};
use crate::types::{Direction, Point, PointMap};

/// Slots for one line's cells: a power of two, with room for the longest reach each way.
const SLOTS: usize = 16;

pub(super) struct StaleCells {
    stone: Point,
    /// For each cell in reach, what stands there and the bits of its shapes that must flip.
    slots: [[u8; 2]; 4 * SLOTS],
    /// The slots that need anything done.
    mask: u64,
}

/// The steps from the stone to the cell in a slot: -1, 1, -2, 2 and so on.
const fn steps(slot: usize) -> isize {
    let distance = (slot % SLOTS / 2 + 1) as isize;
    if slot.is_multiple_of(2) { -distance } else { distance }
}

/// For each slot, the cell's index less the stone's.
const OFFSETS: [u16; 4 * SLOTS] = {
    let (mut offsets, mut slot) = ([0; 4 * SLOTS], 0);
    while slot < offsets.len() {
        offsets[slot] =
            Point::at(0, 0).shifted(Direction::ALL[slot / SLOTS], steps(slot)).index() as u16;
        slot += 1;
    }
    offsets
};

impl StaleCells {
    /// `lines` has the new stone, and `cells` does not yet know of it.
    #[inline(always)]
    pub(super) fn find(
        patterns: &Patterns,
        lines: &Lines,
        cells: &PointMap<Cell>,
        stone: Point,
    ) -> Self {
        let mut stale = Self { stone, slots: [[0; 2]; _], mask: 0 };
        // With the reach and the direction constant, the loops unroll into straight code.
        macro_rules! scan_lines {
            ($reach:expr) => {{
                stale.scan::<{ $reach }>(patterns, lines, cells, Direction::Across);
                stale.scan::<{ $reach }>(patterns, lines, cells, Direction::Down);
                stale.scan::<{ $reach }>(patterns, lines, cells, Direction::Falling);
                stale.scan::<{ $reach }>(patterns, lines, cells, Direction::Rising);
            }};
        }
        if patterns.reach == MAX_REACH {
            scan_lines!(MAX_REACH)
        } else {
            scan_lines!(MAX_REACH - 1)
        }
        stale
    }

    #[inline(always)]
    fn scan<const REACH: isize>(
        &mut self,
        patterns: &Patterns,
        lines: &Lines,
        cells: &PointMap<Cell>,
        direction: Direction,
    ) {
        let (pairs, window) =
            (&patterns.pairs[..1 << (4 * REACH)], lines.window(self.stone, direction));
        for place in 0..2 * REACH as usize {
            let (slot, steps) = (direction as usize * SLOTS + place, steps(place));
            let known = cells[self.stone.shifted(direction, steps)].shapes.along(direction);
            let (content, flips) =
                (window.get(steps), known.flips_to(pairs[window.key(steps, REACH)]));
            self.slots[slot] = [content, flips];
            self.mask |= u64::from((flips != 0) & (content != Content::Wall.bits())) << slot;
        }
    }

    /// Each stale cell, what stands on it, and the bits to toggle in its shapes.
    #[inline(always)]
    pub(super) fn iter(&self) -> impl Iterator<Item = (Point, u8, u32)> {
        let mut mask = self.mask;
        (0..mask.count_ones()).map(move |_| {
            let slot = mask.trailing_zeros() as usize % (4 * SLOTS);
            mask &= mask - 1;
            let [content, flips] = self.slots[slot];
            let point = Point::from_index(self.stone.index() + usize::from(OFFSETS[slot]));
            (point, content, u32::from(flips) << (slot / SLOTS * 8))
        })
    }
}
