//! Every learned parameter, in floating point. Values and policy logits are in log-odds.

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};

use super::features::{
    ARM_STEPS, BEARINGS, LINE_TOKENS, POLICIES, THREAT_MIXES, TILE_KINDS, TOKENS,
};
use super::inputs::MEANINGS;
use crate::board::{Code, Shape};
use crate::types::{Color, Rule};

/// The numbers that describe a cell from one colour's view.
pub(crate) const VIEW: usize = 16;
/// Both views side by side.
pub(crate) const WIDTH: usize = 2 * VIEW;
/// The outputs of the layers that judge a tile and a block.
pub(crate) const REGION: usize = 16;
/// What the hidden layer reads: the whole board's sum, then the tiles' and the blocks' verdicts.
pub(crate) const POOLED: usize = WIDTH + 2 * REGION;
pub(crate) const HIDDEN: usize = 32;
/// The numbers that describe a cell to the policy head.
pub(crate) const TRAITS: usize = 16;
/// The policy head's hidden units.
pub(crate) const MOTIVES: usize = 16;

/// Sums over a tile, a block and the board are scaled by these, to keep them near 1.
pub(crate) const TILE_SCALE: f32 = 1.0 / 4.0;
pub(crate) const BLOCK_SCALE: f32 = 1.0 / 8.0;
pub(crate) const BOARD_SCALE: f32 = 1.0 / 16.0;
/// The sum of a move's four lines is scaled by this.
pub(crate) const LINES_SCALE: f32 = 1.0 / 2.0;
/// A position has a hundred or so codes, so each is a small part of its value.
pub(crate) const CODE_VALUE_SCALE: f32 = 1.0 / 4.0;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Model {
    pub(crate) maps: Maps<CodeWeights>,
    pub(crate) extras: Extras,
    pub(crate) network: Network,
    pub(crate) policy_head: PolicyHead,
    pub(crate) swing_head: SwingHead,
}

/// The attack and defend maps: for the position's value, then for the policy in each situation.
/// In each, attack goes by the mover's code at a point and defend by the opponent's.
pub(crate) type Maps<T> = [[T; 2]; 1 + POLICIES];
pub(crate) const VALUE: usize = 0;
pub(crate) const ATTACK: usize = 0;
pub(crate) const DEFEND: usize = 1;

/// One map. A code's weight is its four shapes' weights plus a residual of its own, so that a rare
/// code stays sane. Each table has a second copy, added only for the colour that has fouls.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct CodeWeights {
    pub(crate) shapes: [[f32; Shape::ALL.len()]; 2],
    pub(crate) residuals: [[f32; Code::COUNT]; 2],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Extras {
    /// Added to the value, by which threats each side holds.
    pub(crate) threat_mixes: [f32; THREAT_MIXES],
    /// Added to the policy, by situation and by where a point lies from each of the last two moves.
    pub(crate) bearings: [[[f32; BEARINGS]; 2]; POLICIES],
}

/// Layers are stored by input, then output. Inputs have the mover's view first.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Network {
    /// Black's view of each meaning of a cell's [inputs](super::inputs). White's is Black's view
    /// with the colours swapped.
    pub(crate) tokens: [[f32; VIEW]; MEANINGS],
    /// A cell's number *x* is clipped, and becomes *x* × min(*x* + lift, 1). So a lift of 0 squares
    /// it, which multiplies the cell's lines with one another, and a lift of 1 leaves it alone.
    pub(crate) lifts: [f32; VIEW],
    /// By the kind of tile: the sums for its own verdict, and its share of those of a block.
    pub(crate) tile: [[[f32; REGION]; WIDTH]; TILE_KINDS],
    pub(crate) block: [[[f32; REGION]; WIDTH]; TILE_KINDS],
    pub(crate) hidden: [[f32; HIDDEN]; POOLED],
    /// By [`side`] to move.
    pub(crate) hidden_bias: [[f32; HIDDEN]; 3],
    pub(crate) output: [f32; HIDDEN],
    /// A second hidden layer, whose output adds to that of the first.
    pub(crate) second: [[f32; HIDDEN]; HIDDEN],
    pub(crate) second_bias: [f32; HIDDEN],
    pub(crate) second_output: [f32; HIDDEN],
}

/// Corrects the policy maps' logit of a move by what lies along its four lines. Its tokens have
/// the mover as Black.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PolicyHead {
    /// A cell's traits are the clipped sum of these for its four tokens.
    pub(crate) tokens: [[f32; TRAITS]; TOKENS],
    /// What a line through the move starts from.
    pub(crate) lines: [[f32; TRAITS]; LINE_TOKENS],
    /// How much each trait of a cell on that line adds; straight, then diagonal.
    pub(crate) steps: [[[f32; TRAITS]; ARM_STEPS]; 2],
    /// It reads the sum of the four lines, then the move's own cell.
    pub(crate) hidden: [[f32; MOTIVES]; 2 * TRAITS],
    /// By [`side`] to move, and situation.
    pub(crate) hidden_bias: [[[f32; MOTIVES]; POLICIES]; 3],
    /// More biases, by where the move lies from each of the last two.
    pub(crate) bearings: [[[f32; MOTIVES]; BEARINGS]; 2],
    /// By situation.
    pub(crate) output: [[f32; MOTIVES]; POLICIES],
    /// What the value's hidden units add to the biases, and to the output's weights. They know
    /// whether it is a time to attack or to defend.
    pub(crate) outlook: [[[f32; MOTIVES]; HIDDEN]; 2],
}

/// By [`Swing`](super::Swing): what each of the value's hidden units adds to [`USUAL_SWING`].
pub(crate) type SwingHead = [[f32; HIDDEN]; 2];
pub(crate) const USUAL_SWING: f32 = 1.0;

/// 0 where the colours play alike; in Renju, 1 for Black and 2 for White.
pub(crate) fn side(rule: Rule, color: Color) -> usize {
    if rule == Rule::Renju { 1 + color as usize } else { 0 }
}

/// The shapes that make up each code.
pub(crate) static CODE_SHAPES: LazyLock<Vec<[Shape; 4]>> =
    LazyLock::new(|| Code::all_shapes().collect());

impl CodeWeights {
    /// The weight of each code in turn, for an owner with or without fouls.
    pub(crate) fn expand(&self, has_fouls: bool) -> impl Iterator<Item = f32> {
        CODE_SHAPES.iter().enumerate().map(move |(code, shapes)| {
            let part = |copy: usize| {
                let own = |sum, &shape: &Shape| sum + self.shapes[copy][shape as usize];
                shapes.iter().fold(self.residuals[copy][code], own)
            };
            if has_fouls { part(0) + part(1) } else { part(0) }
        })
    }
}

impl Model {
    pub(crate) fn zero() -> Box<Self> {
        bytemuck::zeroed_box()
    }

    pub(crate) fn parameters(&self) -> &[f32] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    pub(crate) fn parameters_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }
}

/// A weight times `scale`, as the nearest integer.
pub(super) fn quantise(weight: f32, scale: f32) -> i16 {
    (weight * scale + 0.5f32.copysign(weight)) as i16
}
