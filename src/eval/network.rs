//! The network in integers, on vector instructions.
//!
//! A cell is the sum of a row for each of its four lines, clipped and squared. Cells add up to
//! tiles, the only state that is kept.
//! The head judges each tile and each block of tiles, and then the whole.

use std::hint::black_box;

use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16, u16x32};

use super::features::{self, TOKENS};
use super::layer::{Layer, WEIGHT_BITS};
use super::model::{self, HIDDEN, Network, POOLED, REGION, VIEW, WIDTH, quantise};
use crate::board::{Cell, Change};
use crate::types::{Color, Direction, Rule, Score};

/// An activation of 1.
pub(super) const ONE: i16 = 255;
const OUTPUT_BITS: u32 = 4;

/// Black's view, then White's, of a token or of a sum of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Zeroable)]
#[repr(align(64))]
pub(super) struct Row([i16; WIDTH]);

/// The hidden units for a position: the network's last word on it, before the score.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook(pub(super) [i16; HIDDEN]);

#[derive(Zeroable)]
pub(super) struct IntegerNetwork {
    tokens: [Row; TOKENS],
    /// A cell's number is multiplied by itself or by this, whichever is more, in 256ths.
    least_factors: Row,
    /// By side to move, with the inputs already in that side's order.
    heads: [ValueHead; 2],
}

#[derive(Zeroable)]
struct ValueHead {
    tile: Layer<{ WIDTH / 2 }>,
    block: Layer<{ WIDTH / 2 }>,
    hidden: HiddenLayer<{ POOLED / 2 }>,
    second: HiddenLayer<{ HIDDEN / 2 }>,
}

/// [`HIDDEN`] units in parts of 16, and what each adds to the score.
#[derive(Zeroable)]
struct HiddenLayer<const PAIRS: usize> {
    weights: [Layer<PAIRS>; 2],
    bias: [[i32; 16]; 2],
    output: [[i32; 16]; 2],
}

impl Network {
    /// Rounds the tokens as the engine will. A position repeats a token many times, and its
    /// rounding error with it, so the trainer must see that error to make up for it.
    pub(crate) fn round_tokens(&mut self) {
        let one = f32::from(ONE);
        for weight in self.tokens.as_flattened_mut() {
            *weight = f32::from(quantise(*weight, one)) / one;
        }
    }

    /// A cell's squared number as the engine rounds it. Hundreds of empty cells repeat this error too.
    #[inline(always)]
    pub(crate) fn round_square(square: f32) -> f32 {
        let one = f32::from(ONE);
        (square * (one * one / 256.0)).round_ties_even() * one.recip()
    }
}

impl IntegerNetwork {
    pub(super) fn set(&mut self, network: &Network, rule: Rule) {
        for (token, row) in self.tokens.iter_mut().enumerate() {
            let views = [token, features::swap_colors(token)].map(|token| &network.tokens[token]);
            row.0 = std::array::from_fn(|i| quantise(views[i / VIEW][i % VIEW], ONE.into()));
        }
        let least_factor = |i: usize| if network.squared[i % VIEW] == 0.0 { 256 } else { 0 };
        self.least_factors = Row(std::array::from_fn(least_factor));
        self.heads = Color::BOTH.map(|mover| ValueHead::new(network, rule, mover));
    }

    /// Brings a cell's tile up to date with a change.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, simd: S, change: &Change, tile: &mut Row) {
        let before = self.activation(simd, change.contents[0], change.cells[0]);
        let after = self.activation(simd, change.contents[1], change.cells[1]);
        tile.0 = (tile.load(simd) + after - before).into();
    }

    #[inline(always)]
    fn activation<S: Simd>(&self, simd: S, content: u8, cell: Cell) -> i16x32<S> {
        let mut sum = i16x32::splat(simd, 0);
        for line in Direction::ALL {
            sum += self.tokens[features::token(line, content, cell.shapes.along(line))].load(simd);
        }
        let clipped = sum.max(0).min(ONE);
        let product: u16x32<S> = (clipped * clipped.max(self.least_factors.load(simd))).bitcast();
        ((product + 128) >> 8).bitcast()
    }

    /// The network's part of the mover's score, and the units that it comes from.
    #[inline(always)]
    pub(super) fn score<S: Simd>(
        &self,
        simd: S,
        mover: Color,
        tiles: &[Row],
        blocks: &[[usize; 4]],
    ) -> (i32, Outlook) {
        let head = &self.heads[mover];
        let zero = i32x16::splat(simd, 0);
        let (mut board, mut by_tile, mut by_block) = (i16x32::splat(simd, 0), zero, zero);
        for tile in tiles {
            board = board.saturating_add(tile.load(simd));
            by_tile += head.tile.rectified(&tile.0, zero);
        }
        for &[a, b, c, d] in blocks {
            let upper = tiles[a].load(simd) + tiles[b].load(simd);
            let block: [i16; WIDTH] = (upper + tiles[c].load(simd) + tiles[d].load(simd)).into();
            by_block += head.block.rectified(black_box(&block), zero);
        }

        let pooled: [[i16; WIDTH]; 2] = [board.into(), by_tile.saturating_narrow(by_block).into()];
        let (hidden, output) = head.hidden.apply(simd, pooled.as_flattened());
        let (_, second_output) = head.second.apply(simd, &hidden);
        let score = (output + second_output).reduce_sum() / (i32::from(ONE) << OUTPUT_BITS);
        (score, Outlook(hidden))
    }
}

impl Row {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::simd_from(simd, self.0)
    }
}

impl ValueHead {
    fn new(network: &Network, rule: Rule, mover: Color) -> Self {
        const { assert!(WIDTH == 32 && REGION == 16, "a row and a layer are one vector each") };
        let by_view = |input: usize| (input + mover as usize * VIEW) % WIDTH;
        let hidden = |input: usize, output: usize| match input {
            ..WIDTH => network.hidden[by_view(input)][output] * model::BOARD_SCALE,
            _ => network.hidden[input][output],
        };
        let bias = network.hidden_bias[model::side(rule, mover)];
        let second = |input: usize, output: usize| network.second[input][output];
        Self {
            tile: Layer::new(|i, o| network.tile[by_view(i)][o] * model::TILE_SCALE),
            block: Layer::new(|i, o| network.block[by_view(i)][o] * model::BLOCK_SCALE),
            hidden: HiddenLayer::new(hidden, bias, network.output),
            second: HiddenLayer::new(second, network.second_bias, network.second_output),
        }
    }
}

impl<const PAIRS: usize> HiddenLayer<PAIRS> {
    fn new(
        weight: impl Fn(usize, usize) -> f32,
        bias: [f32; HIDDEN],
        output: [f32; HIDDEN],
    ) -> Self {
        let in_parts = |values: [f32; HIDDEN], scale: f32| {
            bytemuck::cast(values.map(|value| (value * scale).round() as i32))
        };
        Self {
            weights: [0, 16].map(|first| Layer::new(|i, o| weight(i, first + o))),
            bias: in_parts(bias, (i32::from(ONE) << WEIGHT_BITS) as f32),
            output: in_parts(output, Score::PER_LOGIT * (1 << OUTPUT_BITS) as f32),
        }
    }

    /// The units, and their part of the score, still spread over the lanes.
    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, inputs: &[i16]) -> ([i16; HIDDEN], i32x16<S>) {
        // Inputs are broadcast from memory for nothing, but from a register by a shuffle each.
        black_box(inputs);
        let low = self.weights[0].rectified(inputs, i32x16::simd_from(simd, self.bias[0]));
        let high = self.weights[1].rectified(inputs, i32x16::simd_from(simd, self.bias[1]));
        let output = low * i32x16::simd_from(simd, self.output[0])
            + high * i32x16::simd_from(simd, self.output[1]);
        (low.saturating_narrow(high).into(), output)
    }
}
