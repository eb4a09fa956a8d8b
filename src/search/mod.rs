//! Iterative-deepening alpha-beta. It does no I/O: limits go in and an [`Analysis`] comes out.

mod analysis;
mod budget;
mod claims;
mod deepening;
mod depth;
mod effort;
mod fours;
mod frontier;
mod history;
mod known;
mod leaf;
mod limits;
mod move_cap;
mod move_list;
mod moves;
mod node;
mod params;
mod picker;
mod report;
mod root;
mod root_moves;
mod rota;
mod shared;
#[cfg(test)]
mod tests;
mod threads;
mod trail;
mod transposition;
mod window;
mod worker;

pub use analysis::{Analysis, Evaluation, Line};
#[cfg(feature = "cli")]
pub(crate) use fours::wins_by_fours;
pub(crate) use limits::Known;
pub use limits::Limits;
pub(crate) use params::Params;
pub(crate) use rota::Rota;
pub(crate) use shared::Resources;
pub(crate) use threads::run;
pub(crate) use transposition::TranspositionTable;
