//! What can be asked of an export, and what comes back.

use crate::formats::{Encoding, Format};
use crate::game::Game;
use crate::types::{Rule, Size};

/// What [`Book::export`](crate::Book::export) is to write.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum BookFormat<'a> {
    /// The moves up to a position and all that follow it, with their comments, labels and marks.
    /// A position that several lines reach is continued in only the first.
    Tree {
        /// The position.
        from: &'a Game,
        /// SGF or RenLib.
        format: Format,
        /// That of the text, which for SGF must be UTF-8.
        encoding: Encoding,
        /// Whether a move with no label gets its win rate or result as one.
        with_scores: bool,
    },
    /// Rapfi's `.db`, with every position that it can hold.
    Rapfi,
    /// Rapfi's table, with a row for each position of one rule and size, or of all.
    Csv(Option<(Rule, Size)>),
}

/// The result of an export.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Exported {
    /// The file's contents.
    pub bytes: Vec<u8>,
    /// How many positions it has.
    pub positions: u64,
    /// How many it should have but cannot: those that Rapfi has no key or room for, or in a tree
    /// from the empty board those of its rule and size that no line of the book leads to.
    pub left_out: u64,
}
