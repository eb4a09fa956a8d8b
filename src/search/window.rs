use super::depth::Depth;
use crate::types::Score;

/// The question put to a node. Scores outside `alpha..beta` need only be bounds.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) alpha: Score,
    pub(super) beta: Score,
    pub(super) depth: Depth,
    /// Whether it is expected to fail high.
    pub(super) cut: bool,
}

impl Node {
    /// The same question, put to the opponent after a move.
    pub(super) fn child(self, depth: Depth) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, depth, cut: !self.cut }
    }

    /// Asks only whether a move beats alpha.
    pub(super) fn scout(self, depth: Depth, cut: bool) -> Self {
        Self { alpha: -self.alpha - 1, beta: -self.alpha, depth, cut }
    }
}
