//! From bytes to a [`GameTree`](crate::GameTree) and back, with a file for each format.
//!
//! `format.rs` lists the formats and their writers, `recognise.rs` tells them apart, and `file.rs`
//! calls their readers. A format with one line of moves parses to a `Transcript`, which makes the
//! tree.

#[cfg(feature = "book")]
mod csv;
mod encoding;
mod file;
mod format;
pub(crate) mod journal;
mod link;
mod move_text;
pub(crate) mod openings;
mod options;
mod piskvork;
mod playok;
mod problem;
mod problem_json;
pub(crate) mod proof;
mod recognise;
mod renlib;
mod rule_names;
pub(crate) mod self_play;
pub(crate) mod sgf;
mod stream;
#[cfg(test)]
mod tests;
mod transcript;
mod xml;
mod yixin;

#[cfg(feature = "book")]
pub(crate) use csv::csv_text;
pub use encoding::Encoding;
pub use file::GameFile;
pub use format::Format;
pub use options::ReadOptions;
pub(crate) use problem::{PROBLEM, PROBLEM_VERSION, problem_facts};
pub use self_play::{SelfPlayFile, SelfPlayTurn};
pub(crate) use sgf::{Labels, add_label};
