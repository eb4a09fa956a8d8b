//! A review as JSON.

use serde::Serialize;

use super::Reviewed;
use crate::analysis::review::MoveReview;
use crate::cli::analyze::LineJson;
use crate::cli::show::GameJson;
use crate::formats::json::pairs;

#[derive(Serialize)]
pub(super) struct ReviewJson<'a> {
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

impl<'a> ReviewJson<'a> {
    pub(super) fn new(reviewed: &Reviewed<'a>) -> Self {
        Self {
            version: 1,
            file: reviewed.file,
            game: reviewed.number,
            facts: GameJson::new(reviewed.record),
            complete: reviewed.is_complete(),
            losing_move: reviewed.review.losing_move().map(|losing| losing.index + 1),
            moves: reviewed.review.moves.iter().map(MoveJson::new).collect(),
        }
    }
}

impl MoveJson {
    fn new(entry: &MoveReview) -> Self {
        let missed_win = entry.missed_win().map(|line| pairs(line.moves()));
        Self {
            number: entry.index + 1,
            color: entry.color.to_string(),
            played: LineJson::new(entry.played, &entry.continuation, entry.evaluation),
            opening: entry.is_opening,
            cost: (entry.cost() * 1e4).round() / 1e4,
            mark: entry.mark().map(|mark| mark.to_string()),
            better: entry.better.as_ref().map(LineJson::of),
            missed_win: missed_win.map(|line| MissedWinJson { proved: entry.proved, line }),
        }
    }
}
