//! A model and its gradient, laid out so that a sample touches as few numbers as it can.

use std::convert::identity;

use bytemuck::Zeroable;

use super::layer::{Row, transposed};
use crate::eval::Model;
use crate::eval::features::TILE_KINDS;
use crate::eval::inputs::{self, INPUTS};
use crate::eval::model::{
    ATTACK, CODE_SHAPES, DEFEND, HIDDEN, MOTIVES, Network, POOLED, REGION, TRAITS, VIEW, WIDTH,
};
use crate::types::{Color, Rule};

#[derive(Zeroable)]
pub(super) struct Flat {
    /// Its residuals hold each code's whole weight.
    pub(super) model: Model,
    /// Black's view of each input, then White's. They are whole [units](Network::UNIT), so that
    /// a cell's sums do not drift as it is edited.
    pub(super) rows: [Row; INPUTS],
    /// [`Network::lifts`] for both views.
    pub(super) lifts: [f32; WIDTH],
    /// Whether the gradient is exactly that of the losses, as a test of it needs. Otherwise cells are
    /// rounded as in the engine, and each best move teaches by its importance. Neither has a slope.
    pub(super) is_exact: bool,
    /// The layers by output, then input, as slopes go back through them.
    pub(super) tile_back: [[[f32; WIDTH]; REGION]; TILE_KINDS],
    pub(super) block_back: [[[f32; WIDTH]; REGION]; TILE_KINDS],
    pub(super) hidden_back: [[f32; POOLED]; HIDDEN],
    pub(super) second_back: [[f32; HIDDEN]; HIDDEN],
    pub(super) outlook_back: [[[f32; HIDDEN]; MOTIVES]; 2],
    pub(super) motives_back: [[f32; 2 * TRAITS]; MOTIVES],
}

/// The gradient against a [`Flat`].
#[derive(Zeroable)]
pub(super) struct FlatGradient {
    pub(super) model: Model,
    pub(super) rows: [Row; INPUTS],
    pub(super) lifts: Row,
}

/// Whose codes the attack or the defend map reads, and which copy of its weights.
#[derive(Clone, Copy)]
pub(super) struct Role {
    pub(super) map: usize,
    pub(super) owner: Color,
    pub(super) copy: usize,
}

impl Role {
    #[inline(always)]
    pub(super) fn both(rule: Rule, mover: Color) -> [Self; 2] {
        let role = |map, owner| Self { map, owner, copy: rule.has_fouls(owner).into() };
        [role(ATTACK, mover), role(DEFEND, !mover)]
    }
}

impl Flat {
    pub(super) fn new(model: &Model) -> Box<Self> {
        let mut flat: Box<Self> = bytemuck::zeroed_box();
        flat.set(model);
        flat
    }

    pub(super) fn set(&mut self, model: &Model) {
        let maps = self.model.maps.as_flattened_mut().iter_mut().zip(model.maps.as_flattened());
        for (flat, map) in maps {
            for (copy, weights) in flat.residuals.iter_mut().enumerate() {
                weights.iter_mut().zip(map.expand(copy == 1)).for_each(|(to, from)| *to = from);
            }
        }
        let mut network = model.network;
        if !self.is_exact {
            network.round_tokens();
        }
        self.set_rows(&network);
        self.tile_back = network.tile.each_ref().map(transposed);
        self.block_back = network.block.each_ref().map(transposed);
        self.hidden_back = transposed(&network.hidden);
        self.second_back = transposed(&network.second);
        self.outlook_back = model.policy_head.outlook.each_ref().map(transposed);
        self.motives_back = transposed(&model.policy_head.hidden);
        (self.model.policy_head, self.model.swing_head) = (model.policy_head, model.swing_head);
        (self.model.extras, self.model.network) = (model.extras, network);
    }

    fn set_rows(&mut self, network: &Network) {
        // A rounded token is a whole number of units, but for the error of dividing.
        let whole = if self.is_exact { identity } else { f32::round_ties_even };
        let view = |meaning: usize| network.tokens[meaning].map(|it| whole(it / Network::UNIT));
        for &(input, meanings) in &*inputs::MEANING {
            self.rows[input].0 = bytemuck::cast(meanings.map(view));
        }
        self.lifts = bytemuck::cast([network.lifts; 2]);
    }
}

impl FlatGradient {
    pub(super) fn zero() -> Box<Self> {
        bytemuck::zeroed_box()
    }

    /// The sum of `parts` as a gradient against the model that was flattened. It leaves them zero.
    pub(super) fn gather(parts: &mut [Box<Self>]) -> Box<Model> {
        let mut sum = Model::zero();
        for part in parts {
            drain(part.model.parameters_mut(), sum.parameters_mut());
            for &(input, [black, white]) in &*inputs::MEANING {
                let Row(row) = &mut part.rows[input];
                drain(&mut row[..VIEW], &mut sum.network.tokens[black]);
                drain(&mut row[VIEW..], &mut sum.network.tokens[white]);
            }
            part.lifts.0.chunks_mut(VIEW).for_each(|view| drain(view, &mut sum.network.lifts));
        }
        spread_over_shapes(&mut sum);
        sum
    }
}

/// A code's slope is also that of each of its shapes, and of the copy that all colours share.
fn spread_over_shapes(gradient: &mut Model) {
    for map in gradient.maps.as_flattened_mut() {
        let [shared, with_fouls] = &mut map.residuals;
        shared.iter_mut().zip(&*with_fouls).for_each(|(sum, slope)| *sum += slope);
        for copy in 0..2 {
            let slopes = map.residuals[copy].iter().zip(CODE_SHAPES.iter());
            for (slope, shapes) in slopes.filter(|(slope, _)| **slope != 0.0) {
                shapes.iter().for_each(|&shape| map.shapes[copy][shape as usize] += slope);
            }
        }
    }
}

#[inline(always)]
fn drain(values: &mut [f32], sums: &mut [f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += std::mem::take(value));
}
