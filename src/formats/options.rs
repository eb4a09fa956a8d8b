use crate::game::Notation;
use crate::types::{Rule, Size};

/// What the user says about a file, which counts for more than what the file says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// The rule; by default the file's, or freestyle.
    pub(crate) rule: Option<Rule>,
    /// The board; by default the file's, or the usual one of its format.
    pub(crate) size: Option<Size>,
    /// How move text counts its rows.
    pub(crate) notation: Notation,
}

impl ReadOptions {
    /// The file has its way.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads games under this rule. `None` leaves it to the file.
    #[must_use]
    pub fn rule(self, rule: impl Into<Option<Rule>>) -> Self {
        Self { rule: rule.into(), ..self }
    }

    /// Reads games on this board. `None` leaves it to the file.
    #[must_use]
    pub fn size(self, size: impl Into<Option<Size>>) -> Self {
        Self { size: size.into(), ..self }
    }

    /// Reads move text in this notation.
    #[must_use]
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }
}
