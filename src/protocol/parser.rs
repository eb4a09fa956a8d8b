//! Lines in, commands out. It does no I/O and knows nothing of the game, so it is easy to fuzz.

use super::command::{Command, Draft, Field, Parsed, Refusal, Stone, split_word};
use crate::types::{Error, Point};

/// The most bytes that a line may have, its ending included.
pub(super) const MAX_LINE: usize = 4096;
/// The most lines that a list may have: one for each point of the largest board.
const MAX_LIST: usize = Point::COUNT;

#[derive(Default)]
pub(super) struct Parser {
    unfinished: Option<Draft>,
}

impl Parser {
    /// Takes a line of any bytes, and returns the command that it completes.
    pub(super) fn push(&mut self, bytes: &[u8]) -> Option<Parsed> {
        let text = String::from_utf8_lossy(bytes);
        let line = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let draft = match self.unfinished.take() {
            draft if bytes.len() > MAX_LINE => too_long(draft, line),
            draft if line.is_empty() => draft?,
            Some(draft) => extend(draft, line),
            None => Draft::parse(line),
        };
        match draft {
            Draft::Complete(parsed) => return Some(parsed),
            draft => self.unfinished = Some(draft),
        }
        None
    }

    /// The refusal of a list that the end of input has left open.
    pub(super) fn finish(self) -> Option<Parsed> {
        let cause = "the input ended in the middle of a command: end a list with DONE";
        self.unfinished.map(|_| Err(Refusal::Error(cause.to_owned())))
    }
}

fn extend(draft: Draft, line: &str) -> Draft {
    let done = line.eq_ignore_ascii_case("DONE");
    match draft {
        // A manager that gives up half way through a list must still be able to end us.
        _ if line.eq_ignore_ascii_case("END") => Draft::Complete(Ok(Command::End)),
        Draft::Stones(command, stones) if done => Draft::Complete(Ok(command(stones))),
        Draft::Points(command, points) if done => Draft::Complete(Ok(command(points))),
        Draft::Stones(command, stones) => appended(stones, stone(line))
            .map_or_else(Draft::SkipList, |stones| Draft::Stones(command, stones)),
        Draft::Points(command, points) => appended(points, line.parse().map_err(Error::into))
            .map_or_else(Draft::SkipList, |points| Draft::Points(command, points)),
        Draft::SkipList(refusal) if done => Draft::Complete(Err(refusal)),
        Draft::SkipLine(refusal) => Draft::Complete(Err(refusal)),
        Draft::SkipList(_) | Draft::Complete(_) => draft,
    }
}

fn appended<T>(mut list: Vec<T>, item: Result<T, Refusal>) -> Result<Vec<T>, Refusal> {
    if list.len() == MAX_LIST {
        return Err(Refusal::Error(format!("a list may have at most {MAX_LIST} lines")));
    }
    list.push(item?);
    Ok(list)
}

fn stone(line: &str) -> Result<Stone, Refusal> {
    let parse = || {
        let (point, field) = line.rsplit_once(',')?;
        let field = match field.trim() {
            "1" => Field::Own,
            "2" => Field::Opponent,
            "3" => Field::Dead,
            _ => return None,
        };
        Some((point.parse().ok()?, field))
    };
    parse().ok_or_else(|| {
        Refusal::Error(format!(
            "'{}' is not a stone on the board: write x,y,1 for the engine's, x,y,2 for its \
             opponent's or x,y,3 for a dead cell",
            Error::excerpt(line)
        ))
    })
}

fn too_long(draft: Option<Draft>, line: &str) -> Draft {
    let cause = format!("'{}': a line may have at most {MAX_LINE} bytes", Error::excerpt(line));
    match draft {
        Some(Draft::SkipLine(refusal)) => Draft::Complete(Err(refusal)),
        Some(draft @ Draft::SkipList(_)) => draft,
        Some(_) => Draft::SkipList(Refusal::Error(cause)),
        None if split_word(line).0.eq_ignore_ascii_case("INFO") => {
            Draft::Complete(Err(Refusal::Ignored(cause)))
        }
        None => Draft::Complete(Err(Refusal::Error(cause))),
    }
}
