//! Finds the cells whose shapes a new stone has outdated. This is the engine's hottest loop.
//!
//! Each of the stone's eight [arms](super::sight) has a lane of a vector. Nothing branches on what
//! was just looked up.

use std::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::cell::Shapes;
use super::lines::{Lines, MAX_REACH};
use super::patterns::Patterns;
use super::sight::{ARMS, Neighbourhood, Slots, line_of};
use super::{ARM, Cell, Content};
use crate::types::{Direction, Point, PointMap};

/// Room to work in, which is kept from move to move to save clearing it.
#[derive(Clone, Default)]
#[repr(align(32))]
pub(super) struct StaleCells {
    shapes: Slots,
    /// The shapes that make the codes: Black's in the low half, and White's in the high one.
    packed: Slots,
}

impl StaleCells {
    /// Describes the cells `around` a stone, and returns a bit for each slot whose shapes have
    /// changed. `lines` has the stone, and `cells` does not yet know of it.
    #[inline(always)]
    pub(super) fn find<S: Simd>(
        &mut self,
        simd: S,
        patterns: &Patterns,
        lines: &Lines,
        cells: &PointMap<Cell>,
        stone: Point,
        around: &mut Neighbourhood,
    ) -> u64 {
        // With the reach constant, so are the shifts, and no key needs a bounds check.
        if patterns.reach == MAX_REACH {
            let keys = locate(simd, MAX_REACH, lines, stone, around);
            self.scan::<S, MAX_REACH>(simd, patterns, cells, &keys, around)
        } else {
            let keys = locate(simd, MAX_REACH - 1, lines, stone, around);
            self.scan::<S, { MAX_REACH - 1 }>(simd, patterns, cells, &keys, around)
        }
    }

    #[inline(always)]
    fn scan<S: Simd, const REACH: isize>(
        &mut self,
        simd: S,
        patterns: &Patterns,
        cells: &PointMap<Cell>,
        keys: &Slots,
        around: &mut Neighbourhood,
    ) -> u64 {
        let table = &patterns.pairs[..1 << (4 * REACH)];
        // Indices are loaded from memory for nothing, but from a vector by a shuffle each.
        black_box((keys, &around.points));

        let shifts = u32x8::from_fn(simd, |arm| 8 * line_of(arm) as u32);
        let other_lines = !(u32x8::splat(simd, 0xff) << shifts);
        let (mut stale, mut walls) = (0, 0);
        for (rank, keys) in keys[..REACH as usize].iter().enumerate() {
            let cell = |arm: usize| cells[Point::from_index(around.points[rank][arm] as usize)];
            let known = u32x8::from_fn(simd, |arm| cell(arm).shapes.0);
            let pairs =
                u32x8::from_fn(simd, |arm| table[keys[arm] as usize % table.len()].0.into());
            let shapes = known & other_lines | pairs << shifts;

            let contents = u32x8::simd_from(simd, around.contents[rank]);
            let is_wall = contents.simd_eq(u32::from(Content::Wall.bits()));
            let is_empty = contents.simd_eq(u32::from(Content::Empty.bits()));
            stale |= (!shapes.simd_eq(known)).to_bitmask() << (ARMS * rank);
            walls |= is_wall.to_bitmask() << (ARMS * rank);
            self.shapes[rank] = shapes.into();
            self.packed[rank] = is_empty.select(by_color(shapes), u32x8::splat(simd, 0)).into();

            let arms = facing_arms(u32x8::simd_from(simd, *keys), REACH, rank);
            let sights: [u32; ARMS] = (known >> shifts & 0xff | pairs << 8 | arms << 16).into();
            around.sights[rank] = bytemuck::cast(sights);
        }
        around.changed = (stale | const { within_an_arm(REACH) }) & !walls;
        stale & !walls
    }

    /// A slot's point, what stands on it, and what its cell must become.
    #[inline(always)]
    pub(super) fn get(
        &self,
        slot: usize,
        patterns: &Patterns,
        around: &Neighbourhood,
    ) -> (Point, u8, Cell) {
        let read = |slots: &Slots| slots.as_flattened()[slot];
        let packed = read(&self.packed);
        let codes = patterns.codes_of([packed as u16, (packed >> 16) as u16]);
        let cell = Cell { shapes: Shapes(read(&self.shapes)), codes };
        (Point::from_index(read(&around.points) as usize), read(&around.contents) as u8, cell)
    }
}

/// Notes where each cell is and what stands on it, and returns their keys to [`Patterns::pairs`].
#[inline(always)]
fn locate<S: Simd>(
    simd: S,
    reach: isize,
    lines: &Lines,
    stone: Point,
    around: &mut Neighbourhood,
) -> Slots {
    let mut windows = [0; ARMS];
    for (arm, window) in windows.iter_mut().enumerate() {
        *window = lines.window(stone, line_of(arm)).cells_from(steps(reach, 0, arm) - reach);
    }
    for line in Direction::ALL {
        around.arms[line as usize] = lines.window(stone, line).arms();
    }
    let mut windows = u32x8::simd_from(simd, windows);
    let strides = u32x8::from_fn(simd, |arm| line_of(arm).stride() as u32);
    let offsets = strides * u32x8::from_fn(simd, |arm| steps(reach, 0, arm) as u32);
    let mut points = offsets + stone.index() as u32;

    let side_bits = 2 * reach as u32;
    let side = (1 << side_bits) - 1;
    let mut keys = Slots::default();
    for (rank, keys) in keys[..reach as usize].iter_mut().enumerate() {
        *keys = (windows & side | windows >> 2 & side << side_bits).into();
        around.contents[rank] = (windows >> side_bits & 3).into();
        around.points[rank] = points.into();
        windows >>= 2;
        points += strides;
    }
    keys
}

/// How far along its line a slot lies from the stone. Both arms of a line run in its direction, so
/// that one shift moves all windows on.
const fn steps(reach: isize, rank: usize, arm: usize) -> isize {
    [-reach, 1][arm % 2] + rank as isize
}

/// The slots that have the stone on one of their own arms.
const fn within_an_arm(reach: isize) -> u64 {
    let (mut slots, mut slot) = (0, 0);
    while slot < ARMS * reach as usize {
        slots |= ((steps(reach, slot / ARMS, slot % ARMS).unsigned_abs() <= ARM) as u64) << slot;
        slot += 1;
    }
    slots
}

/// Each cell's arm that points to the stone: without it in the low byte, and with it in the next.
#[inline(always)]
fn facing_arms<S: Simd>(keys: u32x8<S>, reach: isize, rank: usize) -> u32x8<S> {
    // A key has two bits for each cell within reach, and none for its own.
    let starts = u32x8::from_fn(keys.simd, |arm| 2 * [reach, reach - ARM as isize][arm % 2] as u32);
    let stones = u32x8::from_fn(keys.simd, |arm| {
        let steps = steps(reach, rank, arm);
        3 << (2 * (reach - steps - isize::from(steps < 0)))
    });
    (keys & !stones) >> starts & 0xff | (keys >> starts & 0xff) << 8
}

/// Exchanges White's shapes in the low half of each lane with Black's in the high half.
#[inline(always)]
fn by_color<S: Simd>(shapes: u32x8<S>) -> u32x8<S> {
    let difference = (shapes ^ shapes >> 12) & 0xf0f0;
    shapes ^ difference ^ difference << 12
}
