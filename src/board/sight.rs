//! What a cell sees along a line, and whose sight a stone changes.

use super::lines::{MAX_REACH, Window};
use super::patterns::Patterns;
use super::{Content, Position, ShapePair};
use crate::types::{Direction, Point};

/// The cells on one side of a point along a line are an *arm*, of this length.
pub(crate) const ARM: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sight {
    /// What stands on the cell itself, as [`Content::bits`].
    pub(crate) content: u8,
    pub(crate) shapes: ShapePair,
    /// As [`Position::arms`].
    pub(crate) arms: [u8; 2],
}

/// A cell's sight before a stone was played on its line, and after.
pub(crate) struct Neighbour {
    pub(crate) point: Point,
    pub(crate) line: Direction,
    /// Which of its arms points to the stone.
    pub(crate) side: usize,
    pub(crate) sights: [Sight; 2],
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
        self.windows_at(ply)[line as usize].arms()
    }

    /// Visits each other cell whose sight was changed by the `stone` that led to `ply`.
    #[inline(always)]
    pub(crate) fn for_each_neighbour(
        &self,
        ply: usize,
        stone: Point,
        visit: impl FnMut(Neighbour),
    ) {
        // With the reach constant, so are the shifts, and no key needs a bounds check.
        if self.patterns.reach == MAX_REACH {
            scan::<MAX_REACH>(self.patterns, self.windows_at(ply), stone, visit);
        } else {
            scan::<{ MAX_REACH - 1 }>(self.patterns, self.windows_at(ply), stone, visit);
        }
    }
}

#[inline(always)]
fn scan<const REACH: isize>(
    patterns: &Patterns,
    windows: &[Window; 4],
    stone: Point,
    mut visit: impl FnMut(Neighbour),
) {
    let table = &patterns.pairs[..1 << (4 * REACH)];
    for line in Direction::ALL {
        scan_arm::<REACH, -1>(table, windows[line as usize], stone, line, &mut visit);
        scan_arm::<REACH, 1>(table, windows[line as usize], stone, line, &mut visit);
    }
}

#[inline(always)]
fn scan_arm<const REACH: isize, const STEP: isize>(
    table: &[ShapePair],
    window: Window,
    mut point: Point,
    line: Direction,
    visit: &mut impl FnMut(Neighbour),
) {
    let mut windows = [window.without_centre(), window];
    for passed in 0..REACH {
        (point, windows) = (point.shifted(line, STEP), windows.map(|it| it.shifted(STEP)));
        let content = windows[0].get(0);
        if content == Content::Wall.bits() {
            break;
        }
        let sight =
            |it: Window| Sight { content, shapes: table[it.key(0, REACH)], arms: it.arms() };
        let sights = [sight(windows[0]), sight(windows[1])];
        if passed < ARM as isize || sights[0].shapes != sights[1].shapes {
            visit(Neighbour { point, line, side: usize::from(STEP < 0), sights });
        }
    }
}
