use crate::search::{Analysis, Line};

/// Some moves that were asked about, beside the best one.
#[derive(Clone, Debug)]
pub struct WhyNot {
    pub(super) best: Line,
    pub(super) asked: Analysis,
}

impl WhyNot {
    /// The engine's own choice.
    pub fn best(&self) -> &Line {
        &self.best
    }

    /// A line for each move that was asked about, which shows what refutes it.
    pub fn asked(&self) -> &Analysis {
        &self.asked
    }
}
