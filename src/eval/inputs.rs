//! What the network reads of a cell, and how a stone changes that.
//!
//! Each line gives a cell three *inputs*: its [token](features::token), and what stands on each of
//! its two arms. Shapes tell what a stone would threaten, and arms where the stones lie.

use std::sync::LazyLock;

use super::features::{self, ARM_STEPS, TOKENS};
use crate::board::{Change, Content, Neighbour, Position, ShapePair, Sight};
use crate::types::{Color, Direction, Point};

/// The tokens, then the first arms and the second ones. An arm is numbered as a token is, with its
/// byte in the place of the shapes'.
pub(crate) const INPUTS: usize = 3 * TOKENS;
/// Inputs that mean the same share their weights. Those of arms go by straight or diagonal, by what
/// stands on the cell, and by the arm's last step short of a wall.
pub(crate) const MEANINGS: usize = TOKENS + 2 * HOLDINGS.len() * ARM_STEPS;
pub(crate) const PER_CELL: usize = 3 * Direction::ALL.len();
/// A wall has no inputs.
const HOLDINGS: [Content; 3] =
    [Content::Empty, Content::Stone(Color::Black), Content::Stone(Color::White)];

/// Keeps a sum of inputs for each cell.
pub(crate) trait Editor {
    fn edit<const N: usize>(&mut self, point: Point, old: [usize; N], new: [usize; N]);
}

/// The inputs that a line gives a cell.
#[inline(always)]
pub(crate) fn along(line: Direction, Sight { content, shapes, arms }: Sight) -> [usize; 3] {
    let arm = |side: usize| of_arm(line, content, side, arms[side]);
    [features::token(line, content, shapes), arm(0), arm(1)]
}

#[inline(always)]
fn of_arm(line: Direction, content: u8, side: usize, arm: u8) -> usize {
    (1 + side) * TOKENS + features::token(line, content, ShapePair::default()) + usize::from(arm)
}

/// All of a cell's inputs.
#[inline(always)]
pub(crate) fn of(position: &Position, point: Point) -> [usize; PER_CELL] {
    let mut inputs = [[0; 3]; 4];
    for line in Direction::ALL {
        inputs[line as usize] = along(line, position.sight(point, line));
    }
    bytemuck::cast(inputs)
}

/// Each input that a cell can have, and what it means to Black and to White.
pub(crate) static MEANING: LazyLock<Vec<(usize, [usize; 2])>> = LazyLock::new(|| {
    let mut table = Vec::new();
    for line in [Direction::Across, Direction::Falling] {
        for content in HOLDINGS {
            for (byte, shapes) in (0..=u8::MAX).zip(ShapePair::all()) {
                let sight = Sight { content: content.bits(), shapes, arms: [byte; 2] };
                let [token, arms @ ..] = along(line, sight);
                table.push((token, Color::BOTH.map(|viewer| features::seen_by(viewer, token))));
                for (side, arm) in arms.into_iter().enumerate() {
                    let meaning = |viewer| arm_meaning(viewer, line, content, side, byte);
                    table.push((arm, Color::BOTH.map(meaning)));
                }
            }
        }
    }
    table
});

fn arm_meaning(viewer: Color, line: Direction, content: Content, side: usize, arm: u8) -> usize {
    let holding = match content {
        Content::Stone(color) => 1 + usize::from(color != viewer),
        _ => 0,
    };
    let steps = features::STEPS[viewer][side][usize::from(arm)];
    let last = steps.into_iter().max().expect("an arm has steps");
    TOKENS + (line as usize / 2 * HOLDINGS.len() + holding) * ARM_STEPS + usize::from(last)
}

/// Makes the edits of the move that led to `ply`, one for each cell.
#[inline(always)]
pub(crate) fn follow(position: &Position, ply: usize, editor: &mut impl Editor) {
    let Some(&Change { point, contents, cells: [cell, _] }) = position.changes_at(ply).first()
    else {
        return;
    };
    let mut inputs = [[[0; 3]; 4]; 2];
    for line in Direction::ALL {
        let (shapes, arms) = (cell.shapes.along(line), position.arms_at(ply, line));
        inputs[0][line as usize] = along(line, Sight { content: contents[0], shapes, arms });
        inputs[1][line as usize] = along(line, Sight { content: contents[1], shapes, arms });
    }
    let [old, new]: [[usize; PER_CELL]; 2] = bytemuck::cast(inputs);
    editor.edit(point, old, new);

    position.for_each_neighbour(
        ply,
        #[inline(always)]
        |Neighbour { point, content, line, shapes, side, arm }| {
            let inputs = |age: usize| {
                [features::token(line, content, shapes[age]), of_arm(line, content, side, arm[age])]
            };
            editor.edit(point, inputs(0), inputs(1));
        },
    );
}
