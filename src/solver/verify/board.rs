//! The plain grid, with the moves made on it and the points at which each side would make five.

use crate::board::{Content, Grid};
use crate::game::Game;
use crate::types::{Color, Direction, Error, Point};

pub(super) struct Board {
    grid: Grid,
    to_move: Color,
    moves: Vec<Option<Point>>,
    /// Every point at which a colour makes five, among some at which it no longer does.
    five_points: [Vec<Point>; 2],
    /// For each move, how many points its side had listed before.
    listed: Vec<usize>,
}

impl Board {
    pub(super) fn new(game: &Game) -> Self {
        let grid = game.grid().clone();
        let five_points =
            Color::BOTH.map(|color| grid.empty_points().filter(|&p| grid.wins(p, color)).collect());
        Self { grid, to_move: game.to_move(), moves: Vec::new(), five_points, listed: Vec::new() }
    }

    pub(super) fn moves(&self) -> &[Option<Point>] {
        &self.moves
    }

    /// Each side's moves in no order, which tells positions apart exactly.
    pub(super) fn stones(&self) -> [Vec<Point>; 2] {
        [0, 1].map(|side| {
            let mut points: Vec<_> =
                self.moves.iter().skip(side).step_by(2).flatten().copied().collect();
            points.sort_unstable();
            points
        })
    }

    /// Whether the side to move may play there.
    pub(super) fn check(&self, point: Point) -> Result<(), Error> {
        if self.grid.get(point) != Content::Empty {
            return Err(Error::Occupied(point));
        }
        self.grid
            .foul(point, self.to_move)
            .map_or(Ok(()), |foul| Err(Error::Forbidden(point, foul)))
    }

    /// Where the side to move makes five, which is never a foul.
    pub(super) fn five(&self) -> Option<Point> {
        self.five_of(self.to_move)
    }

    pub(super) fn makes_five(&self, point: Point) -> bool {
        self.grid.get(point) == Content::Empty && self.grid.wins(point, self.to_move)
    }

    /// If the opponent is about to make five, the only moves that could leave them without it: its
    /// own point and, where a closed row does not win, those that end its rows.
    pub(super) fn ways_to_stop_five(&self) -> Option<Vec<Point>> {
        let five = self.five_of(!self.to_move)?;
        let ends = self.row_ends(five, !self.to_move).filter(|_| self.grid.rule().is_caro());
        Some(ends.chain([five]).collect())
    }

    pub(super) fn empty_points(&self) -> Vec<Point> {
        self.grid.empty_points().collect()
    }

    pub(super) fn play(&mut self, turn: Option<Point>) {
        let color = self.to_move;
        self.listed.push(self.five_points[color].len());
        if let Some(point) = turn {
            self.grid.set(point, Content::Stone(color));
            // A stone lengthens no rows but its own, so new fives can only be at their ends.
            let fives: Vec<_> =
                self.row_ends(point, color).filter(|&end| self.grid.wins(end, color)).collect();
            self.five_points[color].extend(fives);
        }
        self.moves.push(turn);
        self.to_move = !color;
    }

    pub(super) fn undo(&mut self) {
        let (turn, listed) = self.moves.pop().zip(self.listed.pop()).expect("a move was played");
        self.to_move = !self.to_move;
        self.five_points[self.to_move].truncate(listed);
        if let Some(point) = turn {
            self.grid.set(point, Content::Empty);
        }
    }

    fn five_of(&self, color: Color) -> Option<Point> {
        let wins =
            |&point: &Point| self.grid.get(point) == Content::Empty && self.grid.wins(point, color);
        self.five_points[color].iter().copied().find(wins)
    }

    /// The empty points at the ends of `color`'s four rows through `point`.
    fn row_ends(&self, point: Point, color: Color) -> impl Iterator<Item = Point> {
        let end = move |line, sign: isize| {
            let mut onward =
                (1..).map_while(|steps| self.grid.size().step(point, line, sign * steps));
            onward.find(|&next| self.grid.get(next) != Content::Stone(color))
        };
        let ends = Direction::ALL.into_iter().flat_map(move |line| [end(line, -1), end(line, 1)]);
        ends.flatten().filter(|&end| self.grid.get(end) == Content::Empty)
    }
}
