//! The attack and defend maps as heat.

use crate::engine::PointValue;
use crate::game::Notation;
use crate::types::{Point, Size};

/// How many points a table of the best ones lists.
pub(crate) const TABLE_ROWS: usize = 8;

/// Which of the engine's maps to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Heat {
    /// What a stone of the side to move would make.
    Attack,
    /// What it would deny the opponent.
    Defend,
    /// Their sum.
    Both,
}

impl Heat {
    fn worth(self, value: &PointValue) -> i32 {
        match self {
            Self::Attack => value.attack,
            Self::Defend => value.defend,
            Self::Both => value.attack + value.defend,
        }
    }
}

/// The result of [`Engine::maps`](crate::Engine::maps), ranked by one kind of heat.
#[derive(Clone, Debug)]
pub struct HeatMap {
    heat: Heat,
    /// The hottest first.
    pub(super) values: Vec<PointValue>,
}

impl HeatMap {
    /// Ranks the points.
    pub fn new(mut values: Vec<PointValue>, heat: Heat) -> Self {
        values.sort_by_key(|value| -heat.worth(value));
        Self { heat, values }
    }

    /// Each point with its share of the greatest worth, from 1 down to 0.
    pub fn shades(&self) -> Vec<(Point, f32)> {
        let greatest = self.values.first().map_or(1, |value| self.heat.worth(value).max(1));
        let shade = |value| self.heat.worth(value).max(0) as f32 / greatest as f32;
        self.values.iter().map(|value| (value.point, shade(value))).collect()
    }

    /// A table of the hottest points, with the patterns that make them so.
    pub fn to_text(&self, notation: Notation, size: Size) -> String {
        let mut rows = vec!["point  attack  defend  patterns".to_owned()];
        for value in self.values.iter().take(TABLE_ROWS) {
            let PointValue { attack, defend, .. } = value;
            let point = notation.name(value.point, size);
            let row = format!("{point:<5} {attack:>7} {defend:>7}  {}", value.patterns());
            rows.push(row.trim_end().to_owned());
        }
        rows.join("\n")
    }
}
