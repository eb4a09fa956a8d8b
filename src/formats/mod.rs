//! From bytes to a [`GameTree`](crate::GameTree) and back, with a file for each format.
//!
//! `format.rs` lists the formats and their writers; `file.rs` recognises them and calls their
//! readers. A format with one line of moves parses to a `Transcript`, which makes the tree.

mod file;
mod format;
pub(crate) mod journal;
mod move_text;
pub(crate) mod openings;
mod options;
mod piskvork;
mod sgf;
#[cfg(test)]
mod tests;
mod transcript;
mod yixin;

pub use file::GameFile;
pub use format::Format;
pub use options::ReadOptions;
