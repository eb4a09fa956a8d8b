//! What the evaluation sees of a position. The engine and the trainer both look through this.

use std::sync::LazyLock;

use crate::board::{ARM, Change, Content, Grid, Position, ShapePair, Situation, Threat};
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

/// A token as it would be if the mover were Black.
#[inline(always)]
pub(crate) fn seen_by(mover: Color, token: usize) -> usize {
    [token, swap_colors(token)][mover]
}

/// Straight or diagonal, by both colours' shapes.
pub(crate) const LINE_TOKENS: usize = 2 * ShapePair::COUNT;

/// The policy head's input for one line through a move.
#[inline(always)]
pub(crate) fn line_token(direction: Direction, pair: ShapePair) -> usize {
    direction as usize / 2 * ShapePair::COUNT + pair.index()
}

/// A line's token as it would be if the mover were Black.
#[inline(always)]
pub(crate) fn line_seen_by(mover: Color, token: usize) -> usize {
    let (slant, pair) = (token / ShapePair::COUNT, token % ShapePair::COUNT);
    slant * ShapePair::COUNT + seen_by(mover, pair)
}

/// A step along an arm is known by what stands on each cell up to and including its own: nothing,
/// the mover's stone or the opponent's. One more stands for every step at or past a wall.
pub(crate) const ARM_STEPS: usize = 1 + 3 + 9 + 27 + 81;
pub(crate) const PAST_WALL: usize = 0;

/// The steps of an arm, nearest first: by mover, by arm, and by [`Position::arms`].
pub(crate) static STEPS: LazyLock<[[[[u8; ARM]; 256]; 2]; 2]> = LazyLock::new(|| {
    let table = |mover, order| std::array::from_fn(|arm| steps(mover, order, arm));
    Color::BOTH.map(|mover| [table(mover, [3, 2, 1, 0]), table(mover, [0, 1, 2, 3])])
});

fn steps(mover: Color, nearest_first: [usize; ARM], arm: usize) -> [u8; ARM] {
    let (mut steps, mut step) = ([PAST_WALL as u8; ARM], 0);
    for (distance, cell) in nearest_first.into_iter().enumerate() {
        let digit = match Content::ALL[arm >> (2 * cell) & 3] {
            Content::Empty => 1,
            Content::Stone(color) if color == mover => 2,
            Content::Stone(_) => 3,
            Content::Wall => break,
        };
        step = 3 * step + digit;
        steps[distance] = step;
    }
    steps
}

/// Inner tiles, those along an edge, and those in a corner.
pub(crate) const TILE_KINDS: usize = 3;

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

    /// The kind of each tile.
    pub(crate) fn kinds(self) -> impl Iterator<Item = usize> {
        let Self { columns, rows } = self;
        let edges = |at: usize, count: usize| usize::from(at == 0 || at == count - 1);
        (0..self.tiles()).map(move |at| edges(at % columns, columns) + edges(at / columns, rows))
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

/// Each [`displacement`] up to turning and mirroring; all far ones are alike.
pub(crate) static BEARING: LazyLock<[u8; Point::COUNT]> =
    LazyLock::new(|| std::array::from_fn(|i| bearing(Point::from_index(i)) as u8));

/// The bearing of a move that has no earlier one to lie near.
pub(crate) const FAR_BEARING: usize = BEARINGS - 1;

/// Where points lie from a position's last two moves.
pub(crate) struct Bearings {
    origins: [Option<Point>; 2],
    table: &'static [u8; Point::COUNT],
}

impl Bearings {
    #[inline(always)]
    pub(crate) fn new(position: &Position) -> Self {
        Self { origins: position.recent_moves(), table: &BEARING }
    }

    /// From the last move, or with an `age` of 1 from the one before.
    #[inline(always)]
    pub(crate) fn of(&self, point: Point, age: usize) -> Option<usize> {
        let bearing = self.table[displacement(point, self.origins[age]?).index()];
        Some(usize::from(bearing) % BEARINGS)
    }
}

fn bearing(displacement: Point) -> usize {
    let middle = Point::at(Size::MAX / 2, Size::MAX / 2);
    let point = Point::from_index(displacement.index() + middle.index());
    let (dx, dy) = (point.x().abs_diff(middle.x()), point.y().abs_diff(middle.y()));
    if dx.max(dy) > FAR { FAR_BEARING } else { dx.max(dy) * (FAR + 1) + dx.min(dy) }
}
