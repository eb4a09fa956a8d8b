//! Renju's ban, from the pattern tables. Shapes find the suspects; recursion tries their threes.

use super::lines::Window;
use super::{Position, Shape};
use crate::types::{Color, Direction, Point};

/// A stone imagined on the board, and those imagined before it.
#[derive(Clone, Copy)]
pub(super) struct Imagined<'a> {
    pub(super) point: Point,
    pub(super) color: Color,
    pub(super) earlier: Option<&'a Imagined<'a>>,
}

impl Position {
    /// Whether an empty point is forbidden to `color`.
    #[inline]
    pub(crate) fn is_forbidden(&self, point: Point, color: Color) -> bool {
        self.code(point, color).is_suspect() && self.is_foul(point, None)
    }

    fn is_foul(&self, point: Point, imagined: Option<&Imagined>) -> bool {
        let shapes = self.black_shapes(point, imagined);
        let threes = Direction::ALL.into_iter().filter(|&d| shapes[d as usize].is_open_three());
        let real = |&direction: &Direction| self.is_real_three(point, direction, imagined);
        !shapes.contains(&Shape::Five)
            && (shapes.contains(&Shape::Foul)
                || shapes.iter().filter(|shape| shape.is_four()).count() > 1
                || threes.clone().count() > 1 && threes.filter(real).count() > 1)
    }

    /// Whether Black's three at `point` can become an open four by a move that is neither a five
    /// nor a foul.
    pub(super) fn is_real_three(
        &self,
        point: Point,
        direction: Direction,
        earlier: Option<&Imagined>,
    ) -> bool {
        let window = self.imagined_window(point, direction, earlier);
        let stone = Imagined { point, color: Color::Black, earlier };
        self.patterns.empty_steps(window).any(|steps| {
            let next = point.shifted(direction, steps);
            self.black_shape(window.with(steps, Color::Black)) == Shape::OpenFour
                && !self.black_shapes(next, Some(&stone)).contains(&Shape::Five)
                && !self.is_foul(next, Some(&stone))
        })
    }

    fn black_shape(&self, window: Window) -> Shape {
        self.patterns.pair(window).shape(Color::Black)
    }

    fn black_shapes(&self, point: Point, imagined: Option<&Imagined>) -> [Shape; 4] {
        Direction::ALL.map(|line| self.black_shape(self.imagined_window(point, line, imagined)))
    }

    fn imagined_window(&self, point: Point, line: Direction, last: Option<&Imagined>) -> Window {
        let stones = std::iter::successors(last, |stone| stone.earlier);
        stones.fold(self.lines.window(point, line), |window, stone| {
            let mut steps = -self.patterns.reach..=self.patterns.reach;
            let is_here = |&steps: &isize| {
                point.shifted(line, steps) == stone.point && window.is_empty(steps)
            };
            steps.find(is_here).map_or(window, |steps| window.with(steps, stone.color))
        })
    }
}
