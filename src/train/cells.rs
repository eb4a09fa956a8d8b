//! The cells of a run of positions, in floating point, forward and backward. `eval::cells` is its
//! integer twin.
//!
//! A cell is worked out only when its inputs have changed. On the way back it gets the slopes of all
//! the positions that it was part of, at once.

use bytemuck::Zeroable;
use fearless_simd::Simd;

use super::flat::{Flat, FlatGradient};
use super::layer::{Row, add, add_products, clipped, gated};
use crate::board::Position;
use crate::eval::features::Tiling;
use crate::eval::inputs::{self, Editor};
use crate::eval::model::{Network, WIDTH};
use crate::types::{Bitboard, Direction, Point, PointMap};

pub(super) struct CellsPass {
    cells: Box<PointMap<CellPass>>,
    /// The cells that no longer are as on the empty board, and those edited since the last forward.
    touched: Bitboard,
    outdated: Bitboard,
    edits: Vec<Edit>,
    /// Each cell that was worked out, and its sums at the time.
    versions: Vec<(Point, Row)>,
}

#[derive(Clone, Copy, Zeroable)]
struct CellPass {
    sums: Row,
    numbers: Row,
    /// The slopes against those, as far as the way back has come.
    by_sums: Row,
    by_numbers: Row,
}

/// An input that a cell gained, or lost.
struct Edit {
    point: Point,
    input: u16,
    sign: f32,
}

/// How far a run had come.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    edits: usize,
    versions: usize,
}

impl Editor for CellsPass {
    #[inline(always)]
    fn edit<const N: usize>(&mut self, point: Point, old: [usize; N], new: [usize; N]) {
        let edit = |sign| move |input| Edit { point, input: input as u16, sign };
        self.edits.extend(old.map(edit(-1.0)));
        self.edits.extend(new.map(edit(1.0)));
        self.outdated.insert(point);
    }
}

impl CellsPass {
    pub(super) fn new() -> Self {
        let (touched, outdated, edits, versions) = Default::default();
        Self { cells: bytemuck::zeroed_box(), touched, outdated, edits, versions }
    }

    /// Starts another run, with the edits that lead from the empty board to a position.
    #[inline(always)]
    pub(super) fn start(&mut self, position: &Position, empty: &Position) {
        (self.touched, self.outdated) = Default::default();
        self.edits.clear();
        self.versions.clear();
        for line in Direction::ALL {
            for y in 0..position.size().height() {
                for x in 0..position.size().width() {
                    let point = Point::at(x, y);
                    let (blank, sight) = (empty.sight(point, line), position.sight(point, line));
                    if sight != blank {
                        self.edit(point, inputs::along(line, blank), inputs::along(line, sight));
                    }
                }
            }
        }
    }

    /// Adds to the tiles what has been edited since `last`.
    #[inline(always)]
    pub(super) fn forward<S: Simd>(
        &mut self,
        simd: S,
        flat: &Flat,
        empty: &Position,
        last: Mark,
        tiles: &mut [Row],
    ) -> Mark {
        let outdated = std::mem::take(&mut self.outdated);
        for point in outdated.iter() {
            if !self.touched.contains(point) {
                self.touched.insert(point);
                let sums = blank_sums(simd, flat, empty, point);
                let numbers = numbers(simd, flat, &sums);
                self.cells[point] = CellPass { sums, numbers, ..CellPass::zeroed() };
            }
        }
        for &Edit { point, input, sign } in &self.edits[last.edits..] {
            add(simd, &mut self.cells[point].sums.0, &flat.rows[usize::from(input)].0, sign);
        }
        let tiling = Tiling::new(empty.size());
        for point in outdated.iter() {
            let cell = &mut self.cells[point];
            let (now, mut gain) = (numbers(simd, flat, &cell.sums), Row::default());
            add(simd, &mut gain.0, &now.0, 1.0);
            add(simd, &mut gain.0, &cell.numbers.0, -1.0);
            add(simd, &mut tiles[tiling.tile(point)].0, &gain.0, 1.0);
            cell.numbers = now;
            self.versions.push((point, cell.sums));
        }
        Mark { edits: self.edits.len(), versions: self.versions.len() }
    }

    /// Goes back from one mark to an earlier one. `tiles` are the slopes against those of the later
    /// position, and of all that follow it.
    #[inline(always)]
    pub(super) fn backward<S: Simd>(
        &mut self,
        simd: S,
        flat: &Flat,
        tiling: Tiling,
        [earlier, later]: [Mark; 2],
        tiles: &[Row],
        gradient: &mut FlatGradient,
    ) {
        for (point, sums) in &self.versions[earlier.versions..later.versions] {
            let (cell, Row(slopes)) = (&mut self.cells[*point], &tiles[tiling.tile(*point)]);
            add(simd, &mut cell.by_numbers.0, slopes, 1.0);
            cell.backward(simd, flat, sums, gradient);
            // The version before it left the tile.
            cell.by_numbers = Row(slopes.map(|slope| -slope));
        }
        for &Edit { point, input, sign } in &self.edits[earlier.edits..later.edits] {
            add(simd, &mut gradient.rows[usize::from(input)].0, &self.cells[point].by_sums.0, sign);
        }
    }

    /// Ends the way back, at the cells of the empty board.
    #[inline(always)]
    pub(super) fn finish<S: Simd>(
        &mut self,
        simd: S,
        flat: &Flat,
        empty: &Position,
        gradient: &mut FlatGradient,
    ) {
        for point in self.touched.iter() {
            let cell = &mut self.cells[point];
            cell.backward(simd, flat, &blank_sums(simd, flat, empty, point), gradient);
            for input in inputs::of(empty, point) {
                add(simd, &mut gradient.rows[input].0, &cell.by_sums.0, 1.0);
            }
        }
    }
}

impl CellPass {
    /// Passes the slopes against the numbers that these sums made on to the sums, and to the lifts.
    #[inline(always)]
    fn backward<S: Simd>(&mut self, simd: S, flat: &Flat, sums: &Row, gradient: &mut FlatGradient) {
        let (sums, Row(slopes)) = (sums.0.map(|sum| sum * Network::UNIT), &self.by_numbers);
        let (mut by_sum, mut by_lift) = ([0.0; WIDTH], [0.0; WIDTH]);
        for (i, &lift) in flat.lifts.iter().enumerate() {
            let own_factor = Network::FACTOR_SCALE * sums[i];
            let is_curved = own_factor + lift < 1.0;
            by_sum[i] = if is_curved { 2.0 * own_factor + lift } else { 1.0 };
            by_lift[i] = if is_curved { sums[i] } else { 0.0 };
        }
        add_products(simd, &mut gradient.lifts.0, slopes, &gated(simd, by_lift, &sums, 1.0));
        add_products(simd, &mut self.by_sums.0, slopes, &gated(simd, by_sum, &sums, 1.0));
    }
}

#[inline(always)]
fn blank_sums<S: Simd>(simd: S, flat: &Flat, empty: &Position, point: Point) -> Row {
    let mut sums = Row::default();
    for input in inputs::of(empty, point) {
        add(simd, &mut sums.0, &flat.rows[input].0, 1.0);
    }
    sums
}

#[inline(always)]
fn numbers<S: Simd>(simd: S, flat: &Flat, sums: &Row) -> Row {
    let mut numbers = clipped(simd, sums.0.map(|sum| sum * Network::UNIT), 1.0);
    for (number, &lift) in numbers.iter_mut().zip(&flat.lifts) {
        let factor = Network::FACTOR_SCALE * *number + lift;
        let product = *number * if factor < 1.0 { factor } else { 1.0 };
        *number = if flat.is_exact { product } else { Network::round_number(product) };
    }
    Row(numbers)
}
