//! The policy head in floating point, forward and backward. `eval::policy_head` is its integer
//! twin.

use fearless_simd::Simd;

use super::flat::Flat;
use super::layer::{NO_TOP, add, add_outer_product, add_products, clipped, dot, gated, product};
use crate::board::{ARM, Position};
use crate::eval::features::{self, Bearings};
use crate::eval::model::{self, HIDDEN, LINES_SCALE, MOTIVES, PolicyHead, TRAITS};
use crate::types::{Bitboard, Direction, Point, PointMap};

/// The ways of one position's moves through the head, kept for the way back.
pub(super) struct PolicyHeadPass {
    side: usize,
    situation: usize,
    /// The value's hidden units.
    outlook: [f32; HIDDEN],
    /// The hidden layer's biases and the output's weights, as the whole position sets them.
    bias: [f32; MOTIVES],
    output: [f32; MOTIVES],
    /// The cells that some move has read.
    seen: Bitboard,
    cells: Box<PointMap<CellPass>>,
    moves: Vec<MovePass>,
}

#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct CellPass {
    traits: [f32; TRAITS],
    slopes: [f32; TRAITS],
    tokens: [usize; 4],
}

struct MovePass {
    point: Point,
    lines: [LinePass; 4],
    inputs: [f32; 2 * TRAITS],
    bearings: [usize; 2],
    hidden: [f32; MOTIVES],
}

#[derive(Clone, Copy)]
struct LinePass {
    token: usize,
    /// The cells of both arms, and the step that each is.
    cells: [(Point, u8); 2 * ARM],
    sums: [f32; TRAITS],
}

impl PolicyHeadPass {
    pub(super) fn new() -> Self {
        Self {
            side: 0,
            situation: 0,
            outlook: [0.0; HIDDEN],
            bias: [0.0; MOTIVES],
            output: [0.0; MOTIVES],
            seen: Bitboard::EMPTY,
            cells: bytemuck::zeroed_box(),
            moves: Vec::new(),
        }
    }

    /// Starts on another position.
    #[inline(always)]
    pub(super) fn begin<S: Simd>(
        &mut self,
        simd: S,
        head: &PolicyHead,
        position: &Position,
        situation: usize,
        outlook: &[f32; HIDDEN],
    ) {
        let side = model::side(position.rule(), position.to_move());
        self.bias = product(simd, &head.outlook[0], outlook, head.hidden_bias[side][situation]);
        self.output = product(simd, &head.outlook[1], outlook, head.output[situation]);
        (self.side, self.situation, self.outlook) = (side, situation, *outlook);
        self.seen = Bitboard::EMPTY;
        self.moves.clear();
    }

    /// What the head adds to a move's logit.
    #[inline(always)]
    pub(super) fn forward<S: Simd>(
        &mut self,
        simd: S,
        head: &PolicyHead,
        position: &Position,
        point: Point,
    ) -> f32 {
        let mut inputs = [0.0; 2 * TRAITS];
        let lines = [
            self.line(simd, head, position, point, Direction::Across),
            self.line(simd, head, position, point, Direction::Down),
            self.line(simd, head, position, point, Direction::Falling),
            self.line(simd, head, position, point, Direction::Rising),
        ];
        for line in &lines {
            add(simd, &mut inputs, &line.sums, LINES_SCALE);
        }
        inputs[TRAITS..].copy_from_slice(self.traits(simd, head, position, point));

        let origins = Bearings::new(position);
        let bearings = [0, 1].map(|age| origins.of(point, age).unwrap_or(features::FAR_BEARING));
        let mut bias = self.bias;
        for (rows, bearing) in head.bearings.iter().zip(bearings) {
            add(simd, &mut bias, &rows[bearing], 1.0);
        }
        let hidden = clipped(simd, product(simd, &head.hidden, &inputs, bias), NO_TOP);
        self.moves.push(MovePass { point, lines, inputs, bearings, hidden });
        dot(&hidden, &self.output)
    }

    #[inline(always)]
    fn line<S: Simd>(
        &mut self,
        simd: S,
        head: &PolicyHead,
        position: &Position,
        point: Point,
        line: Direction,
    ) -> LinePass {
        let (mover, arms) = (position.to_move(), position.arms(point, line));
        let token = features::line_token(line, position.cell(point).shapes.along(line));
        let token = features::line_seen_by(mover, token);
        let (mut sums, mut cells) = (head.lines[token], [(point, 0); 2 * ARM]);
        for (side, sign) in [-1, 1].into_iter().enumerate() {
            let steps = features::STEPS[mover][side][usize::from(arms[side])];
            for (place, step) in steps.into_iter().enumerate() {
                let cell = point.shifted(line, sign * (place as isize + 1));
                cells[side * ARM + place] = (cell, step);
                if usize::from(step) != features::PAST_WALL {
                    let weights = &head.steps[line as usize / 2][usize::from(step)];
                    add_products(simd, &mut sums, weights, self.traits(simd, head, position, cell));
                }
            }
        }
        LinePass { token, cells, sums: clipped(simd, sums, NO_TOP) }
    }

    #[inline(always)]
    fn traits<S: Simd>(
        &mut self,
        simd: S,
        head: &PolicyHead,
        position: &Position,
        point: Point,
    ) -> &[f32; TRAITS] {
        if !self.seen.contains(point) {
            self.seen.insert(point);
            let (content, shapes) = (position.content(point).bits(), position.cell(point).shapes);
            let (mut sums, mut tokens) = ([0.0; TRAITS], [0; 4]);
            for (token, line) in tokens.iter_mut().zip(Direction::ALL) {
                let seen_by_black = features::token(line, content, shapes.along(line));
                *token = features::seen_by(position.to_move(), seen_by_black);
                add(simd, &mut sums, &head.tokens[*token], 1.0);
            }
            let traits = clipped(simd, sums, 1.0);
            self.cells[point] = CellPass { traits, slopes: [0.0; TRAITS], tokens };
        }
        &self.cells[point].traits
    }

    /// Adds to `gradient` that of a loss with these slopes against the moves' corrections, and
    /// returns its slopes against the outlook.
    #[inline(always)]
    pub(super) fn backward<S: Simd>(
        &mut self,
        simd: S,
        flat: &Flat,
        slopes: impl Iterator<Item = f32>,
        gradient: &mut PolicyHead,
    ) -> [f32; HIDDEN] {
        let (mut bias, mut output) = ([0.0; MOTIVES], [0.0; MOTIVES]);
        for (index, slope) in slopes.enumerate() {
            let units = &self.moves[index].hidden;
            let hidden = gated(simd, self.output.map(|weight| weight * slope), units, NO_TOP);
            add(simd, &mut output, units, slope);
            add(simd, &mut bias, &hidden, 1.0);
            self.move_backward(simd, flat, index, hidden, gradient);
        }
        add(simd, &mut gradient.hidden_bias[self.side][self.situation], &bias, 1.0);
        add(simd, &mut gradient.output[self.situation], &output, 1.0);
        add_outer_product(simd, &mut gradient.outlook[0], &self.outlook, bias);
        add_outer_product(simd, &mut gradient.outlook[1], &self.outlook, output);

        for point in self.seen.iter() {
            let cell = &self.cells[point];
            let slopes = gated(simd, cell.slopes, &cell.traits, 1.0);
            for token in cell.tokens {
                add(simd, &mut gradient.tokens[token], &slopes, 1.0);
            }
        }
        let by_bias = product(simd, &flat.outlook_back[0], &bias, [0.0; HIDDEN]);
        product(simd, &flat.outlook_back[1], &output, by_bias)
    }

    /// Goes on back from the slopes against one move's `hidden` units.
    #[inline(always)]
    fn move_backward<S: Simd>(
        &mut self,
        simd: S,
        flat: &Flat,
        index: usize,
        hidden: [f32; MOTIVES],
        gradient: &mut PolicyHead,
    ) {
        let (head, pass) = (&flat.model.policy_head, &self.moves[index]);
        for (rows, bearing) in gradient.bearings.iter_mut().zip(pass.bearings) {
            add(simd, &mut rows[bearing], &hidden, 1.0);
        }
        add_outer_product(simd, &mut gradient.hidden, &pass.inputs, hidden);

        let inputs = product(simd, &flat.motives_back, &hidden, [0.0; 2 * TRAITS]);
        let inputs = inputs.as_chunks::<TRAITS>().0;
        add(simd, &mut self.cells[pass.point].slopes, &inputs[1], 1.0);
        let lines = inputs[0].map(|slope| slope * LINES_SCALE);
        for (direction, line) in pass.lines.iter().enumerate() {
            let slopes = gated(simd, lines, &line.sums, NO_TOP);
            add(simd, &mut gradient.lines[line.token], &slopes, 1.0);
            for (point, step) in line.cells {
                let (cell, step) = (&mut self.cells[point], usize::from(step));
                if step != features::PAST_WALL {
                    let slant = direction / 2;
                    add_products(simd, &mut gradient.steps[slant][step], &slopes, &cell.traits);
                    add_products(simd, &mut cell.slopes, &slopes, &head.steps[slant][step]);
                }
            }
        }
    }
}
