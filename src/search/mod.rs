//! Alpha-beta search.

mod analysis;
mod limits;

pub use analysis::{Analysis, Evaluation, Line};
pub use limits::{Limits, StopHandle};
