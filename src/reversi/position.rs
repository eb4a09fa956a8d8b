//! The rules.

use crate::types::{Bitboard, Color, Point, Size};

const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// Where a stone may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    /// Only where it flips another.
    Standard,
    /// On any empty point.
    Free,
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Illegal {
    #[error("the point is off the board")]
    OffBoard,
    #[error("the point is occupied")]
    Occupied,
    #[error("a move must flip a stone")]
    FlipsNothing,
    #[error("only a player with no move may pass")]
    NeedlessPass,
    #[error("the game is over")]
    GameOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    size: Size,
    placement: Placement,
    to_move: Color,
    stones: [Bitboard; 2],
    empty: Bitboard,
    /// The empty points next to a stone: no other can flip anything.
    frontier: Bitboard,
}

impl Position {
    /// Four stones crosswise in the middle, and Black to move.
    pub(crate) fn start(size: Size, placement: Placement) -> Self {
        let (x, y) = (size.center().x(), size.center().y());
        let white = [(x - 1, y - 1), (x, y)].map(|(x, y)| (Point::at(x, y), Color::White));
        let black = [(x, y - 1), (x - 1, y)].map(|(x, y)| (Point::at(x, y), Color::Black));
        Self::with_stones(size, placement, white.into_iter().chain(black))
    }

    pub(super) fn with_stones(
        size: Size,
        placement: Placement,
        stones: impl IntoIterator<Item = (Point, Color)>,
    ) -> Self {
        let mut position = Self {
            size,
            placement,
            to_move: Color::Black,
            stones: [Bitboard::EMPTY; 2],
            empty: size.points().collect(),
            frontier: Bitboard::EMPTY,
        };
        stones.into_iter().for_each(|(point, color)| position.put(point, color));
        position
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn placement(&self) -> Placement {
        self.placement
    }

    pub(crate) fn to_move(self) -> Color {
        self.to_move
    }

    pub(crate) fn stone(&self, point: Point) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.stones[color].contains(point))
    }

    pub(crate) fn count(&self, color: Color) -> usize {
        self.stones[color].iter().count()
    }

    /// The stones that `color` would flip by playing on an empty point.
    pub(crate) fn flips(&self, point: Point, color: Color) -> impl Iterator<Item = Point> {
        DIRECTIONS.into_iter().flat_map(move |direction| {
            self.ray(point, direction).take(self.enclosed(point, direction, color))
        })
    }

    /// The points on which `color` could play, were it their turn.
    pub(crate) fn moves(&self, color: Color) -> Bitboard {
        match self.placement {
            Placement::Standard => {
                self.frontier.iter().filter(|&p| self.encloses(p, color)).collect()
            }
            Placement::Free => self.empty,
        }
    }

    /// Whether neither side can move.
    pub(crate) fn is_over(&self) -> bool {
        Color::BOTH.into_iter().all(|color| self.moves(color).is_empty())
    }

    /// Whether the side to move may play on a point, or pass with `None`.
    pub(crate) fn check(&self, point: Option<Point>) -> Result<(), Illegal> {
        let moves = self.moves(self.to_move);
        match point {
            _ if self.is_over() => Err(Illegal::GameOver),
            None if moves.is_empty() => Ok(()),
            None => Err(Illegal::NeedlessPass),
            Some(point) if moves.contains(point) => Ok(()),
            Some(point) if self.empty.contains(point) => Err(Illegal::FlipsNothing),
            Some(point) if self.size.contains(point) => Err(Illegal::Occupied),
            Some(_) => Err(Illegal::OffBoard),
        }
    }

    /// The position after a move or pass that is known to be legal.
    pub(super) fn after(&self, point: Option<Point>) -> Self {
        let mut next = Self { to_move: !self.to_move, ..*self };
        if let Some(point) = point {
            next.put(point, self.to_move);
            for flipped in self.flips(point, self.to_move) {
                next.stones[self.to_move].insert(flipped);
                next.stones[!self.to_move].remove(flipped);
            }
        }
        next
    }

    /// How many ways there are to play `depth` plies. A pass is a ply; a finished game counts once.
    pub(crate) fn perft(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let moves = self.moves(self.to_move);
        match (moves.is_empty(), depth) {
            (true, _) if self.is_over() => 1,
            (true, _) => self.after(None).perft(depth - 1),
            (false, 1) => moves.iter().count() as u64,
            (false, _) => moves.iter().map(|point| self.after(Some(point)).perft(depth - 1)).sum(),
        }
    }

    fn put(&mut self, point: Point, color: Color) {
        self.stones[color].insert(point);
        self.empty.remove(point);
        let size = self.size;
        self.frontier
            .extend(DIRECTIONS.into_iter().filter_map(|(dx, dy)| size.offset(point, dx, dy)));
        self.frontier = self.frontier & self.empty;
    }

    /// The points from a neighbour of `from` to the edge.
    fn ray(&self, from: Point, (dx, dy): (isize, isize)) -> impl Iterator<Item = Point> {
        (1..).map_while(move |steps| self.size.offset(from, dx * steps, dy * steps))
    }

    /// The length of the opposing run that a stone of `color` on `from` would enclose.
    fn enclosed(&self, from: Point, direction: (isize, isize), color: Color) -> usize {
        let mut ray = self.ray(from, direction).enumerate();
        match ray.find(|&(_, point)| !self.stones[!color].contains(point)) {
            Some((length, end)) if self.stones[color].contains(end) => length,
            _ => 0,
        }
    }

    fn encloses(&self, from: Point, color: Color) -> bool {
        DIRECTIONS.into_iter().any(|direction| self.enclosed(from, direction, color) > 0)
    }
}
