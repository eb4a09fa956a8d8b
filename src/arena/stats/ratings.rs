//! Ratings for many engines at once: the Bradley-Terry model, fitted by Newton's method.

use serde::Serialize;

use super::{ELO_PER_LOGIT, Pentanomial, Z_95, expected_score};

/// An engine's Elo, measured from the mean of all, with its 95% interval.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Rating {
    pub(crate) elo: f64,
    pub(crate) elo_low: f64,
    pub(crate) elo_high: f64,
}

/// Each engine is credited with this much of a drawn pair, spread over all the others. It keeps
/// the rating finite after a sweep, and its interval wide where the games say nothing.
const PRIOR_PAIRS: f64 = 0.25;

type Matrix = Vec<Vec<f64>>;

/// Rates `count` engines from the pairs that `between` gives for each `first < second`.
pub(crate) fn ratings(count: usize, between: impl Fn(usize, usize) -> Pentanomial) -> Vec<Rating> {
    let mut elo = vec![0.0; count];
    let mut fit = Fit::at(&elo, &between);
    for _ in 0..100 {
        let steps: Vec<f64> = fit.response.iter().map(|row| dot(row, &fit.surplus)).collect();
        let longest = steps.iter().fold(0.0, |longest, step| step.abs().max(longest));
        if longest < 1e-9 {
            break;
        }
        // A step of more than one logit can overshoot.
        for (elo, step) in elo.iter_mut().zip(steps) {
            *elo += ELO_PER_LOGIT * step / longest.max(1.0);
        }
        fit = Fit::at(&elo, &between);
    }
    let rating = |(elo, row): (f64, &Vec<f64>)| {
        let spread: Vec<f64> = fit.scatter.iter().map(|other| dot(other, row)).collect();
        let margin = Z_95 * ELO_PER_LOGIT * dot(row, &spread).max(0.0).sqrt();
        Rating { elo, elo_low: elo - margin, elo_high: elo + margin }
    };
    elo.into_iter().zip(&fit.response).map(rating).collect()
}

/// How well some ratings explain the results.
struct Fit {
    /// What each engine scored beyond what the ratings expect.
    surplus: Vec<f64>,
    /// How far the ratings move, in logits, for each point of surplus.
    response: Matrix,
    /// The covariance of the surpluses, as the pairs show it.
    scatter: Matrix,
}

impl Fit {
    fn at(elo: &[f64], between: &impl Fn(usize, usize) -> Pentanomial) -> Self {
        let count = elo.len();
        let mut surplus = vec![0.0; count];
        let mut scatter = vec![vec![0.0; count]; count];
        // Starting from ones, not zeros, holds the mean rating at 0.
        let mut information = vec![vec![1.0; count]; count];
        for (first, second) in (0..count).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let prior = PRIOR_PAIRS / (count - 1) as f64;
            let pairs = between(first, second);
            let expected = expected_score(elo[first] - elo[second]);
            let gain = pairs.sum(|score| score - expected) + prior * (0.5 - expected);
            surplus[first] += gain;
            surplus[second] -= gain;
            let weight = (pairs.pairs() as f64 + prior) * expected * (1.0 - expected);
            link(&mut information, first, second, weight);
            let squares = pairs.sum(|score| (score - expected).powi(2)) + prior * 0.25;
            // Pairs that all ended alike show no scatter, so they get that of their own interval.
            let unseen = pairs.unseen_share().unwrap_or(0.0) * pairs.pairs() as f64 / Z_95;
            let hidden = unseen.powi(2) * expected * (1.0 - expected);
            link(&mut scatter, first, second, squares + hidden);
        }
        Self { surplus, response: inverse(information), scatter }
    }
}

fn link(matrix: &mut Matrix, first: usize, second: usize, weight: f64) {
    for (row, other) in [(first, second), (second, first)] {
        matrix[row][row] += weight;
        matrix[row][other] -= weight;
    }
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

/// Gauss-Jordan elimination in place, which needs no pivoting for a positive definite matrix.
fn inverse(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let mut unit = std::mem::take(&mut matrix[pivot]);
        let scale = std::mem::replace(&mut unit[pivot], 1.0);
        unit.iter_mut().for_each(|cell| *cell /= scale);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::replace(&mut row[pivot], 0.0);
            row.iter_mut().zip(&unit).for_each(|(cell, unit)| *cell -= factor * unit);
        }
        matrix[pivot] = unit;
    }
    matrix
}
