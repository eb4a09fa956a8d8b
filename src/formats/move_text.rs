//! Moves as people type them: `h8i9j10`, `H8 I9 J10`, `1. h8 i9 2. j10` or `7,7 8,6`.

use std::{iter, mem};

use super::transcript::{Entry, MAX_ENTRIES, Transcript, lines, plain_game};
use crate::game::{GameTree, Notation};
use crate::types::{Error, Move, Point, ReadError, Size};

/// The moves on one line, which ends with a newline. The rule and the size are not written.
pub(super) fn write(tree: &GameTree, notation: Notation) -> Result<String, Error> {
    let game = plain_game(tree, "move text")?;
    Ok(notation.line(game.moves(), game.size()) + "\n")
}

impl Notation {
    /// Reads a list of points, perhaps empty, such as `h8 i9`, `h8i9` or `7,7 8,6`.
    pub fn parse_points(self, text: &str, size: Size) -> Result<Vec<Point>, Error> {
        words(text).map(|word| self.parse(word.map_err(Error::Notation)?, size)).collect()
    }
}

pub(super) fn read(
    text: &str,
    size: Option<Size>,
    notation: Notation,
) -> Result<Transcript, ReadError> {
    let size = size.unwrap_or(Size::STANDARD);
    let lines = lines(text).map(|(number, line)| (number, line.split('#').next().unwrap_or(line)));
    let has_several_lines = lines.clone().nth(1).is_some();
    let words = lines.flat_map(|(number, line)| words(line).map(move |word| (number, word)));
    let mut entries = Vec::new();
    let mut has_ended = false;
    for (line, word) in words.take(MAX_ENTRIES) {
        let played = match word {
            Ok(word) if is_result(word) => {
                has_ended = true;
                continue;
            }
            _ if has_ended => Err("a result has ended the game: put one game in a file".to_owned()),
            // Text that does not even begin with a move is more likely not a game at all.
            Err(cause) if entries.is_empty() => {
                let hint = if has_several_lines { " (begin a title with #)" } else { "" };
                return Err(ReadError::new(line, cause + hint));
            }
            Ok(word) if word.eq_ignore_ascii_case(PASS) => Ok(Move::Pass),
            Ok(word) => notation.parse(word, size).map(Move::Stone).map_err(|e| e.to_string()),
            Err(cause) => Err(cause),
        };
        entries.push(Entry::new(line, played));
    }
    if entries.is_empty() {
        return Err(ReadError::new(0, "it holds no moves"));
    }
    Ok(Transcript::new(size, entries))
}

const PASS: &str = "pass";
const RESULTS: [&str; 10] =
    ["1-0", "0-1", "1:0", "0:1", "1/2-1/2", "½-½", "0.5-0.5", "*", "resign", "resigns"];

fn is_result(text: &str) -> bool {
    RESULTS.iter().any(|result| result.eq_ignore_ascii_case(text.trim_end()))
}

/// The text of each move and of a closing result, without the numbering and punctuation around it.
/// An error is the last.
fn words(text: &str) -> impl Iterator<Item = Result<&str, String>> {
    let is_punctuation = |c: char| c.is_whitespace() || ",;.:/|)]\"'!?>→—，、；。".contains(c);
    let mut rest = text;
    let mut has_begun = false;
    iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(is_punctuation);
            // A dash joins moves, but before a digit it is a sign that must not be lost.
            let after_dash = rest.strip_prefix(['-', '–']).filter(|r| after_digits(r).is_none());
            let after_bracket = rest.strip_prefix(['(', '[']);
            if has_begun && after_bracket.is_some_and(is_side_line) {
                rest = "";
                return Some(Err("moves in brackets may be a side line: put it after a #".into()));
            }
            if let Some(after) = after_dash.or(after_bracket) {
                rest = after;
                continue;
            }
            if rest.is_empty() || is_result(rest) {
                return Some(mem::take(&mut rest)).filter(|result| !result.is_empty()).map(Ok);
            }
            if let Some(after) = after_move(rest) {
                let word = &rest[..rest.len() - after.len()];
                rest = after;
                has_begun = true;
                return Some(Ok(word));
            }
            let Some(after) = after_move_number(rest) else {
                let word = Error::excerpt(rest.split_whitespace().next().unwrap_or(rest));
                rest = "";
                return Some(Err(format!("'{word}' is not a move: write h8, or 7,7")));
            };
            rest = after;
        }
    })
}

/// Whether the text after an opening bracket holds several moves before the next bracket.
fn is_side_line(text: &str) -> bool {
    words(text.split(['(', ')', '[', ']']).next().unwrap_or(text)).nth(1).is_some()
}

/// What follows the move that `text` begins with.
fn after_move(text: &str) -> Option<&str> {
    if text.get(..PASS.len()).is_some_and(|word| word.eq_ignore_ascii_case(PASS)) {
        return Some(&text[PASS.len()..]);
    }
    let after_letters = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    match text.len() - after_letters.len() {
        0 => after_digits(after_digits(text)?.trim_start().strip_prefix(',')?.trim_start()),
        1 | 2 => after_digits(after_letters),
        _ => None,
    }
}

/// What follows a number such as that in `1. h8`, `1) 7,7` or `1 h8`.
fn after_move_number(text: &str) -> Option<&str> {
    let after = after_digits(text)?.trim_start();
    // `7.7` and `7:7` are mistyped points, unless a whole move follows, as in `1.7,7`.
    let glued = after.get(1..).filter(|next| next.starts_with(|c: char| c.is_ascii_digit()));
    let is_marked =
        after.starts_with(['.', ')', ':']) && glued.is_none_or(|next| after_move(next).is_some());
    (is_marked || after.starts_with(|c: char| c.is_ascii_alphabetic())).then_some(after)
}

fn after_digits(text: &str) -> Option<&str> {
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (after.len() < text.len()).then_some(after)
}
