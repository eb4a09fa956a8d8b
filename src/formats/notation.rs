//! The ways to write a point.

use crate::types::{Error, Point, Size};

/// How points are written. Both `h8` and `7,7` can be read in every notation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Notation {
    /// `h8`, with row 1 at the bottom, as players write it.
    #[default]
    Letters,
    /// `h8`, with row 1 at the top, as tournament managers write it.
    TopDown,
    /// `7,7`, as in the protocol.
    Numbers,
}

const ALPHABET: usize = 26;

impl Notation {
    /// The label of a column: `a` to `z` with `i` included, then `aa` and so on.
    pub(crate) fn column(self, x: usize) -> String {
        let letter = char::from(b'a' + (x % ALPHABET) as u8);
        match self {
            Self::Numbers => x.to_string(),
            _ if x < ALPHABET => letter.to_string(),
            _ => format!("a{letter}"),
        }
    }

    /// The label of a row.
    pub(crate) fn row(self, y: usize, size: Size) -> usize {
        match self {
            Self::Letters => size.height().saturating_sub(y),
            Self::TopDown => y + 1,
            Self::Numbers => y,
        }
    }

    pub(crate) fn point(self, point: Point, size: Size) -> String {
        match self {
            Self::Numbers => point.to_string(),
            _ => format!("{}{}", self.column(point.x()), self.row(point.y(), size)),
        }
    }

    /// A point, or `pass`.
    pub(crate) fn turn(self, point: Option<Point>, size: Size) -> String {
        point.map_or_else(|| "pass".to_owned(), |point| self.point(point, size))
    }

    /// Points or turns, with spaces between.
    pub(crate) fn line<T: Copy + Into<Option<Point>>>(self, moves: &[T], size: Size) -> String {
        moves.iter().map(|&turn| self.turn(turn.into(), size)).collect::<Vec<_>>().join(" ")
    }

    /// Reads a point of the board, such as `h8`, `H8` or `7,7`, or says why it is none.
    pub(crate) fn parse(self, text: &str, size: Size) -> Result<Point, String> {
        let shown = || Error::excerpt(text);
        let (x, y) = self
            .coordinates(text.trim(), size)
            .ok_or_else(|| format!("'{}' is not a point: write h8, or 7,7", shown()))?;
        on_board(x, y, size).ok_or_else(|| format!("{} is off the {size} board", shown()))
    }

    /// The message of a refused move, with its point in this notation.
    pub(crate) fn explain(self, error: &Error, size: Size) -> String {
        match *error {
            Error::Occupied(point) => format!("{} is occupied", self.point(point, size)),
            Error::Forbidden(point, foul) => {
                format!("{} is forbidden to Black: {foul}", self.point(point, size))
            }
            _ => error.to_string(),
        }
    }

    fn coordinates(self, text: &str, size: Size) -> Option<(i64, i64)> {
        if let Some((x, y)) = text.split_once(',') {
            return Some((x.trim().parse().ok()?, y.trim().parse().ok()?));
        }
        let (letters, digits) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
        let x = match letters.to_ascii_lowercase().as_bytes() {
            [letter] => usize::from(letter - b'a'),
            [b'a', letter] => ALPHABET + usize::from(letter - b'a'),
            _ => return None,
        };
        let row = i64::from(digits.parse::<u32>().ok()?);
        Some((x as i64, if self == Self::TopDown { row - 1 } else { size.height() as i64 - row }))
    }
}

/// The point in a 0-based column and row, if the board has it.
pub(super) fn on_board(x: i64, y: i64, size: Size) -> Option<Point> {
    Point::new(x.try_into().ok()?, y.try_into().ok()?).filter(|&point| size.contains(point))
}
