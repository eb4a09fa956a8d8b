//! Who sits where.

use crate::formats::words;
use crate::types::Color;

/// The colours that people play; the engine takes the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(in crate::cli) enum Side {
    /// You move first, against the engine
    #[default]
    #[value(alias = "b")]
    Black,
    /// The engine moves first
    #[value(alias = "w")]
    White,
    /// Two people share the keyboard
    Both,
    /// The engine plays itself
    None,
}

impl Side {
    pub(super) fn is_person(self, color: Color) -> bool {
        self == Self::Both || self == [Self::Black, Self::White][color]
    }

    pub(super) fn is_against_engine(self) -> bool {
        matches!(self, Self::Black | Self::White)
    }

    /// What the score calls the player of a colour.
    pub(super) fn player(self, color: Color) -> &'static str {
        match (self.is_against_engine(), self.is_person(color)) {
            (true, true) => "You",
            (true, false) => "Fivefold",
            (false, _) => words::side(color),
        }
    }

    pub(super) fn introduction(self, engine: &str) -> String {
        match self {
            Self::Black => format!("You play Black against {engine}."),
            Self::White => format!("You play White against {engine}."),
            Self::Both => "Two people play.".to_owned(),
            Self::None => format!("{engine} plays itself."),
        }
    }
}
