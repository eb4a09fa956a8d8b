//! Tells which format a file has, and reads its games.

use std::iter;

use super::transcript::{Transcript, lines};
use super::{Format, ReadOptions, journal, move_text, piskvork, sgf, yixin};
use crate::game::GameTree;
use crate::types::ReadError;

/// The contents of a game file, whose format has been recognised.
///
/// ```
/// use fivefold::{Format, GameFile, ReadOptions, Rule};
///
/// let file = GameFile::new(b"(;RU[renju]PB[Black];B[hh];W[ig])", "")?;
/// assert_eq!(file.format(), Format::Sgf);
/// for tree in file.games(ReadOptions::new()) {
///     let game = tree?.game()?;
///     assert_eq!((game.rule(), game.moves().len()), (Rule::Renju, 2));
/// }
/// # Ok::<(), fivefold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameFile {
    format: Format,
    /// Of a text format, with `\n` for each line end.
    text: String,
    /// Of a binary format.
    bytes: Vec<u8>,
}

type Games<'a> = Box<dyn Iterator<Item = Result<GameTree, ReadError>> + Send + 'a>;

impl GameFile {
    /// The most megabytes that a file may have.
    pub fn size_limit_mb() -> u64 {
        64
    }

    /// Tells the format by the contents where they are telling, and otherwise by `extension`, such
    /// as `psq`, which may be empty. Text is UTF-8, or UTF-16 with a byte-order mark.
    pub fn new(bytes: &[u8], extension: &str) -> Result<Self, ReadError> {
        let named = Format::from_extension(extension);
        if named == Some(Format::Pos) && yixin::is_binary(bytes) {
            return Self::with_format(bytes, Format::Pos);
        }
        let file = Self::with_format(bytes, Format::MoveText)?;
        if file.text.trim().is_empty() {
            return Err(ReadError::new(0, "it is empty"));
        }
        Ok(Self { format: recognise(&file.text, named), ..file })
    }

    /// Takes the format as given.
    pub fn with_format(bytes: &[u8], format: Format) -> Result<Self, ReadError> {
        let limit = Self::size_limit_mb();
        if bytes.len() as u64 > limit << 20 {
            return Err(ReadError::new(0, format!("it is larger than the limit of {limit} MB")));
        }
        if format == Format::Pos {
            return Ok(Self { format, text: String::new(), bytes: bytes.to_vec() });
        }
        let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { format, text, bytes: Vec::new() })
    }

    /// What kind of file it is.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The games in order, each parsed only when it is asked for.
    pub fn games(
        &self,
        options: ReadOptions,
    ) -> impl Iterator<Item = Result<GameTree, ReadError>> + Send {
        self.trees(options).map(move |tree| Ok(options.impose_opening_rule(tree?)))
    }

    fn trees(&self, options: ReadOptions) -> Games<'_> {
        let ReadOptions { size, notation, .. } = options;
        let text = self.text.as_str();
        let only = |transcript: Result<Transcript, ReadError>| -> Games {
            Box::new(iter::once(transcript.map(|transcript| transcript.into_tree(options.rule))))
        };
        match self.format {
            Format::Sgf => Box::new(sgf::read(text, options)),
            Format::Psq => only(piskvork::read_psq(text, size)),
            Format::MoveText => only(move_text::read(text, size, notation)),
            Format::Rec => only(piskvork::read_rec(text, size)),
            Format::Sav => only(yixin::read_sav(text, size)),
            Format::Pos => only(Ok(yixin::read_pos(&self.bytes, size))),
            Format::Journal => Box::new(lines(text).map(move |(line, json)| {
                let record = journal::Record::parse(json).map_err(|e| ReadError::new(line, e))?;
                Ok(record.to_tree(line, options))
            })),
        }
    }
}

fn recognise(text: &str, named: Option<Format>) -> Format {
    let signed = lines(text).find_map(|(_, line)| signed_by(line));
    match (signed, named) {
        (Some(format), _) => format,
        (_, Some(format @ (Format::Sgf | Format::Psq | Format::Rec | Format::Sav))) => format,
        _ if yixin::is_sav(text) => Format::Sav,
        _ if piskvork::is_rec(text) => Format::Rec,
        _ => Format::MoveText,
    }
}

/// The format that alone has such a line.
fn signed_by(line: &str) -> Option<Format> {
    let after = |opening| line.strip_prefix(opening).map(str::trim_start);
    if piskvork::is_header(line) {
        Some(Format::Psq)
    } else if after('(').is_some_and(|rest| rest.is_empty() || rest.starts_with(';')) {
        Some(Format::Sgf)
    } else if after('{').is_some_and(|rest| rest.starts_with('"')) {
        Some(Format::Journal)
    } else {
        None
    }
}
