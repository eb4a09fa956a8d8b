//! What a cell sees along a line, and whose sight a stone changes.

use super::lines::MAX_REACH;
use super::{Position, ShapePair};
use crate::types::{Direction, Point};

/// The cells on one side of a point along a line are an *arm*, of this length.
pub(crate) const ARM: usize = 4;
/// A stone has two on each line: the one before it, then the one after it.
pub(super) const ARMS: usize = 2 * Direction::ALL.len();
/// A *rank* is one cell of each arm.
pub(super) const RANKS: usize = MAX_REACH as usize;
/// The most cells whose sight one stone can change, besides its own.
pub(crate) const MOST_NEIGHBOURS: usize = ARMS * RANKS;

/// Something for each cell within reach of a stone, by rank and arm.
pub(super) type Slots<T = u32> = [[T; ARMS]; RANKS];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sight {
    /// What stands on the cell itself, as [`Content::bits`](super::Content::bits).
    pub(crate) content: u8,
    pub(crate) shapes: ShapePair,
    /// As [`Position::arms`].
    pub(crate) arms: [u8; 2],
}

/// A cell that a new stone came in sight of. Each pair is from before the stone, then after it.
pub(crate) struct Neighbour {
    pub(crate) point: Point,
    pub(crate) content: u8,
    pub(crate) line: Direction,
    pub(crate) shapes: [ShapePair; 2],
    /// Which of its arms points to the stone, and what stands on that.
    pub(crate) side: usize,
    pub(crate) arm: [u8; 2],
}

/// The cells within reach of a new stone, as [`StaleCells`](super::stale::StaleCells) found them.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Neighbourhood {
    /// Each [`Point::index`]. Off the board it wraps around, but there the content is a wall.
    pub(super) points: Slots,
    pub(super) contents: Slots,
    /// The bytes of [`Neighbour::shapes`], then those of [`Neighbour::arm`].
    pub(super) sights: Slots<[u8; 4]>,
    /// A bit for each slot whose sight has changed.
    pub(super) changed: u64,
    /// The stone's own, by line.
    pub(super) arms: [[u8; 2]; 4],
}

/// The line of one of a stone's arms.
#[inline(always)]
pub(super) fn line_of(arm: usize) -> Direction {
    Direction::ALL[arm / 2]
}

impl Position {
    #[inline(always)]
    pub(crate) fn sight(&self, point: Point, line: Direction) -> Sight {
        let window = self.lines.window(point, line);
        Sight {
            content: window.get(0),
            shapes: self.cell(point).shapes.along(line),
            arms: window.arms(),
        }
    }

    /// The [arms](Self::arms) of the stone that led to `ply`, when it was played.
    #[inline(always)]
    pub(crate) fn arms_at(&self, ply: usize, line: Direction) -> [u8; 2] {
        self.neighbourhood_at(ply).arms[line as usize]
    }

    /// Visits each other cell whose sight was changed by the stone that led to `ply`.
    #[inline(always)]
    pub(crate) fn for_each_neighbour(&self, ply: usize, mut visit: impl FnMut(Neighbour)) {
        let around = self.neighbourhood_at(ply);
        let mut slots = around.changed;
        while slots != 0 {
            let slot = slots.trailing_zeros() as usize;
            slots &= slots - 1;
            let [shapes @ .., before, after] = &around.sights.as_flattened()[slot];
            visit(Neighbour {
                point: Point::from_index(around.points.as_flattened()[slot] as usize),
                content: around.contents.as_flattened()[slot] as u8,
                line: line_of(slot % ARMS),
                shapes: shapes.map(ShapePair),
                side: 1 - slot % 2,
                arm: [*before, *after],
            });
        }
    }
}
