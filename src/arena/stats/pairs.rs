//! The Elo difference that pairs of games show.

use serde::Serialize;

use super::{Z_95, elo_of};

/// How many pairs gave the first engine 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Pentanomial(pub(crate) [u64; 5]);

/// The first engine's lead. An Elo that the pairs do not bound is infinite, and `null` in JSON.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Estimate {
    pub(crate) pairs: u64,
    pub(crate) pentanomial: Pentanomial,
    pub(crate) elo: f64,
    pub(crate) elo_low: f64,
    pub(crate) elo_high: f64,
    /// The likelihood of superiority.
    pub(crate) los: f64,
}

impl Pentanomial {
    /// The score of each kind of pair, from 0 to 1.
    pub(super) const SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

    pub(crate) fn add(&mut self, half_points: u8) {
        self.0[usize::from(half_points)] += 1;
    }

    pub(crate) fn pairs(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The sum over all pairs of a function of the pair's score.
    pub(super) fn sum(&self, of: impl Fn(f64) -> f64) -> f64 {
        self.0.iter().zip(Self::SCORES).map(|(&count, score)| count as f64 * of(score)).sum()
    }

    /// Pairs that all ended alike prove no certainty: this share of other results could have stayed
    /// unseen. `None` if there are no pairs, or they differ.
    pub(super) fn unseen_share(&self) -> Option<f64> {
        let are_alike = self.0.iter().filter(|&&count| count > 0).count() == 1;
        are_alike.then(|| 1.0 - 0.025_f64.powf(1.0 / self.pairs() as f64))
    }

    pub(crate) fn estimate(&self) -> Option<Estimate> {
        let pairs = self.pairs();
        let count = self.pairs() as f64;
        if pairs == 0 {
            return None;
        }
        let mean = self.sum(|score| score) / count;
        let error = self.sum(|score| (score - mean).powi(2)).sqrt() / count;
        let (low, high, los) = if let Some(unseen) = self.unseen_share() {
            let lead = f64::from(mean.total_cmp(&0.5) as i8);
            let los = 0.5 + 0.5 * lead * (1.0 - 0.5_f64.powf(count));
            (mean - unseen * mean, mean + unseen * (1.0 - mean), los)
        } else {
            let los = 0.5 * libm::erfc((0.5 - mean) / error / std::f64::consts::SQRT_2);
            (mean - Z_95 * error, mean + Z_95 * error, los)
        };
        let [elo, elo_low, elo_high] = [mean, low, high].map(elo_of);
        Some(Estimate { pairs, pentanomial: *self, elo, elo_low, elo_high, los })
    }
}
