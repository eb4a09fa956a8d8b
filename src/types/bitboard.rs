use std::ops::{BitAnd, BitOr, Sub};

use super::{Point, Size};

const WORDS: usize = Point::COUNT / 64;

/// A set of points, one bit each. `a - b` is the points of `a` that are not in `b`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bitboard([u64; WORDS]);

impl Bitboard {
    pub(crate) const EMPTY: Self = Self([0; WORDS]);

    pub(crate) fn contains(&self, point: Point) -> bool {
        self.0[point.index() / 64] & Self::bit(point) != 0
    }

    pub(crate) fn insert(&mut self, point: Point) {
        self.0[point.index() / 64] |= Self::bit(point);
    }

    pub(crate) fn remove(&mut self, point: Point) {
        self.0[point.index() / 64] &= !Self::bit(point);
    }

    /// Inserts or removes, without a branch.
    pub(crate) fn set(&mut self, point: Point, present: bool) {
        let word = &mut self.0[point.index() / 64];
        *word = *word & !Self::bit(point) | u64::from(present) << (point.index() % 64);
    }

    /// Inserts the columns of row `y` whose bits are set in `columns`.
    pub(crate) fn insert_row(&mut self, y: usize, columns: u32) {
        self.0[y / 2 % WORDS] |= u64::from(columns) << (y % 2 * Size::MAX);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The points, row by row.
    pub(crate) fn iter(&self) -> Points<'_> {
        // Knowing the occupied words beforehand saves a mispredicted branch for each empty one.
        let occupied = (0..WORDS).fold(0, |set, i| set | u32::from(self.0[i] != 0) << i);
        Points { words: &self.0, occupied, base: 0, bits: 0 }
    }

    fn bit(point: Point) -> u64 {
        1 << (point.index() % 64)
    }

    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|i| combine(self.0[i], other.0[i])))
    }
}

/// The iterator of [`Bitboard::iter`].
#[derive(Clone)]
pub(crate) struct Points<'a> {
    words: &'a [u64; WORDS],
    occupied: u32,
    base: usize,
    bits: u64,
}

impl Iterator for Points<'_> {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        if self.bits == 0 {
            if self.occupied == 0 {
                return None;
            }
            let word = self.occupied.trailing_zeros() as usize % WORDS;
            self.occupied &= self.occupied - 1;
            (self.base, self.bits) = (word * 64, self.words[word]);
        }
        let point = Point::from_index(self.base + self.bits.trailing_zeros() as usize);
        self.bits &= self.bits - 1;
        Some(point)
    }
}

impl Extend<Point> for Bitboard {
    fn extend<I: IntoIterator<Item = Point>>(&mut self, points: I) {
        points.into_iter().for_each(|point| self.insert(point));
    }
}

impl FromIterator<Point> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(points);
        set
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Sub for Bitboard {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}
