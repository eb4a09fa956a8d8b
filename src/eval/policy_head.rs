//! The policy head in integers. The maps judge a move by its own cell; the head corrects them by
//! the cells on its four lines, which are those that the move would change.

use arrayvec::ArrayVec;
use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i32x16};

use super::features::{self, ARM_STEPS, BEARINGS, LINE_TOKENS, POLICIES};
use super::layer::{Layer, WEIGHT_BITS, rectified};
use super::model::{self, LINES_SCALE, MOTIVES, PolicyHead, TRAITS, quantise};
use super::network::{self, HIDDEN_ROWS, Outlook};
use super::row::Row;
use super::simd::finish_here;
use super::traits::{Surroundings, TRAIT_BITS, Traits};
use super::weights::{POLICY_BIT, POLICY_PER_LOGIT};
use crate::board::{ARM, Position, Situation};
use crate::types::{Color, Direction, Point, Rule};

/// The bits of a step's weight, and of a line's sum of such weights times traits.
const STEP_BITS: u32 = 5;
const LINE_BITS: u32 = STEP_BITS + TRAIT_BITS;
/// The bits of the hidden layer's inputs and outputs.
const UNIT_BITS: u32 = 8;
const BIAS_SCALE: f32 = (1 << (UNIT_BITS + WEIGHT_BITS)) as f32;
/// The bits of an output's weight, and those that it has besides until the outlook is added.
const OUTPUT_BITS: u32 = 4;
const OUTLOOK_BITS: u32 = 9;
const OUTPUT_SCALE: f32 = POLICY_PER_LOGIT * (1 << (OUTPUT_BITS + OUTLOOK_BITS)) as f32;
/// Far more than trained weights correct by; it keeps others from overflowing a move list.
const LARGEST_CORRECTION: i32 = 32 * POLICY_BIT;

/// The head for one side to move.
#[derive(Zeroable)]
#[repr(C, align(64))]
pub(super) struct IntegerPolicyHead {
    lines: [[i16; TRAITS]; LINE_TOKENS],
    /// With room for any byte, which spares a bounds check.
    steps: [[[i16; TRAITS]; 256]; 2],
    hidden: Layer<1, 1>,
    hidden_bias: [[i32; MOTIVES]; POLICIES],
    bearings: [[[i32; MOTIVES]; BEARINGS]; 2],
    output: [[i32; MOTIVES]; POLICIES],
    /// To the hidden layer's biases, then to the output's weights.
    outlook: Layer<HIDDEN_ROWS, 2>,
}

impl IntegerPolicyHead {
    pub(super) fn set(&mut self, head: &PolicyHead, rule: Rule, mover: Color) {
        let short = |row: [f32; TRAITS], bits: u32| row.map(|w| quantise(w, (1 << bits) as f32));
        let long = |row: [f32; MOTIVES], scale: f32| row.map(|w| (w * scale).round() as i32);
        let bias = |row| long(row, BIAS_SCALE);

        for (token, row) in self.lines.iter_mut().enumerate() {
            *row = short(head.lines[features::line_seen_by(mover, token)], LINE_BITS);
        }
        for (steps, weights) in self.steps.iter_mut().zip(&head.steps) {
            steps[..ARM_STEPS].copy_from_slice(&weights.map(|row| short(row, STEP_BITS)));
            steps[features::PAST_WALL] = [0; TRAITS];
        }
        self.hidden = Layer::new(|input, output| {
            head.hidden[input][output] * if input < TRAITS { LINES_SCALE } else { 1.0 }
        });
        self.hidden_bias = head.hidden_bias[model::side(rule, mover)].map(bias);
        self.bearings = head.bearings.map(|rows| rows.map(bias));
        self.output = head.output.map(|row| long(row, OUTPUT_SCALE));

        let unit = f32::from(network::ONE) * (1 << WEIGHT_BITS) as f32;
        let scales = [BIAS_SCALE / unit, OUTPUT_SCALE / unit];
        self.outlook = Layer::new(|from, to| {
            let (part, to) = (to / MOTIVES, to % MOTIVES);
            head.outlook[part][from][to] * scales[part]
        });
    }
}

/// What the head adds to the [`Policy`](super::Policy)'s logits in one position.
pub(crate) struct Corrections<'a> {
    head: &'a IntegerPolicyHead,
    position: &'a Position,
    traits: &'a Traits<'a>,
    mover: Color,
    steps: &'static [[[u8; ARM]; 256]; 2],
    bearings: features::Bearings,
    /// The hidden layer's biases and the output's weights, as the whole position sets them.
    bias: [i32; MOTIVES],
    output: [i32; MOTIVES],
}

impl<'a> Corrections<'a> {
    #[inline(always)]
    pub(super) fn new<S: Simd>(
        simd: S,
        head: &'a IntegerPolicyHead,
        traits: &'a Traits,
        Outlook(outlook): &Outlook,
        position: &'a Position,
        situation: Situation,
    ) -> Self {
        let (mover, situation) = (position.to_move(), features::policy_index(situation));
        let start = [head.hidden_bias[situation], head.output[situation]];
        let [bias, output] = head.outlook.apply(simd, outlook, &start);
        Self {
            head,
            position,
            traits,
            mover,
            steps: &features::STEPS[mover],
            bearings: features::Bearings::new(position),
            bias: bias.into(),
            output: (output >> OUTLOOK_BITS).into(),
        }
    }

    #[inline(always)]
    pub(crate) fn at<S: Simd>(&self, simd: S, point: Point) -> i32 {
        self.judge(simd, point, &self.inputs(simd, point))
    }

    /// Gives `take` each point's place among `points`, and its correction.
    ///
    /// It is quicker than [`Corrections::at`] for each, as no layer waits for its inputs.
    #[inline(always)]
    pub(crate) fn for_each<S: Simd>(
        &self,
        simd: S,
        points: &[Point],
        mut take: impl FnMut(usize, i32),
    ) {
        const BATCH: usize = 32;
        for (batch, points) in points.chunks(BATCH).enumerate() {
            let mut inputs = ArrayVec::<Row, BATCH>::new();
            for &point in points {
                inputs.push(self.inputs(simd, point));
            }
            for (place, (&point, inputs)) in (batch * BATCH..).zip(points.iter().zip(&inputs)) {
                take(place, self.judge(simd, point, inputs));
            }
        }
    }

    /// The sum of a move's four lines, then its own cell.
    #[inline(always)]
    fn inputs<S: Simd>(&self, simd: S, point: Point) -> Row {
        let around = self.traits.around(point, self.mover);
        // Written out, so that each line's direction is a constant.
        let lines = self.line(simd, point, around, Direction::Across)
            + self.line(simd, point, around, Direction::Down)
            + self.line(simd, point, around, Direction::Falling)
            + self.line(simd, point, around, Direction::Rising);
        let own = around.at(simd, 0) << (UNIT_BITS - TRAIT_BITS);
        lines.combine(own).into()
    }

    #[inline(always)]
    fn judge<S: Simd>(&self, simd: S, point: Point, inputs: &Row) -> i32 {
        let mut bias = i32x16::simd_from(simd, self.bias);
        for (age, rows) in self.head.bearings.iter().enumerate() {
            let bearing = self.bearings.of(point, age).unwrap_or(features::FAR_BEARING);
            bias += i32x16::simd_from(simd, rows[bearing]);
        }
        let [sums] = self.head.hidden.apply(simd, std::array::from_ref(inputs), &[bias.into()]);
        let output = rectified(sums) * i32x16::simd_from(simd, self.output);
        let correction = output.reduce_sum() >> (UNIT_BITS + OUTPUT_BITS);
        correction.clamp(-LARGEST_CORRECTION, LARGEST_CORRECTION)
    }

    #[inline(always)]
    fn line<S: Simd>(
        &self,
        simd: S,
        point: Point,
        around: Surroundings,
        line: Direction,
    ) -> i16x16<S> {
        let token = features::line_token(line, self.position.cell(point).shapes.along(line));
        let mut sum = i16x16::simd_from(simd, self.head.lines[token]);
        let weights = &self.head.steps[line as usize / 2];
        let arms = self.position.arms(point, line);
        for (side, sign) in [-1, 1].into_iter().enumerate() {
            for (distance, &step) in (1..).zip(&self.steps[side][usize::from(arms[side])]) {
                // A cell off the board is past a wall, and has no weight.
                let traits = around.at(simd, sign * distance * line.stride());
                sum += traits * i16x16::simd_from(simd, weights[usize::from(step)]);
                if distance % 2 == 0 {
                    finish_here(sum);
                }
            }
        }
        sum.max(0) >> (LINE_BITS - UNIT_BITS)
    }
}
