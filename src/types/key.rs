use std::ops::{BitXor, BitXorAssign};

use super::{Color, Point, Rule, Size};

/// A Zobrist hash of a position: the exclusive or of a key for each of its parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Key(u64);

impl Key {
    /// Toggled at each change of turn.
    pub(crate) const TURN: Self = Self::numbered(0, 0);

    pub(crate) fn empty_board(rule: Rule, size: Size, to_move: Color) -> Self {
        let board = Self::numbered(1, (rule as usize) << 16 | size.width() << 8 | size.height());
        if to_move == Color::Black { board } else { board ^ Self::TURN }
    }

    pub(crate) fn stone(point: Point, color: Color) -> Self {
        Self::numbered(2 + color as u64, point.index())
    }

    pub(crate) fn dead(point: Point) -> Self {
        Self::numbered(4, point.index())
    }

    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    /// SplitMix64's mixing, which costs less than the cache misses of a table.
    const fn numbered(family: u64, number: usize) -> Self {
        let bits = ((family << 32 | number as u64) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(bits ^ bits >> 31)
    }
}

impl BitXor for Key {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl BitXorAssign for Key {
    fn bitxor_assign(&mut self, other: Self) {
        self.0 ^= other.0;
    }
}
