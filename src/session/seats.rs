use crate::game::Opening;
use crate::types::Color;

/// The colours that people play; the engine takes the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    /// A person plays this colour against the engine.
    Person(Color),
    /// Two people share the board.
    TwoPeople,
    /// The engine plays itself.
    EngineAlone,
}

impl Seats {
    /// Whether a person plays this colour.
    pub fn is_person(self, color: Color) -> bool {
        self == Self::TwoPeople || self == Self::Person(color)
    }

    /// Whether a person plays against the engine.
    pub fn is_against_engine(self) -> bool {
        matches!(self, Self::Person(_))
    }

    /// The seats after an opening's swaps, given those before them; or the other way round.
    pub(super) fn swapped_in(self, opening: Option<&Opening>) -> Self {
        match self {
            Self::Person(color) if opening.is_some_and(Opening::is_swapped) => Self::Person(!color),
            _ => self,
        }
    }

    /// Whose wins a colour's count as, 0 or 1: a person keeps theirs on changing colour.
    pub(super) fn scorer(self, color: Color) -> usize {
        match self {
            Self::Person(person) => usize::from(color != person),
            Self::TwoPeople | Self::EngineAlone => color as usize,
        }
    }
}
