//! A game that is drawn at a number of stones.

use crate::board::Position;
use crate::types::Score;

/// An advantage needs about this many plies to become a five.
const PLIES_TO_CONVERT: usize = 24;

/// How many plies from the root the game is drawn.
#[derive(Clone, Copy)]
pub(super) struct MoveCap(usize);

impl MoveCap {
    /// A game that has gone on past `max_moves` evidently has no such cap.
    pub(super) fn new(root: &Position, max_moves: Option<usize>) -> Self {
        let stones = root.size().area() - root.empty_points().len();
        let plies = max_moves.filter(|&cap| cap > stones).map(|cap| cap - stones);
        Self(plies.unwrap_or(usize::MAX))
    }

    /// Whether the game lasts for this many plies.
    #[inline]
    pub(super) fn allows(self, plies: usize) -> bool {
        plies <= self.0
    }

    /// The score of a five that is the `plies`th stone from the root.
    #[inline]
    pub(super) fn win_in(self, plies: usize) -> Score {
        if self.allows(plies) { Score::win_in(plies) } else { Score::DRAW }
    }

    /// An estimate at `ply`, which is worth less the nearer the draw is.
    #[inline]
    pub(super) fn fade(self, estimate: Score, ply: usize) -> Score {
        let left = self.0 - ply;
        if left >= PLIES_TO_CONVERT {
            return estimate;
        }
        Score::estimate((estimate - Score::DRAW) * left as i32 / PLIES_TO_CONVERT as i32)
    }
}
