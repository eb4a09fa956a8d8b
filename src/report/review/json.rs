//! A review as JSON.

use serde::Serialize;

use crate::engine::{MoveReview, Review};
use crate::report::json::{self, GameJson, LineJson, pairs, rounded};

#[derive(Serialize)]
struct ReviewJson<'a> {
    /// Of this layout, for those who store it. Adding a field does not change it.
    version: u32,
    file: Option<&'a str>,
    game: usize,
    #[serde(flatten)]
    facts: GameJson<'a>,
    complete: bool,
    losing_move: Option<usize>,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct MoveJson {
    number: usize,
    color: String,
    #[serde(flatten)]
    played: LineJson,
    opening: bool,
    cost: f64,
    mark: Option<String>,
    better: Option<LineJson>,
    missed_win: Option<MissedWinJson>,
}

#[derive(Serialize)]
struct MissedWinJson {
    proved: bool,
    line: Vec<[usize; 2]>,
}

impl Review {
    /// One line of JSON, as `fivefold review --json` prints it.
    pub fn to_json(&self) -> String {
        json::to_string(&ReviewJson {
            version: 1,
            file: self.file.as_deref(),
            game: self.number,
            facts: GameJson::new(&self.tree, &self.game),
            complete: self.is_complete(),
            losing_move: self.losing_move().map(MoveReview::number),
            moves: self.moves.iter().map(MoveJson::new).collect(),
        })
    }
}

impl MoveJson {
    fn new(reviewed: &MoveReview) -> Self {
        let missed_win = reviewed.missed_win().map(|line| pairs(line.moves()));
        Self {
            number: reviewed.number(),
            color: reviewed.color.to_string(),
            played: LineJson::new(reviewed.played, &reviewed.continuation, reviewed.evaluation),
            opening: reviewed.is_opening,
            cost: rounded(reviewed.cost()),
            mark: reviewed.mark().map(|mark| mark.to_string()),
            better: reviewed.better.as_ref().map(LineJson::of),
            missed_win: missed_win.map(|line| MissedWinJson { proved: reviewed.proved, line }),
        }
    }
}
