//! The stones as bitboards: sixteen bytes for every row, column and diagonal, two bits to a cell.

use std::num::NonZero;

use super::{ARM, Content, Grid};
use crate::types::{Color, Direction, Point, Size};

/// The furthest that any rule looks from a stone: the cell that ends a five.
pub(super) const MAX_REACH: isize = 5;
/// Walls before a line's first cell, so that each neighbour of a stone has a whole window.
const PADDING: isize = 2 * MAX_REACH;
const LINES: usize = 2 * Size::MAX;

/// A window is read from the byte where it starts, as WebAssembly is slow to shift 128 bits.
#[derive(Clone, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Lines([[[u8; 16]; LINES]; 4]);

impl Lines {
    pub(super) fn new(grid: &Grid) -> Self {
        let mut lines = Self([[[u8::MAX; 16]; LINES]; 4]);
        for point in grid.size().points() {
            lines.toggle(point, Content::Wall);
            lines.toggle(point, grid.get(point));
        }
        lines
    }

    /// Puts `content` on an empty point, or takes it off again.
    #[inline(always)]
    pub(super) fn toggle(&mut self, point: Point, content: Content) {
        for direction in Direction::ALL {
            let (line, cell) = Self::locate(point, direction);
            let bytes = &mut self.0[direction as usize][line][cell / 4..][..8];
            let bits = u64::from(content.bits()) << (2 * (PADDING as usize + cell % 4));
            bytes.copy_from_slice(&(word(bytes) ^ bits).to_le_bytes());
        }
    }

    #[inline]
    pub(super) fn window(&self, point: Point, direction: Direction) -> Window {
        let (line, cell) = Self::locate(point, direction);
        Window(word(&self.0[direction as usize][line][cell / 4..]) >> (2 * (cell % 4)))
    }

    /// Which line of a direction holds a point, and where on it.
    #[inline]
    fn locate(point: Point, direction: Direction) -> (usize, usize) {
        let (x, y) = (point.x(), point.y());
        match direction {
            Direction::Across => (y, x),
            Direction::Down => (x, y),
            Direction::Falling => (x + Size::MAX - y, x),
            Direction::Rising => (x + y, x),
        }
    }
}

#[inline(always)]
fn word(bytes: &[u8]) -> u64 {
    u64::from_le_bytes(*bytes.first_chunk().expect("a line has room for its last cell's window"))
}

/// The cells of one line around a centre, addressed by their steps from it.
#[derive(Clone, Copy)]
pub(super) struct Window(u64);

impl Window {
    /// What stands on a cell, as [`Content::bits`].
    #[inline]
    pub(super) fn get(self, steps: isize) -> u8 {
        (self.cells_from(steps) & 3) as u8
    }

    /// Sixteen cells, from the one at `steps` on. Those more than 18 past the centre mean nothing.
    #[inline]
    pub(super) fn cells_from(self, steps: isize) -> u32 {
        (self.0 >> (2 * (PADDING + steps))) as u32
    }

    #[inline]
    pub(super) fn is_empty(self, steps: isize) -> bool {
        self.get(steps) == Content::Empty.bits()
    }

    /// The empty cells within `reach` of the centre, but for that, in the order of the line.
    #[inline]
    pub(super) fn empty_steps(self, reach: isize) -> impl Iterator<Item = isize> {
        // A mask of them is quicker than a branch on each cell.
        let cells = self.cells_from(-reach);
        let low_bits = 0x5555_5555 & ((1 << (4 * reach + 2)) - 1) & !(1 << (2 * reach));
        let mut empty = !(cells | cells >> 1) & low_bits;
        std::iter::from_fn(move || {
            let bit = NonZero::new(empty)?.trailing_zeros();
            empty &= empty - 1;
            Some(bit as isize / 2 - reach)
        })
    }

    /// The same cells with a stone on one that was empty.
    #[inline]
    pub(super) fn with(self, steps: isize, color: Color) -> Self {
        Self(self.0 | u64::from(Content::Stone(color).bits()) << (2 * (PADDING + steps)))
    }

    #[inline(always)]
    pub(super) fn arms(self) -> [u8; 2] {
        [self.cells_from(-(ARM as isize)) as u8, self.cells_from(1) as u8]
    }

    /// The `reach` cells on each side of the cell at `steps`, without that cell, as a table index.
    #[inline]
    pub(super) fn key(self, steps: isize, reach: isize) -> usize {
        let cells = self.cells_from(steps - reach) as usize;
        let side = (1 << (2 * reach)) - 1;
        cells & side | cells >> 2 & side << (2 * reach)
    }
}
