//! What the engine makes of a step of an opening rule.

use std::time::Duration;

use crate::game::Choice;
use crate::search::{Evaluation, Line};
use crate::types::{Point, Score};

/// One way for a player to go on in an opening: choices that belong together, such as three
/// stones, or a fourth stone with its count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub(crate) choices: Vec<Choice>,
    pub(crate) score: Score,
    pub(crate) continuation: Vec<Point>,
}

impl Plan {
    /// The choices, in order; never empty.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// Their worth to the player who makes them, whichever colour that player ends with.
    pub fn evaluation(&self) -> Evaluation {
        Evaluation(self.score)
    }

    /// The stones that are expected to follow, as far as they were searched.
    pub fn continuation(&self) -> &[Point] {
        &self.continuation
    }

    /// Its own stones, and then those that follow.
    pub(crate) fn stones(&self) -> Vec<Point> {
        let own = self.choices.iter().filter_map(Choice::stone);
        own.chain(self.continuation.iter().copied()).collect()
    }
}

/// The choices at one step of an opening rule, ranked.
#[derive(Clone, Debug)]
pub struct OpeningAnalysis {
    pub(super) plans: Vec<Plan>,
    pub(super) fifths: Vec<Line>,
    pub(super) nodes: u64,
    pub(super) elapsed: Duration,
}

impl OpeningAnalysis {
    /// The engine's own choice.
    pub fn best(&self) -> &Plan {
        &self.plans[0]
    }

    /// The engine's own choice, and then the others by their worth.
    pub fn plans(&self) -> &[Plan] {
        &self.plans
    }

    /// Where a step turns on the fifth stones, the best that Black can offer: best first, no two
    /// symmetric, and scored for Black.
    pub fn fifths(&self) -> &[Line] {
        &self.fifths
    }

    /// The positions entered.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The time taken.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }
}
