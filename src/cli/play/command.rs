//! What a player can type.

use std::env;
use std::path::PathBuf;

use anyhow::{anyhow, bail, ensure};
use clap::ValueEnum;

use super::side::Side;
use crate::Error;
use crate::words;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// An empty line.
    Continue,
    /// Text that should name a point, or choices of an opening rule.
    Move(String),
    /// The same, in place of the engine's last reply.
    Place(String),
    Moves,
    Undo,
    Redo,
    Pass,
    Hint,
    Map,
    Review,
    Board,
    Resign,
    New(Option<Side>),
    Save(Option<PathBuf>),
    Load(PathBuf),
    Help,
    Quit,
}

impl Command {
    /// Reads a trimmed line. Once the game `is_over`, yes and no answer the offer of another.
    pub(super) fn parse(line: &str, is_over: bool) -> anyhow::Result<Self> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let word = word.to_lowercase();
        let rest = rest.trim();
        let command = match word.as_str() {
            "new" if rest.is_empty() => Self::New(None),
            "new" => return side(rest).map(|side| Self::New(Some(side))),
            "save" => return Ok(Self::Save(path(rest))),
            "load" => return path(rest).map(Self::Load).ok_or(anyhow!(words!("play-name-file"))),
            "place" if rest.is_empty() => bail!(words!("play-name-point")),
            "place" => return Ok(Self::Place(point(rest))),
            _ if is_choice(line) => return Ok(Self::Move(line.to_owned())),
            "" => Self::Continue,
            "moves" => Self::Moves,
            "undo" | "u" => Self::Undo,
            "redo" => Self::Redo,
            "pass" => Self::Pass,
            "hint" => Self::Hint,
            "map" => Self::Map,
            "review" => Self::Review,
            "board" | "show" => Self::Board,
            "resign" => Self::Resign,
            "help" | "?" => Self::Help,
            "quit" | "exit" | "q" => Self::Quit,
            "yes" | "y" if is_over => Self::New(None),
            "no" | "n" if is_over => Self::Quit,
            _ if line.contains(|c: char| c.is_ascii_digit()) => return Ok(Self::Move(point(line))),
            _ => bail!(words!("play-unknown", text = Error::excerpt(line))),
        };
        ensure!(rest.is_empty(), words!("play-nothing-after", word = word));
        Ok(command)
    }
}

/// Whether a text begins with one of the words for an opening rule's choices.
pub(super) fn is_choice(text: &str) -> bool {
    const WORDS: [&str; 8] = ["swap", "stay", "black", "white", "add", "count", "offer", "keep"];
    let first = text.split([' ', '\t', ',']).next().unwrap_or_default();
    WORDS.iter().any(|word| first.eq_ignore_ascii_case(word))
}

fn side(text: &str) -> anyhow::Result<Side> {
    let unknown = |_| anyhow!(words!("play-not-a-side", text = Error::excerpt(text)));
    Side::from_str(text, true).map_err(unknown)
}

/// A point in its usual spelling, from one such as `h 8`, `7 7` or `(7, 7)`.
fn point(text: &str) -> String {
    let is_separator = |c: char| c.is_whitespace() || ",;()".contains(c);
    match text.split(is_separator).filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
        _ if is_choice(text) => text.to_owned(),
        [column, row] if column.chars().all(char::is_alphabetic) => format!("{column}{row}"),
        [x, y] if x.parse::<i64>().is_ok() => format!("{x},{y}"),
        _ => text.to_owned(),
    }
}

/// A path as it would be typed to a shell, though spaces need no quotes.
fn path(text: &str) -> Option<PathBuf> {
    let text = text.trim_matches(['"', '\'']);
    let in_home = text.strip_prefix('~').and_then(|it| it.strip_prefix(std::path::is_separator));
    let at_home = in_home.and_then(|rest| Some(env::home_dir()?.join(rest)));
    (!text.is_empty()).then(|| at_home.unwrap_or_else(|| text.into()))
}
