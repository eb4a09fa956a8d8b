//! Tournaments between Gomocup engines that run as child processes.
//!
//! [`Settings`] and a [`Book`] fix the schedule. A [`Tournament`] hands each game to the referee,
//! appends its record to the folder's journal, and counts it in the [`Tally`]. Every figure comes from
//! the records alone, so a resumed or merged run gives what an unbroken one would.

mod answer;
mod book;
pub(crate) mod check;
mod clock;
mod commands;
mod conditions;
mod exchange;
mod fault;
mod field;
mod first_answer;
mod folder;
mod greeting;
mod growth;
mod ledger;
mod merge;
mod names;
mod opening_steps;
mod player;
mod process;
mod question;
mod referee;
pub(crate) mod report;
mod runner;
mod schedule;
pub(crate) mod settings;
pub(crate) mod standings;
pub(crate) mod stats;
mod stopwatch;
mod tally;
mod traffic;

use std::path::{Path, PathBuf};

use book::Book;
pub(crate) use merge::Merger;
pub(crate) use runner::Tournament;
pub(crate) use settings::Settings;
pub(crate) use standings::Standings;
pub(crate) use tally::Tally;

/// Why a tournament cannot start or go on. An engine's failure in a game is never one.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ArenaError {
    #[error("{0}")]
    Settings(String),
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    /// An engine cannot play at all.
    #[error("{0}")]
    Unfit(String),
}

/// Tells the user at once of something that does not stop the run.
type Warn<'a> = &'a (dyn Fn(&str) + Sync);

type Result<T, E = ArenaError> = std::result::Result<T, E>;

/// Turns any error into one that names the file.
fn in_file<E: ToString>(path: &Path) -> impl Fn(E) -> ArenaError {
    move |cause| ArenaError::File { path: path.to_owned(), cause: cause.to_string() }
}
