//! The values of a run of positions from one game, in floating point, forward and backward.
//!
//! As in a search, each position adds only what has changed.

use std::ops::Range;

use fearless_simd::Simd;

use super::cells::{CellsPass, Mark};
use super::flat::{Flat, FlatGradient, Role};
use super::layer::{Row, add};
use super::network::ValueHeadPass;
use crate::board::{Change, Position};
use crate::eval::features::{self, Tiling};
use crate::eval::inputs;
use crate::eval::model::{CODE_VALUE_SCALE, HIDDEN, VALUE, VIEW};
use crate::types::Color;

pub(super) struct ValuePass<'a> {
    empty: &'a Position,
    cells: &'a mut CellsPass,
    changes: Vec<Change>,
    /// Black's view first.
    tiles: Vec<Row>,
    /// The value maps, by side to move.
    maps: [f32; 2],
    head: ValueHeadPass,
    /// The tiles as the head sees them, and after the way back the slopes against them.
    head_tiles: Vec<Row>,
    steps: Vec<Step>,
    /// The slopes against the tiles, one step after another.
    tile_slopes: Vec<Row>,
}

/// A position that has been judged.
struct Step {
    /// The changes and the cells that made it up.
    changes: Range<usize>,
    marks: [Mark; 2],
    mover: Color,
    /// It is 0 unless the position has had its way back through the head.
    slope: f32,
}

impl<'a> ValuePass<'a> {
    /// Starts a run at a position, with `cells` as room to work in.
    #[inline(always)]
    pub(super) fn new(cells: &'a mut CellsPass, position: &Position, empty: &'a Position) -> Self {
        let tiling = Tiling::new(position.size());
        cells.start(position, empty);
        Self {
            empty,
            cells,
            changes: features::changes_from_empty(position, empty),
            tiles: vec![Row::default(); tiling.tiles()],
            maps: [0.0; 2],
            head: ValueHeadPass::new(tiling),
            head_tiles: Vec::new(),
            steps: Vec::new(),
            tile_slopes: Vec::new(),
        }
    }

    /// Takes note of what the position's last move changed.
    #[inline(always)]
    pub(super) fn follow(&mut self, position: &Position) {
        self.changes.extend_from_slice(position.changes_at(position.ply()));
        inputs::follow(position, position.ply(), self.cells);
    }

    /// The log-odds that the side to move wins.
    #[inline(always)]
    pub(super) fn forward<S: Simd>(&mut self, simd: S, flat: &Flat, position: &Position) -> f32 {
        let (roles, mut maps) = (self.roles(), self.maps);
        let last = self.steps.last();
        let changes = last.map_or(0, |step| step.changes.end)..self.changes.len();
        let earlier = last.map_or(Mark::default(), |step| step.marks[1]);
        for Change { cells, .. } in &self.changes[changes.clone()] {
            let gain = |Role { map, owner, copy }| {
                let weights = &flat.model.maps[VALUE][map].residuals[copy];
                weights[cells[1].codes[owner].index()] - weights[cells[0].codes[owner].index()]
            };
            for (sum, [attack, defend]) in maps.iter_mut().zip(roles) {
                *sum += gain(attack) + gain(defend);
            }
        }
        let marks = [earlier, self.cells.forward(simd, flat, self.empty, earlier, &mut self.tiles)];
        self.maps = maps;

        let mover = position.to_move();
        self.steps.push(Step { changes, marks, mover, slope: 0.0 });
        self.head_tiles.clone_from(&self.tiles);
        swap_views_for(mover, &mut self.head_tiles);
        let network = self.head.forward(simd, &flat.model.network, position, &self.head_tiles);
        let threats = flat.model.extras.threat_mixes[features::threat_mix(position)];
        network + maps[mover] * CODE_VALUE_SCALE + threats
    }

    /// The hidden units of the last value.
    pub(super) fn outlook(&self) -> &[f32; HIDDEN] {
        &self.head.hidden
    }

    /// Starts back from a loss with these slopes against the last value and its outlook. The cells'
    /// part of the gradient waits for [`ValuePass::finish`].
    #[inline(always)]
    pub(super) fn backward<S: Simd>(
        &mut self,
        simd: S,
        flat: &Flat,
        position: &Position,
        slope: f32,
        outlook_slopes: &[f32; HIDDEN],
        gradient: &mut FlatGradient,
    ) {
        let mover = position.to_move();
        gradient.model.extras.threat_mixes[features::threat_mix(position)] += slope;
        self.head.backward(
            simd,
            flat,
            slope,
            outlook_slopes,
            &mut gradient.model.network,
            &mut self.head_tiles,
        );
        swap_views_for(mover, &mut self.head_tiles);
        let last = self.steps.len() - 1;
        self.steps[last].slope = slope;
        self.tile_slopes.resize(last * self.tiles.len(), Row::default());
        self.tile_slopes.extend_from_slice(&self.head_tiles);
    }

    /// Adds the gradient of the tokens and the maps, from the last position to the first.
    #[inline(always)]
    pub(super) fn finish<S: Simd>(mut self, simd: S, flat: &Flat, gradient: &mut FlatGradient) {
        let (roles, mut map_slopes) = (self.roles(), [0.0; 2]);
        let (tiling, mut tiles) = (Tiling::new(self.empty.size()), self.tiles);
        self.tile_slopes.resize(self.steps.len() * tiles.len(), Row::default());
        tiles.fill(Row::default());
        for (step, slopes) in self.steps.iter().zip(self.tile_slopes.chunks(tiles.len())).rev() {
            for (Row(sums), Row(slopes)) in tiles.iter_mut().zip(slopes) {
                add(simd, sums, slopes, 1.0);
            }
            self.cells.backward(simd, flat, tiling, step.marks, &tiles, gradient);

            map_slopes[step.mover] += step.slope * CODE_VALUE_SCALE;
            for Change { cells, .. } in &self.changes[step.changes.clone()] {
                for (slope, roles) in map_slopes.into_iter().zip(roles) {
                    for Role { map, owner, copy } in roles {
                        let sums = &mut gradient.model.maps[VALUE][map].residuals[copy];
                        sums[cells[0].codes[owner].index()] -= slope;
                        sums[cells[1].codes[owner].index()] += slope;
                    }
                }
            }
        }
        self.cells.finish(simd, flat, self.empty, gradient);
    }

    /// By side to move.
    #[inline(always)]
    fn roles(&self) -> [[Role; 2]; 2] {
        [Role::both(self.empty.rule(), Color::Black), Role::both(self.empty.rule(), Color::White)]
    }
}

/// Cells have Black's view first, and the head has the mover's.
#[inline(always)]
fn swap_views_for(mover: Color, tiles: &mut [Row]) {
    if mover == Color::White {
        for Row(tile) in tiles {
            let (black, white) = tile.split_at_mut(VIEW);
            black.swap_with_slice(white);
        }
    }
}
