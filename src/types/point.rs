use std::fmt;
use std::ops::{Index, IndexMut};

/// A place for a stone: a 0-based column `x` and row `y`, counted from the top left.
///
/// It is written and parsed as in the protocol, `x,y`. Points order by row, then column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u16);

impl Point {
    /// The side of the largest board.
    pub(super) const SIDE: usize = 32;
    /// How many points the largest board has.
    pub(crate) const COUNT: usize = Self::SIDE * Self::SIDE;

    /// The point in column `x` and row `y`, or `None` if no board is that large.
    pub const fn new(x: usize, y: usize) -> Option<Self> {
        if x < Self::SIDE && y < Self::SIDE { Some(Self::at(x, y)) } else { None }
    }

    /// The column, from the left.
    pub const fn x(self) -> usize {
        self.index() % Self::SIDE
    }

    /// The row, from the top.
    pub const fn y(self) -> usize {
        self.index() / Self::SIDE
    }

    /// Like [`Point::new`], for coordinates known to be in range.
    pub(crate) const fn at(x: usize, y: usize) -> Self {
        debug_assert!(x < Self::SIDE && y < Self::SIDE);
        Self::from_index(y * Self::SIDE + x)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self((index % Self::COUNT) as u16)
    }

    pub(crate) const fn index(self) -> usize {
        // The remainder changes nothing, but spares every table its bounds check.
        self.0 as usize % Self::COUNT
    }

    /// The point `steps` along `direction`. It wraps around, so it means something only where the
    /// caller knows that the board goes on; `Size::step` checks.
    pub(crate) const fn shifted(self, direction: Direction, steps: isize) -> Self {
        Self::from_index(self.index().wrapping_add_signed(steps * direction.stride()))
    }

    /// How many king's moves apart two points are.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.x().abs_diff(other.x()).max(self.y().abs_diff(other.y()))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{},{}", self.x(), self.y()))
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// One of the four lines through a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Across,
    Down,
    /// Down and to the right.
    Falling,
    /// Up and to the right.
    Rising,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Across, Self::Down, Self::Falling, Self::Rising];

    /// The change of column and row in one step.
    pub(crate) const fn delta(self) -> (isize, isize) {
        [(1, 0), (0, 1), (1, 1), (1, -1)][self as usize]
    }

    /// The change of a point's index in one step.
    pub(crate) const fn stride(self) -> isize {
        let (columns, rows) = self.delta();
        columns + rows * Point::SIDE as isize
    }
}

/// A value for every point of the largest board.
#[derive(Clone, Debug, PartialEq, Eq, bytemuck::Zeroable)]
pub(crate) struct PointMap<T>([T; Point::COUNT]);

impl<T: Copy> PointMap<T> {
    pub(crate) const fn filled(value: T) -> Self {
        Self([value; Point::COUNT])
    }
}

impl<T> Index<Point> for PointMap<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.0[point.index()]
    }
}

impl<T> IndexMut<Point> for PointMap<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.0[point.index()]
    }
}
