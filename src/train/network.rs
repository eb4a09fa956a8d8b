//! The network in floating point, forward and backward. `eval::network` is its integer twin.

use crate::board::{Change, Position};
use crate::eval::features::{self, Tiling};
use crate::eval::model::{
    self, BLOCK_SCALE, BOARD_SCALE, HIDDEN, Network, POOLED, REGION, TILE_SCALE, VIEW, WIDTH,
};
use crate::types::{Color, Direction};

/// One position's way through the network, kept for the way back.
pub(super) struct Pass {
    cells: Vec<CellPass>,
    tiles: Vec<RegionPass>,
    blocks: Vec<([usize; 4], RegionPass)>,
    pooled: [f32; POOLED],
    side: usize,
    hidden: [f32; HIDDEN],
    pub(super) output: f32,
}

struct CellPass {
    /// The four tokens of the mover's view, and of the opponent's.
    tokens: [[u16; 4]; 2],
    tile: usize,
    /// 1 for a cell as it is, and -1 for the same cell on the empty board.
    sign: f32,
    sums: [[f32; VIEW]; 2],
}

struct RegionPass {
    inputs: [f32; WIDTH],
    outputs: [f32; REGION],
}

impl Pass {
    #[inline(always)]
    pub(super) fn forward(network: &Network, position: &Position, changes: &[Change]) -> Self {
        let (tiling, mover) = (Tiling::new(position.size()), position.to_move());
        let mut cells = Vec::with_capacity(2 * changes.len());
        let mut sums = vec![[0.0; WIDTH]; tiling.tiles()];
        for change in changes {
            for state in 0..2 {
                let cell = CellPass::new(network, change, state, mover, tiling);
                for (sum, value) in sums[cell.tile].iter_mut().zip(cell.sums.as_flattened()) {
                    *sum += cell.sign * value.clamp(0.0, 1.0);
                }
                cells.push(cell);
            }
        }

        let (mut pooled, mut tiles, mut blocks) = ([0.0; POOLED], Vec::new(), Vec::new());
        for (tile, sum) in sums.iter().enumerate() {
            tiles.push(RegionPass::new(&network.tile, &sums, &[tile], TILE_SCALE));
            add(&mut pooled[..WIDTH], sum, BOARD_SCALE);
            add(&mut pooled[WIDTH..][..REGION], &tiles[tile].outputs, 1.0);
        }
        for members in tiling.blocks() {
            let block = RegionPass::new(&network.block, &sums, &members, BLOCK_SCALE);
            add(&mut pooled[WIDTH + REGION..], &block.outputs, 1.0);
            blocks.push((members, block));
        }

        let side = model::side(position.rule(), mover);
        let hidden = rectified(&network.hidden, &pooled, network.hidden_bias[side]);
        Self { cells, tiles, blocks, pooled, side, hidden, output: dot(&hidden, &network.output) }
    }

    /// Adds to `gradient` that of a loss whose slope against the output is `slope`.
    #[inline(always)]
    pub(super) fn backward(&self, network: &Network, slope: f32, gradient: &mut Network) {
        add(&mut gradient.output, &self.hidden, slope);
        let hidden = gated(&self.hidden, &network.output.map(|weight| weight * slope));
        add(&mut gradient.hidden_bias[self.side], &hidden, 1.0);
        let pooled = layer_backward(&network.hidden, &self.pooled, &hidden, &mut gradient.hidden);

        let mut tiles = vec![[0.0; WIDTH]; self.tiles.len()];
        for (slopes, tile) in tiles.iter_mut().zip(&self.tiles) {
            let inputs = tile.backward(&network.tile, &pooled[WIDTH..], &mut gradient.tile);
            add(slopes, &inputs, TILE_SCALE);
            add(slopes, &pooled[..WIDTH], BOARD_SCALE);
        }
        for (members, block) in &self.blocks {
            let inputs =
                block.backward(&network.block, &pooled[WIDTH + REGION..], &mut gradient.block);
            members.iter().for_each(|&tile| add(&mut tiles[tile], &inputs, BLOCK_SCALE));
        }

        for cell in &self.cells {
            for view in 0..2 {
                let mut slopes = [0.0; VIEW];
                for (i, slope) in slopes.iter_mut().enumerate() {
                    let unclipped = (cell.sums[view][i] > 0.0) & (cell.sums[view][i] < 1.0);
                    *slope = tiles[cell.tile][view * VIEW + i] * f32::from(u8::from(unclipped));
                }
                for token in cell.tokens[view] {
                    add(&mut gradient.tokens[usize::from(token)], &slopes, cell.sign);
                }
            }
        }
    }
}

impl CellPass {
    #[inline(always)]
    fn new(network: &Network, change: &Change, state: usize, mover: Color, tiling: Tiling) -> Self {
        let (mut tokens, mut sums) = ([[0; 4]; 2], [[0.0; VIEW]; 2]);
        for line in Direction::ALL {
            let pair = change.cells[state].shapes.along(line);
            let token = features::token(line, change.contents[state], pair);
            let by_color = [token, features::swap_colors(token)];
            for (view, color) in [mover, !mover].into_iter().enumerate() {
                tokens[view][line as usize] = by_color[color] as u16;
                add(&mut sums[view], &network.tokens[by_color[color]], 1.0);
            }
        }
        Self { tokens, tile: tiling.tile(change.point), sign: [-1.0, 1.0][state], sums }
    }
}

type RegionLayer = [[f32; REGION]; WIDTH];

impl RegionPass {
    #[inline(always)]
    fn new(layer: &RegionLayer, sums: &[[f32; WIDTH]], members: &[usize], scale: f32) -> Self {
        let mut inputs = [0.0; WIDTH];
        members.iter().for_each(|&tile| add(&mut inputs, &sums[tile], scale));
        Self { inputs, outputs: rectified(layer, &inputs, [0.0; REGION]) }
    }

    #[inline(always)]
    fn backward(
        &self,
        layer: &RegionLayer,
        slopes: &[f32],
        gradient: &mut RegionLayer,
    ) -> [f32; WIDTH] {
        layer_backward(layer, &self.inputs, &gated(&self.outputs, slopes), gradient)
    }
}

#[inline(always)]
pub(super) fn add(sums: &mut [f32], values: &[f32], factor: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += factor * value;
    }
}

/// Sums in eight lanes, a fixed order that vector instructions can follow.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for i in 0..N {
        lanes[i % 8] += a[i] * b[i];
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

#[inline(always)]
fn rectified<const I: usize, const O: usize>(
    layer: &[[f32; O]; I],
    inputs: &[f32; I],
    mut sums: [f32; O],
) -> [f32; O] {
    for (weights, &input) in layer.iter().zip(inputs) {
        add(&mut sums, weights, input);
    }
    sums.map(|sum| sum.max(0.0))
}

/// The slopes that pass back through rectified outputs.
#[inline(always)]
fn gated<const N: usize>(outputs: &[f32; N], slopes: &[f32]) -> [f32; N] {
    std::array::from_fn(|i| slopes[i] * f32::from(u8::from(outputs[i] > 0.0)))
}

/// Adds a layer's gradient, and returns the slopes against its inputs.
#[inline(always)]
fn layer_backward<const I: usize, const O: usize>(
    layer: &[[f32; O]; I],
    inputs: &[f32; I],
    slopes: &[f32; O],
    gradient: &mut [[f32; O]; I],
) -> [f32; I] {
    let mut input_slopes = [0.0; I];
    for i in 0..I {
        add(&mut gradient[i], slopes, inputs[i]);
        input_slopes[i] = dot(&layer[i], slopes);
    }
    input_slopes
}
