//! The swing head in floating point. It learns by quantile regression, and teaches the network
//! nothing.

use fearless_simd::Simd;

use super::layer::{add, dot};
use crate::eval::Swing;
use crate::eval::model::{HIDDEN, SwingHead, USUAL_SWING};
use crate::search::Params;
use crate::types::Score;

/// The share of searches that a swing should cover.
const QUANTILE: f32 = 0.9;
/// What a forced win counts for, in points.
const SURE: i32 = 2000;

/// How far a search's `score` lies above the value's `logit`, in logits as the search counts them.
pub(super) fn rise(logit: f32, score: Score) -> f32 {
    let compressed =
        |points: i32| Params::DEFAULT.compress(Score::estimate(points.clamp(-SURE, SURE)));
    let points = compressed(score - Score::DRAW) - compressed((logit * Score::PER_LOGIT) as i32);
    points as f32 / Score::PER_LOGIT
}

/// Adds the gradient of the loss in a position whose search rose by `rise`.
#[inline(always)]
pub(super) fn learn<S: Simd>(
    simd: S,
    head: &SwingHead,
    outlook: &[f32; HIDDEN],
    rise: f32,
    gradient: &mut SwingHead,
) {
    for (swing, actual) in Swing::BOTH.into_iter().zip([-rise, rise]) {
        let expected = USUAL_SWING + dot(outlook, &head[swing as usize]);
        let slope = if actual > expected { -QUANTILE } else { 1.0 - QUANTILE };
        add(simd, &mut gradient[swing as usize], outlook, slope);
    }
}
