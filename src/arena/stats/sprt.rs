//! The generalised sequential probability ratio test, on pairs and in logistic Elo.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Pentanomial, expected_score};

/// A test of H0, that the first engine leads by `elo[0]`, against H1, that it leads by `elo[1]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sprt {
    pub(crate) elo: [f64; 2],
    /// The chance of accepting H1 when H0 is true.
    pub(crate) alpha: f64,
    /// The chance of accepting H0 when H1 is true.
    pub(crate) beta: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Decision {
    H0,
    H1,
    Undecided,
}

/// The LLR gains little from each pair when the bounds are close, however one-sided the games. So
/// a result beyond one bound also ends the test once it is this much less likely under the other,
/// in log-likelihood, than the error rate allows. That adds next to nothing to the error rates.
const LOPSIDED: f64 = 12.0;
/// How many points of the LLR's path are kept, at most.
const PATH_POINTS: usize = 1024;

impl Sprt {
    /// The LLRs at which H0 and H1 are accepted.
    pub(crate) fn bounds(&self) -> [f64; 2] {
        [(self.beta / (1.0 - self.alpha)).ln(), ((1.0 - self.beta) / self.alpha).ln()]
    }

    /// The log-likelihood ratio of H1 to H0, and what follows from it.
    pub(super) fn weigh(&self, pairs: &Pentanomial) -> (f64, Decision) {
        let scores = self.elo.map(expected_score);
        let [against_h0, against_h1] = scores.map(|score| pairs.evidence_against(score));
        let llr = against_h0 - against_h1;
        let mean = pairs.sum(|score| score) / pairs.pairs() as f64;
        let [lower, upper] = self.bounds();
        let verdict = if llr >= upper || mean > scores[1] && against_h0 >= upper + LOPSIDED {
            Decision::H1
        } else if llr <= lower || mean < scores[0] && -against_h1 <= lower - LOPSIDED {
            Decision::H0
        } else {
            Decision::Undecided
        };
        (llr, verdict)
    }
}

/// A test under way. It takes pairs in the order of the schedule, however they finish, so that
/// short games do not lead it and the verdict is the same after a resume or a merge.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub(crate) sprt: Sprt,
    pub(crate) llr: f64,
    /// Once reached, it stands.
    pub(crate) verdict: Decision,
    pub(crate) pairs: Pentanomial,
    /// The LLR after every so many pairs.
    path: Vec<(u64, f64)>,
    stride: u64,
    /// The half points of pairs that finished ahead of their turn.
    waiting: BTreeMap<u64, u8>,
}

impl Trial {
    pub(crate) fn new(sprt: Sprt) -> Self {
        Self {
            sprt,
            llr: 0.0,
            verdict: Decision::Undecided,
            pairs: Pentanomial::default(),
            path: vec![(0, 0.0)],
            stride: 1,
            waiting: BTreeMap::new(),
        }
    }

    /// Takes the result of the schedule's `index`th pair, from 0.
    pub(crate) fn add(&mut self, index: u64, half_points: u8) {
        self.waiting.insert(index, half_points);
        while let Some(half_points) = self.waiting.remove(&self.pairs.pairs()) {
            self.step(half_points);
        }
    }

    /// The test with the waiting pairs counted, for when those before them will not come.
    pub(crate) fn concluded(mut self) -> Self {
        std::mem::take(&mut self.waiting).into_values().for_each(|points| self.step(points));
        self
    }

    /// Numbers of pairs, each with the LLR at that time, from the start to now.
    pub(crate) fn path(&self) -> impl Iterator<Item = (u64, f64)> {
        self.path.iter().copied().chain([(self.pairs.pairs(), self.llr)])
    }

    fn step(&mut self, half_points: u8) {
        if self.verdict != Decision::Undecided {
            return;
        }
        self.pairs.add(half_points);
        (self.llr, self.verdict) = self.sprt.weigh(&self.pairs);
        if self.pairs.pairs().is_multiple_of(self.stride) {
            self.path.push((self.pairs.pairs(), self.llr));
        }
        if self.path.len() > PATH_POINTS {
            self.stride *= 2;
            self.path.retain(|(pairs, _)| pairs.is_multiple_of(self.stride));
        }
    }
}
