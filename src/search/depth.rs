use std::ops::{Add, Sub};

/// How much further to search, in hundredths of a ply, so that reductions can be fractions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Depth(pub(super) i32);

impl Depth {
    pub(super) const ZERO: Self = Self(0);
    /// Just enough for a node not to be a leaf.
    pub(super) const LEAST: Self = Self(1);
    pub(super) const PLY: Self = Self::plies(1);

    pub(super) const fn plies(plies: i32) -> Self {
        Self(100 * plies)
    }

    /// Reduced, but not so far as to make a leaf.
    pub(super) fn less(self, reduction: Self) -> Self {
        (self - reduction).max(Self::LEAST)
    }

    /// An amount that is given per ply, for this many plies.
    pub(super) fn times(self, per_ply: i32) -> i32 {
        self.0 * per_ply / Self::PLY.0
    }
}

impl Add for Depth {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Depth {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}
