//! How points, marks and times are spelt in SGF.

use std::borrow::Cow;

use crate::game::{Mark, Node};
use crate::types::{Color, Error, Move, Point, Size};

/// The properties that come in a pair, by colour.
pub(super) const MOVE: [&str; 2] = ["B", "W"];
pub(super) const PLAYER: [&str; 2] = ["PB", "PW"];
/// The properties of a set-up, in the order in which they take effect.
pub(super) const SET_UP: [(&str, Option<Color>); 3] =
    [("AE", None), ("AB", Some(Color::Black)), ("AW", Some(Color::White))];
/// Each mark's property and value.
pub(super) const MARKS: [(Mark, &str, &str); 3] =
    [(Mark::Inaccuracy, "DO", ""), (Mark::Mistake, "BM", "1"), (Mark::Blunder, "BM", "2")];
/// A node's name, which is the title of a comment in RenLib.
pub(in crate::formats) const NAME: &str = "N";
/// The property and value of a node that is highlighted.
pub(super) const HOTSPOT: (&str, &str) = ("HO", "1");

const COORDINATES: &[u8; Size::MAX] = b"abcdefghijklmnopqrstuvwxyzABCDEF";

pub(super) fn point_text(point: Point) -> String {
    [point.x(), point.y()].iter().map(|&index| char::from(COORDINATES[index])).collect()
}

pub(super) fn parse_point(value: &str, size: Size) -> Result<Point, String> {
    // Capitals are the columns after `z`; a board without such columns may be written in them.
    let has_capitals = size.width().max(size.height()) > 26;
    let index = |letter: u8| {
        let letter = if has_capitals { letter } else { letter.to_ascii_lowercase() };
        COORDINATES.iter().position(|&known| known == letter)
    };
    let point = match *value.trim().as_bytes() {
        [x, y] => index(x).zip(index(y)).map(|(x, y)| Point::at(x, y)),
        _ => None,
    };
    let no_point = || format!("[{}] is no point of a {size} board", Error::excerpt(value));
    point.filter(|&point| size.contains(point)).ok_or_else(no_point)
}

pub(super) fn parse_move(value: &str, size: Size) -> Result<Move, String> {
    // Older files pass with `tt`, on boards too small to have that point.
    let is_pass = value.trim().is_empty() || value == "tt" && size.width().max(size.height()) < 20;
    if is_pass { Ok(Move::Pass) } else { parse_point(value, size).map(Move::Stone) }
}

/// The corners of `aa:cc`, or twice the point of `aa`.
pub(super) fn parse_rectangle(value: &str, size: Size) -> Result<[Point; 2], String> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    Ok([parse_point(from, size)?, parse_point(to, size)?])
}

/// The comment, after a line such as `123ms` if the move has a time.
pub(in crate::formats) fn timed_comment(node: &Node) -> Cow<'_, str> {
    match (node.time(), node.comment()) {
        (None, comment) => comment.into(),
        (Some(time), "") => format!("{}ms", time.as_millis()).into(),
        (Some(time), comment) => format!("{}ms\n{comment}", time.as_millis()).into(),
    }
}
