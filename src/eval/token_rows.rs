//! A table with a row for each token, laid out for adding up the four of a cell.

use bytemuck::Zeroable;
use fearless_simd::Simd;

use super::features;
use super::row::{Piece, Row};
use crate::board::{Cell, Content, ShapePair};
use crate::types::Direction;

/// Spare rows after each table. The same shapes are common in all, and would otherwise crowd into
/// the same few sets of the cache.
const STAGGER: usize = 9;

/// A row for each [`features::token`]: by content, then straight or diagonal, then by shapes. In
/// that order a cell's four rows are found from one base.
#[derive(Zeroable)]
pub(super) struct TokenRows([[[Row; ShapePair::COUNT + STAGGER]; 2]; Content::ALL.len()]);

impl TokenRows {
    pub(super) fn set(&mut self, row_of: impl Fn(usize) -> Row) {
        for (slants, content) in self.0.iter_mut().zip(Content::ALL) {
            for (rows, line) in slants.iter_mut().zip([Direction::Across, Direction::Falling]) {
                for (row, pair) in rows.iter_mut().zip(ShapePair::all()) {
                    *row = row_of(features::token(line, content.bits(), pair));
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn of(&self, content: u8, cell: &Cell) -> CellRows<'_> {
        let [straight, diagonal] = &self.0[usize::from(content) % Content::ALL.len()];
        let [across, down, falling, rising] = cell.shapes.pairs();
        CellRows([
            &straight[across.index()],
            &straight[down.index()],
            &diagonal[falling.index()],
            &diagonal[rising.index()],
        ])
    }
}

/// The rows of a cell's four lines.
#[derive(Clone, Copy)]
pub(super) struct CellRows<'a>([&'a Row; 4]);

impl CellRows<'_> {
    /// A piece of their sum.
    #[inline(always)]
    pub(super) fn sum<S: Simd>(self, simd: S, start: usize) -> Piece<S> {
        let [across, down, falling, rising] = self.0;
        (across.piece(simd, start) + down.piece(simd, start))
            + (falling.piece(simd, start) + rising.piece(simd, start))
    }
}
