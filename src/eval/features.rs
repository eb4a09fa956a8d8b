//! What the evaluation sees of a position. The engine and the trainer both look through this.

use crate::board::{Change, Content, Grid, Position, ShapePair, Situation, Threat};
use crate::types::{Color, Direction, Point, Size};

/// Every cell that differs from the empty board's, as a change from that.
///
/// Scoring only the difference makes empty areas count for nothing, so one set of weights serves
/// every board size.
#[inline(always)]
pub(crate) fn changes_from_empty(position: &Position, empty: &Position) -> Vec<Change> {
    let size = position.size();
    let mut changes = Vec::with_capacity(size.area());
    for y in 0..size.height() {
        for x in 0..size.width() {
            let point = Point::at(x, y);
            let contents = [Content::Empty.bits(), position.content(point).bits()];
            let cells = [empty.cell(point), position.cell(point)];
            let differs = (contents[0] != contents[1]) | (cells[0] != cells[1]);
            if differs && contents[1] != Content::Wall.bits() {
                changes.push(Change { point, contents, cells });
            }
        }
    }
    changes
}

/// The empty board of a position's rule and size.
pub(crate) fn empty_board(position: &Position) -> Position {
    Position::new(&Grid::new(position.rule(), position.size()), Color::Black, [None; 2])
}

/// Straight or diagonal, by what stands on the cell, by both colours' shapes.
pub(crate) const TOKENS: usize = 2 * Content::ALL.len() * ShapePair::COUNT;

/// The network's input for one line through one cell.
#[inline(always)]
pub(crate) fn token(direction: Direction, content: u8, pair: ShapePair) -> usize {
    let diagonal = direction as usize / 2;
    (diagonal * Content::ALL.len() + usize::from(content % 4)) * ShapePair::COUNT + pair.index()
}

/// The token that the same line would have if the colours changed places.
#[inline(always)]
pub(crate) fn swap_colors(token: usize) -> usize {
    let (line, pair) = (token / ShapePair::COUNT, token % ShapePair::COUNT);
    // The two colours' stones differ by swapping their two bits, as the shapes do their four.
    let line = line & !3 | line << 1 & 2 | line >> 1 & 1;
    line * ShapePair::COUNT + usize::from((pair as u8).rotate_left(4))
}

/// The board cut into tiles of 5x5 cells, and those gathered into overlapping blocks of 2x2.
#[derive(Clone, Copy)]
pub(crate) struct Tiling {
    columns: usize,
    rows: usize,
}

impl Tiling {
    const SIDE: usize = 5;

    pub(crate) fn new(size: Size) -> Self {
        let tiles = |side: usize| side.div_ceil(Self::SIDE);
        Self { columns: tiles(size.width()), rows: tiles(size.height()) }
    }

    pub(crate) fn tiles(self) -> usize {
        self.columns * self.rows
    }

    #[inline(always)]
    pub(crate) fn tile(self, point: Point) -> usize {
        point.y() / Self::SIDE * self.columns + point.x() / Self::SIDE
    }

    /// The four tiles of each block.
    pub(crate) fn blocks(self) -> Vec<[usize; 4]> {
        let Self { columns, rows } = self;
        let corners = (0..rows - 1).flat_map(|y| (0..columns - 1).map(move |x| y * columns + x));
        corners.map(|first| [first, first + 1, first + columns, first + columns + 1]).collect()
    }
}

const HELD_THREATS: [Threat; 5] =
    [Threat::DoubleThree, Threat::Four, Threat::FourPlus, Threat::FourThree, Threat::OpenFour];
pub(crate) const THREAT_MIXES: usize = 1 << (2 * HELD_THREATS.len());

/// Which kinds of threat each side holds somewhere, the mover first.
#[inline(always)]
pub(crate) fn threat_mix(position: &Position) -> usize {
    let held = |color| {
        HELD_THREATS.iter().fold(0, |bits, &t| bits << 1 | usize::from(position.has(color, t)))
    };
    held(position.to_move()) << HELD_THREATS.len() | held(!position.to_move())
}

pub(crate) const POLICIES: usize = 3;

/// Which of the policy's tables serves a situation. Facing a five there is nothing to learn.
pub(crate) fn policy_index(situation: Situation) -> usize {
    (situation as usize).min(POLICIES - 1)
}

const FAR: usize = 7;
pub(crate) const BEARINGS: usize = (FAR + 1) * (FAR + 1);

/// Where `point` lies from `origin`, as a place on a board that wraps around.
#[inline(always)]
pub(crate) fn displacement(point: Point, origin: Point) -> Point {
    Point::from_index(point.index().wrapping_sub(origin.index()))
}

/// A [`displacement`] up to turning and mirroring; all far ones are alike.
pub(crate) fn bearing(displacement: Point) -> usize {
    let middle = Point::at(Size::MAX / 2, Size::MAX / 2);
    let point = Point::from_index(displacement.index() + middle.index());
    let (dx, dy) = (point.x().abs_diff(middle.x()), point.y().abs_diff(middle.y()));
    if dx.max(dy) > FAR { BEARINGS - 1 } else { dx.max(dy) * (FAR + 1) + dx.min(dy) }
}
