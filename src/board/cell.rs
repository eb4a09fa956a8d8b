//! What the position knows about one point.

use super::{Code, Shape};
use crate::types::{Color, Direction, Point};

/// Both colours' shapes along one line, in a byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ShapePair(u8);

impl ShapePair {
    pub(crate) const COUNT: usize = 256;

    pub(crate) fn new([black, white]: [Shape; 2]) -> Self {
        Self(black as u8 | (white as u8) << 4)
    }

    pub(crate) fn shape(self, color: Color) -> Shape {
        Shape::ALL[usize::from(self.0 >> (4 * color as u8) & 15)]
    }

    /// The bits in which two pairs differ.
    pub(super) fn flips_to(self, other: Self) -> u8 {
        self.0 ^ other.0
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// The shapes through a point on its four lines. They ignore what stands on the point itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shapes(u32);

impl Shapes {
    pub(crate) fn along(self, direction: Direction) -> ShapePair {
        ShapePair((self.0 >> (8 * direction as u32)) as u8)
    }

    pub(crate) fn of(self, color: Color) -> [Shape; 4] {
        Direction::ALL.map(|direction| self.along(direction).shape(color))
    }

    pub(super) fn with(self, direction: Direction, pair: ShapePair) -> Self {
        self.toggled(u32::from(self.along(direction).flips_to(pair)) << (8 * direction as u32))
    }

    pub(super) fn toggled(self, difference: u32) -> Self {
        Self(self.0 ^ difference)
    }

    /// One colour's shapes, four bits each, in some order.
    pub(super) fn packed(self, color: Color) -> [u8; 2] {
        let own = self.0 >> (4 * color as u32) & 0x0f0f_0f0f;
        ((own | own >> 12) as u16).to_le_bytes()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(8))]
pub(crate) struct Cell {
    pub(crate) shapes: Shapes,
    /// Each colour's code; [`Code::NOTHING`] unless the point is empty.
    pub(crate) codes: [Code; 2],
}

const _: () = assert!(size_of::<Cell>() == 8);

impl Cell {
    pub(super) const WALL: Self = Self { shapes: Shapes(0), codes: [Code::NOTHING; 2] };

    #[inline(always)]
    pub(super) fn holds_threat(self) -> bool {
        let [black, white] = self.codes;
        black.threat_difference(Code::NOTHING) | white.threat_difference(Code::NOTHING) != 0
    }
}

/// One entry of the log from which moves are undone and the evaluation catches up.
/// Each pair is what was there before the move, then after it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Change {
    pub(crate) point: Point,
    /// What stands on the point, as [`Content::bits`](super::Content::bits).
    pub(crate) contents: [u8; 2],
    pub(crate) cells: [Cell; 2],
}

impl Change {
    #[inline(always)]
    pub(super) fn alters_threats(&self) -> bool {
        let [before, after] = [self.cells[0].codes, self.cells[1].codes];
        before[0].threat_difference(after[0]) | before[1].threat_difference(after[1]) != 0
    }
}
