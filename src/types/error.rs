use super::{Foul, Point, Size};

/// Why the library refused a request. A refused request changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a point.
    #[error("'{0}' is not a point: write x,y, counting from 0, as in 7,7")]
    NotAPoint(String),
    /// No board has this size.
    #[error("'{0}' is not a board size: sides go from {min} to {max}", min = Size::MIN, max = Size::MAX)]
    BadSize(String),
    /// No rule has this name.
    #[error("'{0}' is not a rule: choose freestyle, standard, renju, caro or caro8")]
    UnknownRule(String),
    /// The point lies outside the board.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// The point is taken.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// Renju forbids Black to play there.
    #[error("{0} is forbidden to Black: {1}")]
    Forbidden(Point, Foul),
    /// The game has already been won or drawn.
    #[error("the game is over")]
    GameOver,
    /// There is no point to choose from: the board is full, or the limits rule out every move.
    #[error("there is no point left to play")]
    NoMove,
    /// A weight file cannot be used, for the reason given.
    #[error("{0}")]
    Weights(String),
    /// The system would not start the search's threads, for the reason given.
    #[error("cannot start the search threads: {0}")]
    Threads(String),
}

impl Error {
    /// The start of a user's text, short and printable enough for a one-line message.
    pub(crate) fn excerpt(text: &str) -> String {
        const LENGTH: usize = 40;
        let mut rest = text.trim().chars().map(|c| if c.is_control() { '?' } else { c });
        let start: String = rest.by_ref().take(LENGTH).collect();
        if rest.next().is_some() { start + "..." } else { start }
    }
}
