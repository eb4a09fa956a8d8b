//! The list of formats.

use super::{move_text, piskvork, sgf};
use crate::game::{GameTree, Notation};
use crate::types::Error;

/// A kind of game file. A [`GameFile`](crate::GameFile) reads them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The Smart Game Format, which holds a whole tree.
    Sgf,
    /// Piskvork's `.psq`, which holds one line with its times and names.
    Psq,
    /// Moves as people type them, such as `h8 i9 j10`.
    MoveText,
    /// Piskvork's older `.rec`. It is only read.
    Rec,
    /// Yixin-Board's `.sav`. It is only read.
    Sav,
    /// Yixin-Board's binary `.pos`. It is only read.
    Pos,
    /// The journal of `fivefold match`. It is only read.
    Journal,
}

impl Format {
    const EXTENSIONS: [(Self, &str); 7] = [
        (Self::Sgf, "sgf"),
        (Self::Psq, "psq"),
        (Self::MoveText, "txt"),
        (Self::Rec, "rec"),
        (Self::Sav, "sav"),
        (Self::Pos, "pos"),
        (Self::Journal, "jsonl"),
    ];

    /// The format whose files end in this, such as `sgf`, in either letter case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        let is_it = |(_, known): &(Self, &str)| known.eq_ignore_ascii_case(extension);
        Self::EXTENSIONS.into_iter().find(is_it).map(|(format, _)| format)
    }

    /// Whether [`Format::write`] can write it.
    pub fn is_writable(self) -> bool {
        matches!(self, Self::Sgf | Self::Psq | Self::MoveText)
    }

    /// A file of one game. SGF games can be joined end to end; the other formats take only the
    /// main line, and refuse one that they cannot hold. Only move text uses `notation`.
    pub fn write(self, tree: &GameTree, notation: Notation) -> Result<Vec<u8>, Error> {
        let text = match self {
            Self::Sgf => sgf::write(tree),
            Self::Psq => piskvork::write(tree)?,
            Self::MoveText => move_text::write(tree, notation)?,
            Self::Rec | Self::Sav | Self::Pos | Self::Journal => {
                let listed = Self::EXTENSIONS.into_iter().find(|&(format, _)| format == self);
                let (_, extension) = listed.expect("every format has an extension");
                let cause = format!(".{extension} files are only read: write SGF instead");
                return Err(Error::Unwritable(cause));
            }
        };
        Ok(text.into_bytes())
    }
}
