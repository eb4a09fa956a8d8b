use std::fmt;

use super::Color;

/// What counts as five in a row. It is written and parsed by its name, such as `renju`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more win.
    #[default]
    Freestyle,
    /// Exactly five win; a longer row is legal but wins nothing.
    Standard,
    /// Black needs exactly five and has [`Foul`]s; White wins with five or more.
    Renju,
    /// Exactly five win, unless opposing stones close both ends (protocol code 9).
    Caro,
    /// Six or more win, and five unless opposing stones close both ends (protocol code 8).
    Caro8,
}

impl Rule {
    pub(crate) const ALL: [Self; 5] =
        [Self::Freestyle, Self::Standard, Self::Renju, Self::Caro, Self::Caro8];

    /// The rule's number in `INFO rule`.
    pub(crate) fn code(self) -> u8 {
        [0, 1, 4, 9, 8][self as usize]
    }

    pub(crate) fn from_code(code: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.code() == code)
    }

    /// The definition of five, from which every pattern is derived: whether an unbroken row of
    /// `length` stones wins. It is `enclosed` if an opposing stone, not the edge, is at each end.
    pub(crate) fn wins(self, color: Color, length: usize, enclosed: bool) -> bool {
        match (self, color) {
            (Self::Freestyle, _) | (Self::Renju, Color::White) => length >= 5,
            (Self::Standard, _) | (Self::Renju, Color::Black) => length == 5,
            (Self::Caro, _) => length == 5 && !enclosed,
            (Self::Caro8, _) => length > 5 || length == 5 && !enclosed,
        }
    }

    pub(crate) fn has_fouls(self, color: Color) -> bool {
        self == Self::Renju && color == Color::Black
    }

    /// Whether a four can be stopped by closing its row, away from the point that completes it.
    pub(crate) fn is_caro(self) -> bool {
        matches!(self, Self::Caro | Self::Caro8)
    }

    pub(super) fn name(self) -> &'static str {
        ["freestyle", "standard", "renju", "caro", "caro8"][self as usize]
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Why a point is forbidden to Black in Renju.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foul {
    /// It makes two threes that can each become an open four.
    DoubleThree,
    /// It makes two fours, perhaps on one line.
    DoubleFour,
    /// It makes six or more in a row.
    Overline,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["double three", "double four", "overline"][*self as usize])
    }
}
