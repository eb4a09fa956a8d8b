//! Each cell as the policy head sees it, catching up with the board only when asked.

use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x16};

use super::features;
use super::model::{PolicyHead, TRAITS, quantise};
use super::row::Row;
use super::{Kernels, Weights};
use crate::board::{ARM, Cell, Change, Content, Position, ShapePair};
use crate::types::{Color, Direction, Key, Point};

/// A trait of 1 has this many bits. They are few, so that its product with a weight fits an i16.
pub(super) const TRAIT_BITS: u32 = 6;
/// Tokens have this many more, as four of them add their errors.
const SPARE_BITS: u32 = 4;
/// Room for an arm before the first point and after the last, so that no index needs a check.
const MARGIN: usize = ARM * Direction::Falling.stride() as usize;
/// Spare rows after each content and slant. The same shapes are common in all, and would otherwise
/// crowd into the same few sets of the cache.
const STAGGER: usize = 9;

/// The traits of each [`features::token`], with a half of the row for each side to move. They go by
/// content, then straight or diagonal, so that a cell's four rows are found from one base.
#[derive(Zeroable)]
pub(super) struct TraitTable([[[Row; ShapePair::COUNT + STAGGER]; 2]; Content::ALL.len()]);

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
        for (slants, content) in self.0.iter_mut().zip(Content::ALL) {
            for (rows, line) in slants.iter_mut().zip([Direction::Across, Direction::Falling]) {
                for (row, pair) in rows.iter_mut().zip(ShapePair::all()) {
                    let token = features::token(line, content.bits(), pair);
                    let view = |mover| head.tokens[features::seen_by(mover, token)].map(number);
                    *row = bytemuck::cast(Color::BOTH.map(view));
                }
            }
        }
    }

    #[inline(always)]
    fn write<S: Simd>(&self, simd: S, traits: &mut Row, content: u8, cell: &Cell) {
        let [straight, diagonal] = &self.0[usize::from(content) % Content::ALL.len()];
        let [across, down, falling, rising] = cell.shapes.pairs();
        let (across, down) = (&straight[across.index()], &straight[down.index()]);
        let (falling, rising) = (&diagonal[falling.index()], &diagonal[rising.index()]);
        for start in Row::pieces::<S>() {
            let sum = (across.piece(simd, start) + down.piece(simd, start))
                + (falling.piece(simd, start) + rising.piece(simd, start));
            traits.set_piece(start, (sum >> SPARE_BITS).max(0).min(1 << TRAIT_BITS));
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
