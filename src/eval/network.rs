//! The network in integers, on vector instructions.
//!
//! A cell is the sum of a row for each of its [inputs](super::inputs), clipped and curved. Cells
//! add up to tiles. Those are [pooled](super::pooling), and two hidden layers judge the whole.

use std::array::from_fn;

use bytemuck::Zeroable;
use fearless_simd::i32x16;
use fearless_simd::prelude::*;

use super::features::TILE_KINDS;
use super::inputs::{self, INPUTS, PER_CELL};
use super::layer::{Layer, PART, WEIGHT_BITS, rectified};
use super::model::{self, HIDDEN, Network, POOLED, REGION, VIEW, WIDTH, quantise};
use super::pooling::{Pooling, TileLayer};
use super::row::{Piece, Row, UnsignedPiece};
use crate::types::{Color, Rule, Score};

/// An activation of 1.
pub(super) const ONE: i16 = 255;
/// A factor of 1.
const WHOLE_FACTOR: i16 = 256;
const OUTPUT_BITS: u32 = 4;
/// A hidden layer's units as the next one's inputs, and as its own outputs.
pub(super) const HIDDEN_ROWS: usize = HIDDEN / Row::LEN;
const HIDDEN_PARTS: usize = HIDDEN / PART;

/// The hidden units for a position: the network's last word on it, before the score.
#[derive(Clone, Copy, Zeroable)]
pub(super) struct Outlook(pub(super) [Row; HIDDEN_ROWS]);

#[derive(Zeroable)]
pub(super) struct IntegerNetwork {
    /// Black's view of each input, then White's.
    inputs: [Row; INPUTS],
    lifts: Row,
    /// By side to move, with the inputs already in that side's order.
    heads: [ValueHead; 2],
}

#[derive(Zeroable)]
struct ValueHead {
    tiles: [TileLayer; TILE_KINDS],
    hidden: HiddenLayer<{ POOLED / Row::LEN }>,
    second: HiddenLayer<HIDDEN_ROWS>,
}

/// [`HIDDEN`] units, and what each adds to the score.
#[derive(Zeroable)]
#[repr(C)]
struct HiddenLayer<const ROWS: usize> {
    weights: Layer<ROWS, HIDDEN_PARTS>,
    bias: [[i32; PART]; HIDDEN_PARTS],
    output: [[i32; PART]; HIDDEN_PARTS],
}

impl Network {
    /// Rounds the tokens and lifts as the engine will. A position repeats a token many times, and its
    /// rounding error with it, so the trainer must see that error to make up for it.
    pub(crate) fn round_tokens(&mut self) {
        let one = f32::from(ONE);
        for weight in self.tokens.as_flattened_mut() {
            *weight = f32::from(quantise(*weight, one)) / one;
        }
        let whole = f32::from(WHOLE_FACTOR);
        self.lifts = self.lifts.map(|lift| f32::from(quantise(lift, whole)) / whole);
    }

    /// What the engine counts a cell's sums in.
    pub(crate) const UNIT: f32 = 1.0 / ONE as f32;
    /// The engine takes a number in 255ths for a factor in 256ths.
    pub(crate) const FACTOR_SCALE: f32 = ONE as f32 / WHOLE_FACTOR as f32;

    /// A cell's number as the engine rounds it. Hundreds of empty cells repeat this error too.
    #[inline(always)]
    pub(crate) fn round_number(number: f32) -> f32 {
        let one = f32::from(ONE);
        (number * one).round_ties_even() * one.recip()
    }
}

impl IntegerNetwork {
    pub(super) fn set(&mut self, network: &Network, rule: Rule) {
        let views: Vec<_> =
            network.tokens.iter().map(|view| view.map(|w| quantise(w, ONE.into()))).collect();
        for &(input, meanings) in &*inputs::MEANING {
            self.inputs[input] = bytemuck::cast(meanings.map(|meaning| views[meaning]));
        }
        let lift =
            |i: usize| quantise(network.lifts[i % VIEW].clamp(0.0, 1.0), WHOLE_FACTOR.into());
        self.lifts = Row(from_fn(lift));
        self.heads = Color::BOTH.map(|mover| ValueHead::new(network, rule, mover));
    }

    /// A cell's sums, from all of its inputs.
    #[inline(always)]
    pub(super) fn sums<S: Simd>(&self, simd: S, inputs: [usize; PER_CELL]) -> Row {
        let mut sums = self.inputs[inputs[0]].load(simd);
        for &input in &inputs[1..] {
            sums += self.inputs[input].load(simd);
        }
        sums.into()
    }

    /// A cell's sums without some inputs, and with others.
    #[inline(always)]
    pub(super) fn edited<S: Simd, const N: usize>(
        &self,
        simd: S,
        sums: &Row,
        old: [usize; N],
        new: [usize; N],
    ) -> Row {
        let mut edited = Row::default();
        for start in Row::pieces::<S>() {
            let mut piece = sums.piece(simd, start);
            for (old, new) in old.into_iter().zip(new) {
                piece += self.inputs[new].piece(simd, start) - self.inputs[old].piece(simd, start);
            }
            edited.set_piece(start, piece);
        }
        edited
    }

    /// Brings a tile up to date with the sums of one of its cells.
    #[inline(always)]
    pub(super) fn replace<S: Simd>(&self, simd: S, tile: &mut Row, before: &Row, after: &Row) {
        for start in Row::pieces::<S>() {
            let gain = self.activation(simd, after, start) - self.activation(simd, before, start);
            tile.set_piece(start, tile.piece(simd, start) + gain);
        }
    }

    #[inline(always)]
    fn activation<S: Simd>(&self, simd: S, sums: &Row, start: usize) -> Piece<S> {
        let clipped = sums.piece(simd, start).max(0).min(ONE);
        let factor = (clipped + self.lifts.piece(simd, start)).min(WHOLE_FACTOR);
        let product: UnsignedPiece<S> = (clipped * factor).bitcast();
        ((product + 128) >> 8).bitcast()
    }

    /// The network's part of the mover's score, and the units that it comes from.
    #[inline(always)]
    pub(super) fn score<S: Simd>(
        &self,
        simd: S,
        mover: Color,
        tiles: &[Row],
        pooling: &mut Pooling,
    ) -> (i32, Outlook) {
        let head = &self.heads[mover];
        let pooled = pooling.pool(simd, &head.tiles, tiles);
        let (hidden, output) = head.hidden.apply(simd, &pooled);
        let (_, second_output) = head.second.apply(simd, &hidden);
        let score = (output + second_output).reduce_sum() / (i32::from(ONE) << OUTPUT_BITS);
        (score, Outlook(hidden))
    }
}

impl ValueHead {
    fn new(network: &Network, rule: Rule, mover: Color) -> Self {
        const { assert!(WIDTH == Row::LEN && REGION == PART, "each is one vector") };
        let by_view = |input: usize| (input + mover as usize * VIEW) % WIDTH;
        let tile = |kind: usize, input: usize, output: usize| match output {
            ..REGION => network.tile[kind][by_view(input)][output] * model::TILE_SCALE,
            _ => network.block[kind][by_view(input)][output - REGION] * model::BLOCK_SCALE,
        };
        let hidden = |input: usize, output: usize| match input {
            ..WIDTH => network.hidden[by_view(input)][output] * model::BOARD_SCALE,
            _ => network.hidden[input][output],
        };
        let bias = network.hidden_bias[model::side(rule, mover)];
        let second = |input: usize, output: usize| network.second[input][output];
        Self {
            tiles: from_fn(|kind| Layer::new(|input, output| tile(kind, input, output))),
            hidden: HiddenLayer::new(hidden, bias, network.output),
            second: HiddenLayer::new(second, network.second_bias, network.second_output),
        }
    }
}

impl<const ROWS: usize> HiddenLayer<ROWS> {
    fn new(
        weight: impl Fn(usize, usize) -> f32,
        bias: [f32; HIDDEN],
        output: [f32; HIDDEN],
    ) -> Self {
        let in_parts = |values: [f32; HIDDEN], scale: f32| {
            bytemuck::cast(values.map(|value| (value * scale).round() as i32))
        };
        Self {
            weights: Layer::new(weight),
            bias: in_parts(bias, (i32::from(ONE) << WEIGHT_BITS) as f32),
            output: in_parts(output, Score::PER_LOGIT * (1 << OUTPUT_BITS) as f32),
        }
    }

    /// The units, and their part of the score, still spread over the lanes.
    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, inputs: &[Row; ROWS]) -> ([Row; HIDDEN_ROWS], i32x16<S>) {
        let mut parts = self.weights.apply(simd, inputs, &self.bias);
        let mut output = i32x16::splat(simd, 0);
        for (part, &weights) in parts.iter_mut().zip(&self.output) {
            *part = rectified(*part);
            output += *part * i32x16::simd_from(simd, weights);
        }
        let mut units = [Row::default(); HIDDEN_ROWS];
        for (row, &[low, high]) in units.iter_mut().zip(parts.as_chunks().0) {
            *row = low.saturating_narrow(high).into();
        }
        (units, output)
    }
}
