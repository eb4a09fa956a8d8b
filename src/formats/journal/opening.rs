//! What a journal says of the steps of an opening rule.

use serde::{Deserialize, Serialize};

use crate::game::{Choice, Notation, Opening, OpeningRule};
use crate::types::{Error, Point, Rule, Size};

/// How the colours of a Swap2 game were settled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Swap2 {
    /// The engine that placed the first three stones.
    pub(crate) opener: String,
    /// The time that each step took; the opener has the first and the third.
    pub(crate) times_ms: Vec<u32>,
}

impl Swap2 {
    /// The steps of a game with these moves. `black` is who ended with Black, unless a forfeit may
    /// have come before that was settled.
    pub(super) fn opening(
        &self,
        rule: Rule,
        size: Size,
        moves: &[Point],
        black: Option<&str>,
    ) -> Result<Opening, Error> {
        let mut choices: Vec<_> = moves.iter().take(5).copied().map(Choice::Stone).collect();
        if self.times_ms.len() > 2 && choices.len() == 5 {
            choices.insert(3, Choice::AddTwo);
        } else {
            choices.truncate(3);
        }
        choices.extend(
            black.map(|name| if name == self.opener { Choice::Stay } else { Choice::Swap }),
        );
        Opening::new(OpeningRule::Swap2, rule, size)?.after(&choices)
    }
}

/// How a game began under any other opening rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Steps {
    rule: String,
    opener: String,
    /// As the protocol spells them.
    pub(crate) choices: String,
    /// The times of the opener's answers, and of the other engine's.
    pub(crate) times_ms: [Vec<u32>; 2],
}

impl Steps {
    pub(crate) fn new(rule: OpeningRule, opener: &str) -> Self {
        Self {
            rule: rule.to_string(),
            opener: opener.to_owned(),
            choices: String::new(),
            times_ms: Default::default(),
        }
    }

    pub(super) fn opening(&self, rule: Rule, size: Size) -> Result<Opening, Error> {
        let start = Opening::new(self.rule.parse()?, rule, size)?;
        start.after(&start.parse(&self.choices, Notation::Numbers)?)
    }

    pub(crate) fn times_of(&self, engine: &str) -> &[u32] {
        &self.times_ms[usize::from(engine != self.opener)]
    }
}
