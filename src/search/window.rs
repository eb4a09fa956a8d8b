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
    /// By how much the move that led here was reduced.
    pub(super) reduction: Depth,
}

impl Node {
    pub(super) fn new(alpha: Score, beta: Score, depth: Depth, cut: bool) -> Self {
        Self { alpha, beta, depth, cut, reduction: Depth::ZERO }
    }

    /// The same question, put to the opponent after a move.
    pub(super) fn child(self, depth: Depth) -> Self {
        Self::new(-self.beta, -self.alpha, depth, !self.cut)
    }

    /// Asks only whether a move beats alpha.
    pub(super) fn scout(self, depth: Depth, cut: bool) -> Self {
        Self::new(-self.alpha - 1, -self.alpha, depth, cut)
    }

    pub(super) fn reduced(self, reduction: Depth) -> Self {
        Self { depth: self.depth - reduction, reduction, ..self }
    }
}
