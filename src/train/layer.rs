//! The arithmetic of the network's layers. No sum runs across a vector's lanes, so every set of
//! vector instructions rounds alike.

use bytemuck::Zeroable;
use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use crate::eval::model::WIDTH;

const LANES: usize = 16;
/// Only cells are clipped from above.
pub(super) const NO_TOP: f32 = f32::INFINITY;

/// Both views of a cell or of a sum of cells, on cache lines of their own.
#[derive(Clone, Copy, Default, Zeroable)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [f32; WIDTH]);

/// Adds `values` times `factor` to the first of `sums`.
#[inline(always)]
pub(super) fn add<S: Simd, const N: usize>(
    simd: S,
    sums: &mut [f32],
    values: &[f32; N],
    factor: f32,
) {
    let sums = sums[..N].as_chunks_mut::<LANES>().0;
    for (sum, &value) in sums.iter_mut().zip(values.as_chunks::<LANES>().0) {
        *sum = (f32x16::simd_from(simd, *sum) + f32x16::simd_from(simd, value) * factor).into();
    }
}

/// Adds to each of `sums` the product of its two numbers.
#[inline(always)]
pub(super) fn add_products<S: Simd, const N: usize>(
    simd: S,
    sums: &mut [f32; N],
    left: &[f32; N],
    right: &[f32; N],
) {
    let pairs = left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0);
    for (sum, (&left, &right)) in sums.as_chunks_mut::<LANES>().0.iter_mut().zip(pairs) {
        let product = f32x16::simd_from(simd, left) * f32x16::simd_from(simd, right);
        *sum = (f32x16::simd_from(simd, *sum) + product).into();
    }
}

/// Adds the product of a layer and its inputs to `sums`.
#[inline(always)]
pub(super) fn product<S: Simd, const I: usize, const O: usize>(
    simd: S,
    layer: &[[f32; O]; I],
    inputs: &[f32; I],
    mut sums: [f32; O],
) -> [f32; O] {
    for (weights, &input) in layer.iter().zip(inputs) {
        add(simd, &mut sums, weights, input);
    }
    sums
}

/// Adds to a layer's gradient, given its inputs and the slopes against its outputs.
#[inline(always)]
pub(super) fn add_outer_product<S: Simd, const I: usize, const O: usize>(
    simd: S,
    gradient: &mut [[f32; O]; I],
    inputs: &[f32; I],
    slopes: [f32; O],
) {
    for (sums, &input) in gradient.iter_mut().zip(inputs) {
        add(simd, sums, &slopes, input);
    }
}

/// The values, with 0 wherever the gate's own number is not between 0 and `top`.
#[inline(always)]
pub(super) fn gated<S: Simd, const N: usize>(
    simd: S,
    mut values: [f32; N],
    gates: &[f32; N],
    top: f32,
) -> [f32; N] {
    let pairs = values.as_chunks_mut::<LANES>().0.iter_mut().zip(gates.as_chunks::<LANES>().0);
    for (value, &gate) in pairs {
        let gate = f32x16::simd_from(simd, gate);
        let is_open = gate.simd_gt(0.0) & gate.simd_lt(top);
        *value = is_open.select(f32x16::simd_from(simd, *value), f32x16::splat(simd, 0.0)).into();
    }
    values
}

/// The values, held between 0 and `top`.
#[inline(always)]
pub(super) fn clipped<S: Simd, const N: usize>(
    simd: S,
    mut values: [f32; N],
    top: f32,
) -> [f32; N] {
    for value in values.as_chunks_mut::<LANES>().0 {
        *value = f32x16::simd_from(simd, *value).max(0.0).min(top).into();
    }
    values
}

#[inline(always)]
pub(super) fn dot<const N: usize>(units: &[f32; N], weights: &[f32; N]) -> f32 {
    units.iter().zip(weights).map(|(unit, weight)| unit * weight).sum()
}

pub(super) fn transposed<const I: usize, const O: usize>(layer: &[[f32; O]; I]) -> [[f32; I]; O] {
    std::array::from_fn(|output| std::array::from_fn(|input| layer[input][output]))
}
