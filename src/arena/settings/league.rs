//! Gomocup's limits, by the name of the league. They are those announced for 2024.

use std::fmt;
use std::str::FromStr;

use toml::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum League {
    Fast,
    Normal,
    Final,
}

impl League {
    const NAMES: [&str; 3] = ["fast", "normal", "final"];
    /// Gomocup calls a Renju game drawn when this many points are left.
    pub(super) const RENJU_POINTS_LEFT: usize = 25;

    /// As a settings file would state them.
    pub(super) fn limits(self) -> Table {
        let own: &[_] = match self {
            Self::Fast => &[("turn-time", "5s"), ("game-time", "120s"), ("size", "20")],
            Self::Normal => &[("turn-time", "30s"), ("game-time", "180s")],
            Self::Final => &[("turn-time", "300s"), ("game-time", "1000s")],
        };
        let shared = [("tolerance", "1s"), ("memory", "350MB")];
        own.iter().chain(&shared).map(|&(key, value)| (key.to_owned(), value.into())).collect()
    }
}

impl FromStr for League {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().to_lowercase().as_str() {
            "fast" | "fastgame" => Ok(Self::Fast),
            "normal" => Ok(Self::Normal),
            "final" => Ok(Self::Final),
            _ => Err("Gomocup's settings are fast, normal and final"),
        }
    }
}

impl fmt::Display for League {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMES[*self as usize])
    }
}
