//! The loss of a sample and its gradient: cross-entropy of the value, plus that of the policy.

use std::ops::Add;

use fearless_simd::{Simd, dispatch};

use super::cells::CellsPass;
use super::flat::{Flat, FlatGradient};
use super::importance::importance;
use super::policy::{Forecast, PolicyPass};
use super::samples::{Corpus, Sample};
use super::swings;
use super::value::ValuePass;
use crate::eval::Kernels;

/// How much the network learns from the policy, whose head reads its outlook. With more, the value
/// loses more than the policy gains.
pub(super) const POLICY_SHARE: f32 = 0.08;
/// What a position counts for after a detour. A search meets far more such positions than a game.
pub(super) const DETOUR_WEIGHT: f32 = 3.0;

/// Sums over some samples.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Losses {
    pub(super) positions: f64,
    pub(super) value: f64,
    /// The positions that have a best move.
    pub(super) choices: f64,
    pub(super) policy: f64,
    /// The policy's loss without its head.
    pub(super) maps: f64,
    /// The choices in which the policy's favourite was the best move.
    pub(super) hits: f64,
}

impl Losses {
    fn add_value(&mut self, logit: f32, target: f32) {
        let cross_entropy =
            logit.max(0.0) - logit * target + libm::log1pf(libm::expf(-logit.abs()));
        self.positions += 1.0;
        self.value += f64::from(cross_entropy);
    }

    fn add_choice(&mut self, forecast: Forecast) {
        self.choices += 1.0;
        self.policy += f64::from(forecast.loss);
        self.maps += f64::from(forecast.maps_loss);
        self.hits += f64::from(u8::from(forecast.is_hit));
    }
}

impl Add for Losses {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            positions: self.positions + other.positions,
            value: self.value + other.value,
            choices: self.choices + other.choices,
            policy: self.policy + other.policy,
            maps: self.maps + other.maps,
            hits: self.hits + other.hits,
        }
    }
}

/// Measures samples, and adds to `gradient` if there is one.
pub(super) fn measure(
    flat: &Flat,
    corpus: &Corpus,
    samples: &[Sample],
    gradient: Option<&mut FlatGradient>,
) -> Losses {
    dispatch!(Kernels::fastest().level, simd => measure_with(simd, flat, corpus, samples, gradient))
}

#[inline(always)]
fn measure_with<S: Simd>(
    simd: S,
    flat: &Flat,
    corpus: &Corpus,
    samples: &[Sample],
    mut gradient: Option<&mut FlatGradient>,
) -> Losses {
    let weigh = if flat.is_exact { |_, _| 1.0 } else { importance };
    let (mut losses, mut policy) = (Losses::default(), PolicyPass::new());
    let mut cells = CellsPass::new();
    for run in samples.chunk_by(Sample::follows) {
        let first = run.last().expect("a run has a sample");
        let (mut position, empty) = corpus.position(first);
        let mut value = ValuePass::new(&mut cells, &position, empty);
        for sample in run.iter().rev() {
            for &point in &corpus.moves_between(first, sample)[position.ply()..] {
                position.make_inline(simd, point);
                value.follow(&position);
            }
            let logit = value.forward(simd, flat, &position);
            let estimate = 1.0 / (1.0 + libm::expf(-logit));
            let mut outlook_slopes = [0.0; _];
            if let Some(answer) = sample.answer {
                let forecast = policy.forward(simd, flat, &position, value.outlook(), answer.best);
                losses.add_choice(forecast);
                if let Some(gradient) = gradient.as_deref_mut() {
                    let importance = weigh(estimate, sample.value);
                    let slopes =
                        policy.backward(simd, flat, &position, answer, importance, gradient);
                    outlook_slopes = slopes.map(|slope| slope * POLICY_SHARE);
                }
            }
            if sample.wins_by_fours {
                continue;
            }
            losses.add_value(logit, sample.value);
            if let Some(gradient) = gradient.as_deref_mut() {
                let weight = if sample.follows_detour { DETOUR_WEIGHT } else { 1.0 };
                let slope = weight * (estimate - sample.value);
                value.backward(simd, flat, &position, slope, &outlook_slopes, gradient);
                let (head, rise) = (&flat.model.swing_head, swings::rise(logit, sample.score));
                swings::learn(simd, head, value.outlook(), rise, &mut gradient.model.swing_head);
            }
        }
        if let Some(gradient) = gradient.as_deref_mut() {
            value.finish(simd, flat, gradient);
        }
    }
    losses
}
