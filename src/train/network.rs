//! The network above the tiles, in floating point, forward and backward. `eval::network` is its
//! integer twin.

use fearless_simd::Simd;

use super::flat::Flat;
use super::layer::{NO_TOP, Row, add, add_outer_product, clipped, dot, gated, product};
use crate::board::Position;
use crate::eval::features::Tiling;
use crate::eval::model::{
    self, BLOCK_SCALE, BOARD_SCALE, HIDDEN, Network, POOLED, REGION, TILE_SCALE, WIDTH,
};

/// One position's way through the head, kept for the way back.
pub(super) struct ValueHeadPass {
    tiles: Vec<RegionPass>,
    blocks: Vec<RegionPass>,
    /// The tiles of each block.
    members: Vec<[usize; 4]>,
    pooled: [f32; POOLED],
    side: usize,
    pub(super) hidden: [f32; HIDDEN],
    second: [f32; HIDDEN],
}

impl ValueHeadPass {
    pub(super) fn new(tiling: Tiling) -> Self {
        let members = tiling.blocks();
        Self {
            tiles: Vec::with_capacity(tiling.tiles()),
            blocks: Vec::with_capacity(members.len()),
            members,
            pooled: [0.0; POOLED],
            side: 0,
            hidden: [0.0; HIDDEN],
            second: [0.0; HIDDEN],
        }
    }

    /// The network's part of the value. The tiles have the mover's view first.
    #[inline(always)]
    pub(super) fn forward<S: Simd>(
        &mut self,
        simd: S,
        network: &Network,
        position: &Position,
        tiles: &[Row],
    ) -> f32 {
        let mut pooled = [0.0; POOLED];
        self.tiles.clear();
        for (tile, Row(sums)) in tiles.iter().enumerate() {
            let pass = RegionPass::new(simd, &network.tile, tiles, &[tile], TILE_SCALE);
            add(simd, &mut pooled, sums, BOARD_SCALE);
            add(simd, &mut pooled[WIDTH..], &pass.outputs, 1.0);
            self.tiles.push(pass);
        }
        self.blocks.clear();
        for members in &self.members {
            let pass = RegionPass::new(simd, &network.block, tiles, members, BLOCK_SCALE);
            add(simd, &mut pooled[WIDTH + REGION..], &pass.outputs, 1.0);
            self.blocks.push(pass);
        }

        self.pooled = pooled;
        self.side = model::side(position.rule(), position.to_move());
        let hidden = product(simd, &network.hidden, &pooled, network.hidden_bias[self.side]);
        self.hidden = clipped(simd, hidden, NO_TOP);
        let second = product(simd, &network.second, &self.hidden, network.second_bias);
        self.second = clipped(simd, second, NO_TOP);
        dot(&self.hidden, &network.output) + dot(&self.second, &network.second_output)
    }

    /// Adds to `gradient` that of a loss whose slope against the output is `slope`, and replaces
    /// the tiles by the slopes against them.
    #[inline(always)]
    pub(super) fn backward<S: Simd>(
        &self,
        simd: S,
        flat: &Flat,
        slope: f32,
        gradient: &mut Network,
        tiles: &mut [Row],
    ) {
        add(simd, &mut gradient.output, &self.hidden, slope);
        add(simd, &mut gradient.second_output, &self.second, slope);
        let [hidden, second] = [flat.model.network.output, flat.model.network.second_output]
            .map(|weights| weights.map(|weight| weight * slope));
        let second = gated(simd, second, &self.second, NO_TOP);
        add(simd, &mut gradient.second_bias, &second, 1.0);
        add_outer_product(simd, &mut gradient.second, &self.hidden, second);

        let hidden = product(simd, &flat.second_back, &second, hidden);
        let hidden = gated(simd, hidden, &self.hidden, NO_TOP);
        add(simd, &mut gradient.hidden_bias[self.side], &hidden, 1.0);
        add_outer_product(simd, &mut gradient.hidden, &self.pooled, hidden);

        let pooled = product(simd, &flat.hidden_back, &hidden, [0.0; POOLED]);
        let (board, verdicts) = pooled.split_first_chunk::<WIDTH>().expect("the board comes first");
        let verdicts = verdicts.as_chunks::<REGION>().0;
        for (tile, pass) in tiles.iter_mut().zip(&self.tiles) {
            let inputs = pass.backward(simd, &flat.tile_back, verdicts[0], &mut gradient.tile);
            *tile = Row::default();
            add(simd, &mut tile.0, &inputs, TILE_SCALE);
            add(simd, &mut tile.0, board, BOARD_SCALE);
        }
        for (pass, members) in self.blocks.iter().zip(&self.members) {
            let inputs = pass.backward(simd, &flat.block_back, verdicts[1], &mut gradient.block);
            for &tile in members {
                add(simd, &mut tiles[tile].0, &inputs, BLOCK_SCALE);
            }
        }
    }
}

type RegionLayer = [[f32; REGION]; WIDTH];

struct RegionPass {
    inputs: [f32; WIDTH],
    outputs: [f32; REGION],
}

impl RegionPass {
    #[inline(always)]
    fn new<S: Simd>(
        simd: S,
        layer: &RegionLayer,
        tiles: &[Row],
        members: &[usize],
        scale: f32,
    ) -> Self {
        let mut inputs = [0.0; WIDTH];
        for &tile in members {
            add(simd, &mut inputs, &tiles[tile].0, scale);
        }
        Self { inputs, outputs: clipped(simd, product(simd, layer, &inputs, [0.0; _]), NO_TOP) }
    }

    /// Adds the layer's gradient, and returns the slopes against its inputs.
    #[inline(always)]
    fn backward<S: Simd>(
        &self,
        simd: S,
        back: &[[f32; WIDTH]; REGION],
        slopes: [f32; REGION],
        gradient: &mut RegionLayer,
    ) -> [f32; WIDTH] {
        let slopes = gated(simd, slopes, &self.outputs, NO_TOP);
        add_outer_product(simd, gradient, &self.inputs, slopes);
        product(simd, back, &slopes, [0.0; _])
    }
}
