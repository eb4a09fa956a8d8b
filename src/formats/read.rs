//! Tells which format a file has, and reads its games.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::{fmt, iter};

use super::transcript::{Transcript, lines};
use super::{GameRecord, Notation, file, journal, move_text, piskvork, sgf, yixin};
use crate::types::{Rule, Size};

/// The largest game file or proof that is read.
pub(crate) const SIZE_LIMIT_MB: u64 = 64;

/// What the user says about a file, which counts for more than what the file says.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Overrides {
    pub(crate) rule: Option<Rule>,
    pub(crate) size: Option<Size>,
    pub(crate) notation: Notation,
    /// Which line of an SGF tree to follow, from 0.
    pub(crate) variation: usize,
}

/// What is wrong in a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) struct ReadError {
    /// From 1; or 0 if no one line is at fault.
    pub(crate) line: usize,
    pub(crate) cause: String,
}

impl ReadError {
    pub(crate) fn new(line: usize, cause: impl ToString) -> Self {
        Self { line, cause: cause.to_string() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => f.write_str(&self.cause),
            line => write!(f, "line {line}: {}", self.cause),
        }
    }
}

/// A game, read up to its first illegal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub(crate) record: GameRecord,
    pub(crate) illegal: Option<ReadError>,
}

impl Reading {
    /// The record, if all of it was legal.
    pub(crate) fn complete(self) -> Result<GameRecord, ReadError> {
        self.illegal.map_or(Ok(self.record), Err)
    }
}

/// The contents of a game file, whose format has been recognised.
pub(crate) enum Source {
    Psq(String),
    Rec(String),
    Sgf(String),
    Sav(String),
    Pos(Vec<u8>),
    Journal(String),
    MoveText(String),
}

type Transcripts<'a> = Box<dyn Iterator<Item = Result<Transcript, ReadError>> + Send + 'a>;

impl Source {
    pub(crate) fn has_game_extension(path: &Path) -> bool {
        ["psq", "rec", "sgf", "sav", "pos", "jsonl", "txt"].contains(&extension(path).as_str())
    }

    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        Self::read(File::open(path)?, &extension(path))
    }

    /// Goes by the contents where they are telling, and otherwise by the lower-case `extension`.
    pub(crate) fn read(input: impl Read, extension: &str) -> io::Result<Self> {
        let bytes = file::read_limited(input, SIZE_LIMIT_MB)?;
        if extension == "pos" && yixin::is_binary(&bytes) {
            return Ok(Self::Pos(bytes));
        }
        let text = file::decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        if text.trim().is_empty() {
            return Err(io::Error::new(io::ErrorKind::UnexpectedEof, "it is empty"));
        }
        let signed = lines(&text).find_map(|(_, line)| Self::signed_by(line));
        Ok(match (signed, extension) {
            (Some(format), _) => format(text),
            (_, "sgf") => Self::Sgf(text),
            (_, "psq") => Self::Psq(text),
            (_, "rec") => Self::Rec(text),
            (_, "sav") => Self::Sav(text),
            _ if yixin::is_sav(&text) => Self::Sav(text),
            _ if piskvork::is_rec(&text) => Self::Rec(text),
            _ => Self::MoveText(text),
        })
    }

    /// The format that alone has such a line.
    fn signed_by(line: &str) -> Option<fn(String) -> Self> {
        let after = |opening| line.strip_prefix(opening).map(str::trim_start);
        if piskvork::is_header(line) {
            Some(Self::Psq)
        } else if after('(').is_some_and(|rest| rest.is_empty() || rest.starts_with(';')) {
            Some(Self::Sgf)
        } else if after('{').is_some_and(|rest| rest.starts_with('"')) {
            Some(Self::Journal)
        } else {
            None
        }
    }

    /// The games in order, each parsed only when it is asked for. There is at least one item.
    pub(crate) fn games(
        &self,
        overrides: Overrides,
    ) -> impl Iterator<Item = Result<Reading, ReadError>> + Send + '_ {
        let notation = overrides.notation;
        self.transcripts(overrides)
            .map(move |transcript| Transcript { notation, ..transcript? }.replay(&overrides))
    }

    fn transcripts(&self, overrides: Overrides) -> Transcripts<'_> {
        let Overrides { size, notation, variation, .. } = overrides;
        let only = |transcript| Box::new(iter::once(transcript));
        match self {
            Self::Psq(text) => only(piskvork::read_psq(text, size)),
            Self::Rec(text) => only(piskvork::read_rec(text, size)),
            Self::Sav(text) => only(yixin::read_sav(text, size)),
            Self::Pos(bytes) => only(Ok(yixin::read_pos(bytes, size))),
            Self::MoveText(text) => only(move_text::read(text, size, notation)),
            Self::Sgf(text) => {
                Box::new(sgf::trees(text).map(move |tree| sgf::read(&tree?, size, variation)))
            }
            Self::Journal(text) => Box::new(lines(text).map(move |(line, json)| {
                let record = journal::Record::parse(json).map_err(|e| ReadError::new(line, e))?;
                Ok(Transcript::of_journal(&record, line, size.unwrap_or(record.size)))
            })),
        }
    }
}

/// A path's extension in lower case, or nothing.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

#[cfg(test)]
mod tests;
