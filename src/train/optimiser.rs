//! AdamW.

use fearless_simd::dispatch;

use crate::eval::{Kernels, Model, WeightFile};

const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.998;
/// Large enough that a code seen once does not take a full step for it.
const EPSILON: f32 = 3e-5;

/// A model, and the running means of its gradient and of that gradient's square.
pub(super) struct Optimiser {
    pub(super) model: Box<Model>,
    pub(super) means: Box<Model>,
    pub(super) squares: Box<Model>,
    /// How each parameter's step, and its decay, compare with the learning rate.
    rates: Box<Model>,
    decays: Box<Model>,
}

impl Optimiser {
    pub(super) fn new(model: Box<Model>) -> Self {
        let (mut rates, mut decays) = (Model::zero(), Model::zero());
        rates.parameters_mut().fill(1.0);
        decays.parameters_mut().fill(0.05);
        for (rates, decays) in
            rates.maps.as_flattened_mut().iter_mut().zip(decays.maps.as_flattened_mut())
        {
            // Shapes carry what codes have in common, so only residuals are drawn toward zero.
            decays.shapes.as_flattened_mut().fill(0.0);
            rates.residuals.as_flattened_mut().fill(2.0);
        }
        Self { model, means: Model::zero(), squares: Model::zero(), rates, decays }
    }

    /// Takes step number `step`, from 1, against the sum of the gradients of `samples` samples.
    pub(super) fn step(&mut self, gradient: &Model, samples: usize, rate: f32, step: usize) {
        dispatch!(Kernels::fastest().level, _ => self.step_inline(gradient, samples, rate, step));
    }

    #[inline(always)]
    fn step_inline(&mut self, gradient: &Model, samples: usize, rate: f32, step: usize) {
        let unbias = |momentum: f32| 1.0 / (1.0 - libm::powf(momentum, step as f32));
        let (mean_scale, square_scale) = (unbias(MOMENTUM), unbias(SQUARE_MOMENTUM));
        let (weights, gradient) = (self.model.parameters_mut(), gradient.parameters());
        let (means, squares) = (self.means.parameters_mut(), self.squares.parameters_mut());
        let (rates, decays) = (self.rates.parameters(), self.decays.parameters());
        // Numbers that have all but vanished make arithmetic very slow.
        let flushed = |value: f32| if value.abs() < 1e-25 { 0.0 } else { value };
        for (i, weight) in weights.iter_mut().enumerate() {
            let slope = gradient[i] / samples as f32;
            means[i] = flushed(MOMENTUM * means[i] + (1.0 - MOMENTUM) * slope);
            squares[i] =
                flushed(SQUARE_MOMENTUM * squares[i] + (1.0 - SQUARE_MOMENTUM) * slope * slope);
            let change = means[i] * mean_scale / ((squares[i] * square_scale).sqrt() + EPSILON);
            let stepped = *weight - rate * rates[i] * (change + decays[i] * *weight);
            *weight = flushed(stepped).clamp(-WeightFile::LARGEST, WeightFile::LARGEST);
        }
    }
}
