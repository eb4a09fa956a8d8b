//! The rules, written to be read: a plain grid, scanned afresh for every question.
//!
//! Games are judged by this, and the fast [`Position`](super::Position) is tested against it.

use std::fmt;

use crate::types::{Color, Direction, Foul, Point, PointMap, Rule, Size};

/// What stands on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Empty,
    Stone(Color),
    /// Beyond the edge, or a dead cell of the continuous game.
    Wall,
}

impl Content {
    pub(crate) const ALL: [Self; 4] =
        [Self::Empty, Self::Stone(Color::Black), Self::Stone(Color::White), Self::Wall];

    /// Its place in [`Content::ALL`], which is how the fast board stores it.
    pub(crate) const fn bits(self) -> u8 {
        match self {
            Self::Empty => 0,
            Self::Stone(color) => 1 + color as u8,
            Self::Wall => 3,
        }
    }
}

const BLACK: Content = Content::Stone(Color::Black);

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Grid {
    rule: Rule,
    size: Size,
    contents: PointMap<Content>,
}

/// An unbroken row through a point, by the steps from that point to the cell beyond each end.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Row {
    before: isize,
    after: isize,
}

impl Row {
    fn length(self) -> usize {
        (self.after - self.before - 1) as usize
    }
}

impl Grid {
    pub(crate) fn new(rule: Rule, size: Size) -> Self {
        let mut contents = PointMap::filled(Content::Wall);
        size.points().for_each(|point| contents[point] = Content::Empty);
        Self { rule, size, contents }
    }

    pub(crate) fn rule(&self) -> Rule {
        self.rule
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn get(&self, point: Point) -> Content {
        self.contents[point]
    }

    pub(crate) fn set(&mut self, point: Point, content: Content) {
        debug_assert!(self.size.contains(point));
        self.contents[point] = content;
    }

    pub(crate) fn empty_points(&self) -> impl Iterator<Item = Point> + Clone {
        self.size.points().filter(|&point| self.get(point) == Content::Empty)
    }

    /// Whether a stone of `color` on `point`, whatever is there now, is part of a winning row.
    pub(crate) fn wins(&self, point: Point, color: Color) -> bool {
        Direction::ALL.into_iter().any(|direction| self.wins_along(point, direction, color))
    }

    /// The points of the row that [`Grid::wins`] finds.
    pub(crate) fn winning_row(&self, point: Point, color: Color) -> Option<Vec<Point>> {
        let direction = Direction::ALL.into_iter().find(|&d| self.wins_along(point, d, color))?;
        let row = self.row(point, direction, color);
        Some((row.before + 1..row.after).map(|steps| point.shifted(direction, steps)).collect())
    }

    /// The foul that `color` would commit on an empty point.
    pub(crate) fn foul(&self, point: Point, color: Color) -> Option<Foul> {
        if self.rule.has_fouls(color) { self.clone().black_foul(point) } else { None }
    }

    fn along(&self, point: Point, direction: Direction, steps: isize) -> Content {
        self.size.step(point, direction, steps).map_or(Content::Wall, |point| self.get(point))
    }

    fn row(&self, point: Point, direction: Direction, color: Color) -> Row {
        let end = |sign: isize| {
            let mut steps = sign;
            while self.along(point, direction, steps) == Content::Stone(color) {
                steps += sign;
            }
            steps
        };
        Row { before: end(-1), after: end(1) }
    }

    fn wins_along(&self, point: Point, direction: Direction, color: Color) -> bool {
        let row = self.row(point, direction, color);
        let closed = |end| self.along(point, direction, end) == Content::Stone(!color);
        self.rule.wins(color, row.length(), closed(row.before) && closed(row.after))
    }

    fn black_foul(&mut self, point: Point) -> Option<Foul> {
        if self.wins(point, Color::Black) {
            return None;
        }
        let lines = Direction::ALL.into_iter();
        self.with_black(point, |grid| {
            if lines.clone().any(|line| grid.row(point, line, Color::Black).length() > 5) {
                Some(Foul::Overline)
            } else if lines.clone().map(|line| grid.fours(point, line)).sum::<usize>() > 1 {
                Some(Foul::DoubleFour)
            } else if lines.filter(|&line| grid.is_three(point, line)).count() > 1 {
                Some(Foul::DoubleThree)
            } else {
                None
            }
        })
    }

    /// The empty points at the ends of Black's row through `point`: only they can lengthen it.
    fn open_ends(&self, point: Point, direction: Direction) -> [Option<Point>; 2] {
        let row = self.row(point, direction, Color::Black);
        [row.before, row.after].map(|end| {
            self.size.step(point, direction, end).filter(|&end| self.get(end) == Content::Empty)
        })
    }

    fn five_points(&self, point: Point, direction: Direction) -> usize {
        let ends = self.open_ends(point, direction).into_iter().flatten();
        ends.filter(|&end| self.wins_along(end, direction, Color::Black)).count()
    }

    fn is_open_four(&self, point: Point, direction: Direction) -> bool {
        self.row(point, direction, Color::Black).length() == 4
            && self.five_points(point, direction) == 2
    }

    /// An open four counts once, but one line can hold two fours, as in `X.XXX.X`.
    fn fours(&self, point: Point, direction: Direction) -> usize {
        if self.is_open_four(point, direction) { 1 } else { self.five_points(point, direction) }
    }

    /// A three needs a move that makes it an open four, and that is neither a five nor a foul.
    fn is_three(&mut self, point: Point, direction: Direction) -> bool {
        self.open_ends(point, direction).into_iter().flatten().any(|end| {
            self.with_black(end, |grid| grid.is_open_four(point, direction))
                && !self.wins(end, Color::Black)
                && self.black_foul(end).is_none()
        })
    }

    fn with_black<T>(&mut self, point: Point, ask: impl FnOnce(&mut Self) -> T) -> T {
        self.set(point, BLACK);
        let answer = ask(self);
        self.set(point, Content::Empty);
        answer
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rule, self.size)?;
        self.size.points().try_for_each(|point| {
            let gap = if point.x() == 0 { '\n' } else { ' ' };
            write!(f, "{gap}{}", ['.', 'X', 'O', '#'][usize::from(self.get(point).bits())])
        })
    }
}
