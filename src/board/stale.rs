//! Finds the cells whose shapes a new stone has outdated. This is the engine's hottest loop.
//!
//! The cells on one side of the stone along one line are an *arm*. An arm is handled whole, with a
//! byte of a word for each cell, so that nothing branches on what was just looked up.

use super::Cell;
use super::lines::{Lines, MAX_REACH};
use super::patterns::Patterns;
use crate::types::{Direction, Point, PointMap};

const ARMS: usize = 8;
/// A slot for each byte of each arm.
const SLOTS: usize = 8 * ARMS;
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

pub(super) struct StaleCells {
    stone: Point,
    /// For each slot, what stands on the cell.
    contents: [[u8; 8]; ARMS],
    /// For each slot, the bits of the cell's shapes that must flip.
    flips: [[u8; 8]; ARMS],
    /// The slots that need anything done.
    mask: u64,
}

/// The steps from the stone to the cell in a slot. Bytes follow the line's direction, and both
/// arms of a line leave room for the longest reach.
const fn steps(slot: usize) -> isize {
    let byte = (slot % 8) as isize;
    if (slot / 8).is_multiple_of(2) { byte - MAX_REACH } else { byte + 1 }
}

/// For each slot, the cell's index less the stone's.
const OFFSETS: [u16; SLOTS] = {
    let (mut offsets, mut slot) = ([0; SLOTS], 0);
    while slot < SLOTS {
        offsets[slot] =
            Point::at(0, 0).shifted(Direction::ALL[slot / 16], steps(slot)).index() as u16;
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
        let mut stale = Self { stone, contents: [[0; 8]; _], flips: [[0; 8]; _], mask: 0 };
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
        for side in 0..2 {
            let (arm, mut flips) = (2 * direction as usize + side, 0);
            for byte in 0..MAX_REACH as usize {
                let steps = steps(8 * side + byte);
                if steps.abs() <= REACH {
                    let known = cells[self.stone.shifted(direction, steps)].shapes.along(direction);
                    let current = pairs[window.key(steps, REACH)];
                    flips |= u64::from(known.flips_to(current)) << (8 * byte);
                }
            }
            let contents = window.spread(steps(8 * side));
            let walls = contents & contents >> 1;
            (self.contents[arm], self.flips[arm]) = (contents.to_le_bytes(), flips.to_le_bytes());
            self.mask |= gather(non_zero(flips) & !walls) << (8 * arm);
        }
    }

    /// Each stale cell, what stands on it, and the bits to toggle in its shapes.
    #[inline(always)]
    pub(super) fn iter(&self) -> impl Iterator<Item = (Point, u8, u32)> {
        let mut mask = self.mask;
        (0..mask.count_ones()).map(move |_| {
            let slot = mask.trailing_zeros() as usize % SLOTS;
            mask &= mask - 1;
            let point = Point::from_index(self.stone.index() + usize::from(OFFSETS[slot]));
            let flips = u32::from(self.flips.as_flattened()[slot]) << (slot / 16 * 8);
            (point, self.contents.as_flattened()[slot], flips)
        })
    }
}

/// Each byte becomes 1, unless it is 0.
#[inline(always)]
fn non_zero(bytes: u64) -> u64 {
    const SEVEN_BITS: u64 = 0x7f * LOW_BITS;
    (((bytes & SEVEN_BITS) + SEVEN_BITS) | bytes) >> 7 & LOW_BITS
}

/// Eight bytes that are each 0 or 1, as eight bits.
#[inline(always)]
fn gather(bytes: u64) -> u64 {
    bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56
}
