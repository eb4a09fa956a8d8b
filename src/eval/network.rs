//! The network in integers, on vector instructions.
//!
//! A cell is the clipped sum of a row for each of its four lines. Cells add up to tiles, the only
//! state that is kept. The head judges each tile and each block of tiles, and then the whole.

use std::hint::black_box;

use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::features::{self, TOKENS};
use super::model::{self, HIDDEN, Network, POOLED, REGION, VIEW, WIDTH, quantise};
use crate::board::{Cell, Change};
use crate::types::{Color, Direction, Rule, Score};

/// An activation of 1.
const ONE: i16 = 255;
/// A layer's weights are fractions with this many bits.
const WEIGHT_BITS: u32 = 12;
const OUTPUT_BITS: u32 = 4;

/// Black's view, then White's, of a token or of a sum of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Zeroable)]
#[repr(align(64))]
pub(super) struct Row([i16; WIDTH]);

/// Sixteen outputs' weights for each pair of inputs, interleaved as multiply-add wants them.
#[derive(Zeroable)]
#[repr(align(64))]
struct Layer<const PAIRS: usize>([[i16; 32]; PAIRS]);

#[derive(Zeroable)]
pub(super) struct IntegerNetwork {
    tokens: [Row; TOKENS],
    /// By side to move, with the inputs already in that side's order.
    heads: [Head; 2],
}

#[derive(Zeroable)]
struct Head {
    tile: Layer<{ WIDTH / 2 }>,
    block: Layer<{ WIDTH / 2 }>,
    hidden: [Layer<{ POOLED / 2 }>; HIDDEN / 16],
    hidden_bias: [[i32; 16]; HIDDEN / 16],
    output: [[i32; 16]; HIDDEN / 16],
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
}

impl IntegerNetwork {
    pub(super) fn set(&mut self, network: &Network, rule: Rule) {
        for (token, row) in self.tokens.iter_mut().enumerate() {
            let views = [token, features::swap_colors(token)].map(|token| &network.tokens[token]);
            row.0 = std::array::from_fn(|i| quantise(views[i / VIEW][i % VIEW], ONE.into()));
        }
        self.heads = Color::BOTH.map(|mover| Head::new(network, rule, mover));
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
        sum.max(0).min(ONE)
    }

    /// The network's part of the mover's score.
    #[inline(always)]
    pub(super) fn score<S: Simd>(
        &self,
        simd: S,
        mover: Color,
        tiles: &[Row],
        blocks: &[[usize; 4]],
    ) -> i32 {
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
        // Inputs are broadcast from memory for nothing, but from a register by a shuffle each.
        let pooled = black_box(&pooled);
        let mut output = zero;
        for part in 0..HIDDEN / 16 {
            let bias = i32x16::simd_from(simd, head.hidden_bias[part]);
            let hidden = head.hidden[part].rectified(pooled.as_flattened(), bias);
            output += hidden * i32x16::simd_from(simd, head.output[part]);
        }
        output.reduce_sum() / (i32::from(ONE) << OUTPUT_BITS)
    }
}

impl Row {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::simd_from(simd, self.0)
    }
}

impl Head {
    fn new(network: &Network, rule: Rule, mover: Color) -> Self {
        const { assert!(WIDTH == 32 && REGION == 16, "a row and a layer are one vector each") };
        let by_view = |input: usize| (input + mover as usize * VIEW) % WIDTH;
        let hidden = |input: usize, output: usize| match input {
            ..WIDTH => network.hidden[by_view(input)][output] * model::BOARD_SCALE,
            _ => network.hidden[input][output],
        };
        let in_parts = |values: [f32; HIDDEN], scale: f32| {
            let part = |part: usize| {
                std::array::from_fn(|i| (values[16 * part + i] * scale).round() as i32)
            };
            std::array::from_fn(part)
        };
        let bias = network.hidden_bias[model::side(rule, mover)];
        Self {
            tile: Layer::new(|i, o| network.tile[by_view(i)][o] * model::TILE_SCALE),
            block: Layer::new(|i, o| network.block[by_view(i)][o] * model::BLOCK_SCALE),
            hidden: std::array::from_fn(|part| Layer::new(|i, o| hidden(i, 16 * part + o))),
            hidden_bias: in_parts(bias, (i32::from(ONE) << WEIGHT_BITS) as f32),
            output: in_parts(network.output, Score::PER_LOGIT * (1 << OUTPUT_BITS) as f32),
        }
    }
}

impl<const PAIRS: usize> Layer<PAIRS> {
    fn new(weight: impl Fn(usize, usize) -> f32) -> Self {
        let scale = (1 << WEIGHT_BITS) as f32;
        let lane =
            |pair: usize, lane: usize| quantise(weight(2 * pair + lane % 2, lane / 2), scale);
        Self(std::array::from_fn(|pair| std::array::from_fn(|i| lane(pair, i))))
    }

    /// The outputs, with those below zero raised to it.
    #[inline(always)]
    fn rectified<S: Simd>(&self, inputs: &[i16], bias: i32x16<S>) -> i32x16<S> {
        let (simd, mut sum) = (bias.simd, bias);
        for (weights, &pair) in self.0.iter().zip(inputs.as_chunks::<2>().0) {
            let pair: i16x32<S> = i32x16::splat(simd, bytemuck::cast(pair)).bitcast();
            sum += pair.pairwise_dot_product(i16x32::simd_from(simd, *weights));
        }
        (sum.max(0) + (1 << (WEIGHT_BITS - 1))) >> WEIGHT_BITS
    }
}
