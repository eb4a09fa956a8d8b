//! Iterative-deepening alpha-beta. It does no I/O: limits go in and an [`Analysis`] comes out.

mod analysis;
mod budget;
mod deepening;
mod depth;
mod leaf;
mod limits;
mod node;
mod order;
mod params;
mod picker;
mod root;
mod root_moves;
mod transposition;
mod worker;

pub use analysis::{Analysis, Evaluation, Line};
pub use limits::Limits;
pub(crate) use params::Params;
pub(crate) use transposition::TranspositionTable;
pub(crate) use worker::{Resources, run};

pub(crate) use crate::types::StopHandle;
