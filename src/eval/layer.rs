//! A fully connected layer in integers.

use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::model::quantise;

/// A layer's weights are fractions with this many bits.
pub(super) const WEIGHT_BITS: u32 = 12;

/// Sixteen outputs' weights for each pair of inputs, interleaved as multiply-add wants them.
#[derive(Zeroable)]
#[repr(align(64))]
pub(super) struct Layer<const PAIRS: usize>([[i16; 32]; PAIRS]);

impl<const PAIRS: usize> Layer<PAIRS> {
    pub(super) fn new(weight: impl Fn(usize, usize) -> f32) -> Self {
        let scale = (1 << WEIGHT_BITS) as f32;
        let lane =
            |pair: usize, lane: usize| quantise(weight(2 * pair + lane % 2, lane / 2), scale);
        Self(std::array::from_fn(|pair| std::array::from_fn(|i| lane(pair, i))))
    }

    /// The outputs, with those below zero raised to it.
    #[inline(always)]
    pub(super) fn rectified<S: Simd>(&self, inputs: &[i16], bias: i32x16<S>) -> i32x16<S> {
        (self.sums(inputs, bias).max(0) + (1 << (WEIGHT_BITS - 1))) >> WEIGHT_BITS
    }

    /// The outputs, with [`WEIGHT_BITS`] more bits than the inputs.
    #[inline(always)]
    pub(super) fn sums<S: Simd>(&self, inputs: &[i16], bias: i32x16<S>) -> i32x16<S> {
        let (simd, mut sum) = (bias.simd, bias);
        for (weights, &pair) in self.0.iter().zip(inputs.as_chunks::<2>().0) {
            let pair: i16x32<S> = i32x16::splat(simd, bytemuck::cast(pair)).bitcast();
            sum += pair.pairwise_dot_product(i16x32::simd_from(simd, *weights));
        }
        sum
    }
}
