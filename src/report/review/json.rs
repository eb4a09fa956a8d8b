//! A review as JSON.

use serde::Serialize;

use super::reasons;
use super::remarks::opening_name;
use crate::engine::{ChoiceReview, MoveReview, Review};
use crate::game::{Notation, OpeningRule};
use crate::report::json::{self, GameJson, LineJson, pairs, rounded};
use crate::report::opening::{ChoiceJson, PlanJson};
use crate::types::Size;

#[derive(Serialize)]
struct ReviewJson<'a> {
    /// Of this layout, for those who store it. Adding a field does not change it.
    version: u32,
    file: Option<&'a str>,
    game: usize,
    #[serde(flatten)]
    facts: GameJson<'a>,
    opening_rule: String,
    opening_name: Option<NameJson>,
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
    reason: Option<String>,
    only_move: bool,
    choices: Vec<JudgedChoiceJson>,
}

#[derive(Serialize)]
struct NameJson {
    code: String,
    name: &'static str,
}

#[derive(Serialize)]
struct JudgedChoiceJson {
    choice: ChoiceJson,
    player: Option<String>,
    win_probability: f64,
    cost: f64,
    mark: Option<String>,
    better: Option<PlanJson>,
}

#[derive(Serialize)]
struct MissedWinJson {
    proved: bool,
    line: Vec<[usize; 2]>,
}

impl Review {
    /// One line of JSON, as `fivefold review --json` prints it.
    pub fn to_json(&self) -> String {
        let rule = self.opening.as_ref().map_or(OpeningRule::Free, |opening| opening.rule());
        json::to_string(&ReviewJson {
            version: 1,
            file: self.file.as_deref(),
            game: self.number,
            facts: GameJson::new(&self.tree, &self.game),
            opening_rule: rule.to_string(),
            opening_name: opening_name(self)
                .map(|it| NameJson { code: it.code(), name: it.name() }),
            complete: self.is_complete(),
            losing_move: self.losing_move().map(MoveReview::number),
            moves: self.moves.iter().map(|m| MoveJson::new(m, self.game.size())).collect(),
        })
    }
}

impl MoveJson {
    fn new(reviewed: &MoveReview, size: Size) -> Self {
        let reason = reasons::of_move(reviewed, Notation::Letters, size);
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
            reason: Some(reason).filter(|reason| !reason.is_empty()),
            only_move: reviewed.is_only_move(),
            choices: reviewed.choices().iter().map(JudgedChoiceJson::new).collect(),
        }
    }
}

impl JudgedChoiceJson {
    fn new(verdict: &ChoiceReview) -> Self {
        Self {
            choice: ChoiceJson::new(verdict.choice()),
            player: verdict.player().map(|color| color.to_string()),
            win_probability: rounded(verdict.evaluation().win_probability()),
            cost: rounded(verdict.cost()),
            mark: verdict.mark().map(|mark| mark.to_string()),
            better: verdict.better().map(PlanJson::new),
        }
    }
}
