use std::fmt;
use std::ops::{Index, IndexMut, Not};

/// A player, and the colour of their stones. `!color` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// Moves first in an ordinary game, and is the only one to have fouls in Renju.
    Black,
    /// Moves second in an ordinary game.
    White,
}

impl Color {
    /// Black, then White. An array of two can be indexed by a colour.
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// `Black` or `White`, as a sentence names the player. With `{}` it is in lower case.
    pub fn name(self) -> &'static str {
        ["Black", "White"][self]
    }

    /// Who is to move after `plies` moves of a game that Black opened.
    pub(crate) fn after(plies: usize) -> Self {
        Self::BOTH[plies % 2]
    }
}

impl Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["black", "white"][*self])
    }
}

impl<T> Index<Color> for [T; 2] {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        &self[color as usize]
    }
}

impl<T> IndexMut<Color> for [T; 2] {
    fn index_mut(&mut self, color: Color) -> &mut T {
        &mut self[color as usize]
    }
}
