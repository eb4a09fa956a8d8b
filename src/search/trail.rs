//! The estimates of the positions between the root and the present one.

use super::worker::MAX_PLY;
use crate::types::Score;

/// By ply. A position in which a four had to be blocked has no estimate, and nor has the root.
pub(super) struct Trail([Option<Score>; MAX_PLY]);

impl Trail {
    pub(super) fn new() -> Self {
        Self([None; MAX_PLY])
    }

    #[inline]
    pub(super) fn note(&mut self, ply: usize, estimate: Option<Score>) {
        self.0[ply] = estimate;
    }

    /// How many points the last move gave away, if it led to this estimate.
    #[inline]
    pub(super) fn concession(&self, ply: usize, estimate: Score) -> Option<i32> {
        let theirs = self.0[ply.checked_sub(1)?]?;
        Some(estimate - -theirs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_compared_with_the_one_before_it() {
        let mut trail = Trail::new();
        trail.note(1, Some(Score::estimate(50)));
        trail.note(2, Some(Score::estimate(-20)));
        assert_eq!(trail.concession(3, Score::estimate(60)), Some(40));
    }

    #[test]
    fn the_root_gives_nothing_to_compare_with() {
        assert_eq!(Trail::new().concession(1, Score::DRAW), None);
    }
}
