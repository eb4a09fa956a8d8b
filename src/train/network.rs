//! The network in floating point, forward and backward. `eval::network` is its integer twin.

use crate::board::{Cell, Change, Position};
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

/// A tile's numbers, on cache lines of their own: adding across two lines is many times slower.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Tile([f32; WIDTH]);

#[repr(C, align(64))]
struct CellPass {
    sums: [[f32; VIEW]; 2],
    /// The four tokens of the mover's view, and of the opponent's.
    tokens: [[u16; 4]; 2],
    tile: usize,
    /// How many times it counts: negative for cells of the empty board.
    times: f32,
}

struct RegionPass {
    inputs: [f32; WIDTH],
    outputs: [f32; REGION],
}

impl Pass {
    #[inline(always)]
    pub(super) fn forward(network: &Network, position: &Position, changes: &[Change]) -> Self {
        let (tiling, mover) = (Tiling::new(position.size()), position.to_move());
        let cells = cell_passes(network, changes, mover, tiling);
        let mut sums = vec![Tile::default(); tiling.tiles()];
        for cell in &cells {
            for view in 0..2 {
                let mut clipped = cell.sums[view];
                for value in &mut clipped {
                    *value = value.clamp(0.0, 1.0);
                }
                add(&mut sums[cell.tile].0[view * VIEW..], &clipped, cell.times);
            }
        }

        let (mut pooled, mut tiles, mut blocks) = ([0.0; POOLED], Vec::new(), Vec::new());
        for (tile, Tile(sum)) in sums.iter().enumerate() {
            tiles.push(RegionPass::new(&network.tile, &sums, &[tile], TILE_SCALE));
            add(&mut pooled, sum, BOARD_SCALE);
            add(&mut pooled[WIDTH..], &tiles[tile].outputs, 1.0);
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

        let mut tiles = vec![Tile::default(); self.tiles.len()];
        for (Tile(slopes), tile) in tiles.iter_mut().zip(&self.tiles) {
            let inputs = tile.backward(&network.tile, &pooled[WIDTH..], &mut gradient.tile);
            add(slopes, &inputs, TILE_SCALE);
            add::<WIDTH>(slopes, pooled.first_chunk().expect("the board comes first"), BOARD_SCALE);
        }
        for (members, block) in &self.blocks {
            let inputs =
                block.backward(&network.block, &pooled[WIDTH + REGION..], &mut gradient.block);
            for &tile in members {
                add(&mut tiles[tile].0, &inputs, BLOCK_SCALE);
            }
        }

        for cell in &self.cells {
            for view in 0..2 {
                let (mut slopes, sums) =
                    (tiles[cell.tile].0.as_chunks::<VIEW>().0[view], cell.sums[view]);
                for i in 0..VIEW {
                    slopes[i] = if (sums[i] > 0.0) & (sums[i] < 1.0) { slopes[i] } else { 0.0 };
                }
                for token in cell.tokens[view] {
                    add(&mut gradient.tokens[usize::from(token)], &slopes, cell.times);
                }
            }
        }
    }
}

/// Each changed cell, less what stood there on the empty board, whose cells are mostly alike.
#[inline(always)]
fn cell_passes(
    network: &Network,
    changes: &[Change],
    mover: Color,
    tiling: Tiling,
) -> Vec<CellPass> {
    let mut cells: Vec<CellPass> = Vec::with_capacity(2 * changes.len());
    let mut last_blanks = vec![None; tiling.tiles()];
    for change in changes {
        let last_blank: &mut Option<(Cell, usize)> = &mut last_blanks[tiling.tile(change.point)];
        match *last_blank {
            Some((blank, index)) if blank == change.cells[0] => cells[index].times -= 1.0,
            _ => {
                *last_blank = Some((change.cells[0], cells.len()));
                cells.push(CellPass::new(network, change, 0, mover, tiling));
            }
        }
        cells.push(CellPass::new(network, change, 1, mover, tiling));
    }
    cells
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
        Self { tokens, tile: tiling.tile(change.point), times: [-1.0, 1.0][state], sums }
    }
}

type RegionLayer = [[f32; REGION]; WIDTH];

impl RegionPass {
    #[inline(always)]
    fn new(layer: &RegionLayer, sums: &[Tile], members: &[usize], scale: f32) -> Self {
        let mut inputs = [0.0; WIDTH];
        for &tile in members {
            add(&mut inputs, &sums[tile].0, scale);
        }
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

/// Works on a copy, which the compiler can see overlaps nothing, and so does as vectors.
#[inline(always)]
fn add<const N: usize>(sums: &mut [f32], values: &[f32; N], factor: f32) {
    let sums: &mut [f32; N] = sums.first_chunk_mut().expect("there is a sum for each value");
    let (mut copy, values) = (*sums, *values);
    for i in 0..N {
        copy[i] += factor * values[i];
    }
    *sums = copy;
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
