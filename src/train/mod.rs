//! Learning from the engine's own games: self-play, the trainer, and the search's tuner.

mod answer;
mod cells;
mod checkpoint;
mod epoch;
mod fit;
mod flat;
mod importance;
#[cfg(feature = "tune")]
pub(crate) mod judge;
mod layer;
mod loss;
mod muon;
mod network;
mod optimiser;
mod policy;
mod policy_head;
mod samples;
mod selfplay;
mod shard_reader;
mod shard_writer;
#[cfg(feature = "tune")]
pub(crate) mod spsa;
mod start;
mod starts;
mod swings;
#[cfg(test)]
mod tests;
mod value;

pub(crate) use epoch::{Epoch, Measurement};
pub(crate) use fit::{Schedule, Trainer, measure};
pub(crate) use samples::Corpus;
pub(crate) use selfplay::SelfPlay;
pub(crate) use shard_writer::ShardWriter;
pub(crate) use start::starting_model;
pub(crate) use starts::Starts;

use std::io;
use std::path::PathBuf;

pub(crate) use crate::formats::self_play::{Header, Shard};

#[derive(Debug, thiserror::Error)]
pub(crate) enum TrainError {
    #[error("cannot use {}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    #[error(transparent)]
    Engine(#[from] crate::types::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl TrainError {
    fn file(path: impl Into<PathBuf>, cause: impl ToString) -> Self {
        Self::File { path: path.into(), cause: cause.to_string() }
    }
}
