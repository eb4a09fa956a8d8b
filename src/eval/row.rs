//! Rows of numbers that fill a vector.

use bytemuck::{Pod, Zeroable};
use fearless_simd::i16x32;
use fearless_simd::prelude::*;
// A piece is as much of a row as is worked on at once. WebAssembly runs out of registers on
// several whole rows.
#[cfg(target_family = "wasm")]
pub(super) use fearless_simd::{i16x8 as Piece, u16x8 as UnsignedPiece};
#[cfg(not(target_family = "wasm"))]
pub(super) use fearless_simd::{i16x32 as Piece, u16x32 as UnsignedPiece};

/// Aligned, so that it lies in one cache line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Row(pub(super) [i16; Row::LEN]);

impl Row {
    pub(super) const LEN: usize = 32;

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::simd_from(simd, self.0)
    }

    /// Where each [`Piece`] starts.
    #[inline(always)]
    pub(super) fn pieces<S: Simd>() -> impl Iterator<Item = usize> {
        (0..Self::LEN / Piece::<S>::LEN).map(|piece| piece * Piece::<S>::LEN)
    }

    #[inline(always)]
    pub(super) fn piece<S: Simd>(&self, simd: S, start: usize) -> Piece<S> {
        Piece::<S>::from_slice(simd, &self.0[start..][..Piece::<S>::LEN])
    }

    #[inline(always)]
    pub(super) fn set_piece<S: Simd>(&mut self, start: usize, piece: Piece<S>) {
        piece.store_slice(&mut self.0[start..][..Piece::<S>::LEN]);
    }
}

impl<S: Simd> From<i16x32<S>> for Row {
    #[inline(always)]
    fn from(vector: i16x32<S>) -> Self {
        Self(vector.into())
    }
}
