//! The decisions of the Swap2 opening: one player places three stones, the other picks a colour.

use std::hash::{BuildHasher, RandomState};

use super::balance::Balance;
use crate::search::Analysis;
use crate::types::Point;

/// The search for the first three stones. They must be level, since the opponent picks a colour.
pub(crate) fn opening(seed: Option<u64>) -> Balance {
    Balance::new(3).seed(seed.unwrap_or_else(|| RandomState::new().hash_one(0)))
}

/// The colour to take after three stones or five.
///
/// After three, the rules also allow adding two and handing the choice back. That leaves us the
/// worse side of a new position in place of the better side of this one, so it is never chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Black,
    /// White, with this move.
    White(Point),
}

impl Choice {
    /// Decides by a search of the position, in which White is to move.
    pub(crate) fn from_analysis(analysis: &Analysis) -> Self {
        if analysis.evaluation().points() < 0 {
            Self::Black
        } else {
            Self::White(analysis.best_move())
        }
    }
}
