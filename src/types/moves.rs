use super::Point;

/// What a player does with a turn.
///
/// It converts to and from the `Option<Point>` of [`Game::moves`](crate::Game::moves).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A stone is placed here.
    Stone(Point),
    /// The turn is given away.
    Pass,
}

impl Move {
    /// Where the stone goes, unless this is a pass.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Stone(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Self {
        Self::Stone(point)
    }
}

impl From<Option<Point>> for Move {
    fn from(point: Option<Point>) -> Self {
        point.map_or(Self::Pass, Self::Stone)
    }
}
