//! Each cell as the policy head sees it, catching up with the board only when asked.

use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x16};

use super::features;
use super::model::{PolicyHead, TRAITS, quantise};
use super::row::Row;
use super::token_rows::TokenRows;
use super::{Kernels, Weights};
use crate::board::{ARM, Cell, Change, Position};
use crate::types::{Color, Direction, Key, Point};

/// A trait of 1 has this many bits. They are few, so that its product with a weight fits an i16.
pub(super) const TRAIT_BITS: u32 = 6;
/// Tokens have this many more, as four of them add their errors.
const SPARE_BITS: u32 = 4;
/// Room for an arm before the first point and after the last, so that no index needs a check.
const MARGIN: usize = ARM * Direction::Falling.stride() as usize;

/// The traits of each token, by side to move.
#[derive(Zeroable)]
pub(super) struct TraitTable(TokenRows);

/// The traits of every cell, for the positions of one search.
pub(super) struct Traits<'a> {
    table: &'a TraitTable,
    cells: Box<[Row; Point::COUNT + 2 * MARGIN]>,
    /// The line that `cells` is the end of: each position's key, and how much of `log` leads to it.
    line: Vec<(Key, usize)>,
    log: Vec<Change>,
}

impl TraitTable {
    pub(super) fn set(&mut self, head: &PolicyHead) {
        let scale = (1 << (TRAIT_BITS + SPARE_BITS)) as f32;
        // Each of a cell's four tokens brings a quarter of the half that rounds their sum.
        let number = |weight| quantise(weight, scale).wrapping_add(1 << (SPARE_BITS - 3));
        self.0.set(|token| {
            let view = |mover| head.tokens[features::seen_by(mover, token)].map(number);
            bytemuck::cast(Color::BOTH.map(view))
        });
    }

    #[inline(always)]
    fn write<S: Simd>(&self, simd: S, traits: &mut Row, content: u8, cell: &Cell) {
        let rows = self.0.of(content, cell);
        for start in Row::pieces::<S>() {
            let sum = rows.sum(simd, start) >> SPARE_BITS;
            traits.set_piece(start, sum.max(0).min(1 << TRAIT_BITS));
        }
    }
}

impl<'a> Traits<'a> {
    /// For `root`, on which no move has been made, and the positions below it.
    pub(super) fn new(weights: &'a Weights, kernels: Kernels, root: &Position) -> Self {
        debug_assert_eq!(root.ply(), 0);
        let table = &weights.traits;
        let mut cells: Box<[Row; _]> = bytemuck::zeroed_box();
        dispatch!(kernels.level, simd => for point in root.size().points() {
            let (content, cell) = (root.content(point).bits(), root.cell(point));
            table.write(simd, &mut cells[MARGIN + point.index()], content, &cell);
        });
        Self { table, cells, line: vec![(root.key(), 0)], log: Vec::new() }
    }

    /// Goes back to the last position that its line shares with this one, and on from there.
    #[inline(always)]
    pub(super) fn catch_up<S: Simd>(&mut self, simd: S, position: &Position) {
        let is_shared = |ply: &usize| self.line[*ply].0 == position.key_at(*ply);
        let plies = self.line.len().min(position.ply() + 1);
        let shared = (0..plies).rfind(is_shared).expect("the root never changes");
        let kept = self.line[shared].1;
        let (table, traits) = (self.table, &mut self.cells[MARGIN..][..Point::COUNT]);
        for Change { point, contents, cells } in self.log[kept..].iter().rev() {
            table.write(simd, &mut traits[point.index()], contents[0], &cells[0]);
        }
        self.log.truncate(kept);
        self.line.truncate(shared + 1);

        for ply in shared + 1..=position.ply() {
            self.log.extend_from_slice(position.changes_at(ply));
            self.line.push((position.key_at(ply), self.log.len()));
        }
        for Change { point, contents, cells } in &self.log[kept..] {
            table.write(simd, &mut traits[point.index()], contents[1], &cells[1]);
        }
    }

    /// Those of the cells within reach of `point`, as `mover` sees them.
    #[inline(always)]
    pub(super) fn around(&self, point: Point, mover: Color) -> Surroundings<'_> {
        let views = bytemuck::cast_slice(&self.cells[..]);
        let views = views[2 * point.index() + mover as usize..].first_chunk();
        Surroundings(views.expect("the margins hold every arm"))
    }
}

/// The traits around one point. Every other view is the opponent's.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a>(&'a [[i16; TRAITS]; 4 * MARGIN + 1]);

impl Surroundings<'_> {
    /// Those of the cell `offset` indices away, which mean nothing if it is off the board.
    #[inline(always)]
    pub(super) fn at<S: Simd>(self, simd: S, offset: isize) -> i16x16<S> {
        i16x16::simd_from(simd, self.0[2 * MARGIN.wrapping_add_signed(offset)])
    }
}
