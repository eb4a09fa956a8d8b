//! Using what a book knows of the positions near the root.

use super::depth::Depth;
use super::limits::Known;
use super::shared::Search;
use super::transposition::{Bound, Entry};
use crate::types::{Point, Score};

impl Search<'_> {
    /// Puts what is known into the table, where the nodes below the root's children find it.
    pub(super) fn remember_known(&self) {
        let is_child = |key| self.root.empty_points().iter().any(|p| self.root.key_after(p) == key);
        for known in self.limits.known.iter().filter(|known| !is_child(known.key)) {
            let score = self.inner_score(known);
            let entry = Entry {
                best: known.line.first().copied(),
                score,
                bound: Bound::Exact,
                depth: Depth::plies(known.depth.into()),
                estimate: if score.is_decided() { Score::DRAW } else { score },
            };
            self.table.store(known.key, 0, entry);
        }
    }

    /// A root move's score and line, if they are known at least as deeply as `iteration` would go.
    pub(super) fn known_line(&self, point: Point, iteration: u32) -> Option<(Score, Vec<Point>)> {
        let known = self.limits.known.iter().find(|k| k.key == self.root.key_after(point))?;
        let score = (-self.inner_score(known)).rebased(-1);
        (u32::from(known.depth) + 1 >= iteration)
            .then(|| (score, [&[point], &*known.line].concat()))
    }

    fn inner_score(&self, known: &Known) -> Score {
        let params = self.resources.params;
        if known.score.is_decided() { known.score } else { params.compress(known.score) }
    }
}
