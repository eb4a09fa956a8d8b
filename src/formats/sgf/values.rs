//! How points, rules, results and marks are spelt in SGF.

use crate::game::{Mark, Outcome};
use crate::types::{Color, Error, Move, Point, Rule, Size};

/// The properties that come in a pair, by colour.
pub(super) const MOVE: [&str; 2] = ["B", "W"];
pub(super) const PLAYER: [&str; 2] = ["PB", "PW"];
/// The properties of a set-up, in the order in which they take effect.
pub(super) const SET_UP: [(&str, Option<Color>); 3] =
    [("AE", None), ("AB", Some(Color::Black)), ("AW", Some(Color::White))];
/// Each mark's property and value.
pub(super) const MARKS: [(Mark, &str, &str); 3] =
    [(Mark::Inaccuracy, "DO", ""), (Mark::Mistake, "BM", "1"), (Mark::Blunder, "BM", "2")];

const COORDINATES: &[u8; Size::MAX] = b"abcdefghijklmnopqrstuvwxyzABCDEF";

pub(super) fn point_text(point: Point) -> String {
    [point.x(), point.y()].iter().map(|&index| char::from(COORDINATES[index])).collect()
}

fn parse_point(value: &str, size: Size) -> Result<Point, String> {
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

/// A rule by its protocol code or its name. Go's rule sets, which editors fill in, are no rule.
pub(super) fn parse_rule(value: &str) -> Option<Rule> {
    let is_rif = value.trim().eq_ignore_ascii_case("rif");
    let by_code = value.trim().parse().ok().and_then(Rule::from_code);
    by_code.or(value.parse().ok()).or(is_rif.then_some(Rule::Renju))
}

pub(super) fn parse_result(value: &str) -> Option<Outcome> {
    match value.trim().to_ascii_lowercase().as_str() {
        "0" | "draw" | "jigo" => Some(Outcome::Draw),
        result if result.starts_with("b+") => Some(Outcome::Win(Color::Black)),
        result if result.starts_with("w+") => Some(Outcome::Win(Color::White)),
        _ => None,
    }
}

pub(super) fn result_text(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Win(color)) => ["B+1", "W+1"][color],
        Some(Outcome::Draw) => "0",
        None => "",
    }
}
