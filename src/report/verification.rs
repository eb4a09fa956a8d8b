//! What the checker made of a proof, in words or as JSON.

use serde::Serialize;

use super::json::{self, pairs, pairs_or_passes};
use crate::engine::Verification;
use crate::game::Notation;
use crate::solver::Fault;

impl Verification {
    /// A line that says that the proof is valid, or names its first flaw.
    pub fn to_text(&self, notation: Notation) -> String {
        let size = self.game.size();
        let Some(flaw) = &self.flaw else {
            let attacker = self.game.to_move().name();
            let names: Vec<_> = self.first_moves.iter().map(|&p| notation.name(p, size)).collect();
            let moves = names.join(" or ");
            let rule = self.game.rule();
            return format!(
                "Valid: {attacker} wins with {moves} against every defence ({rule}, {size}).\n"
            );
        };
        let line = match flaw.line {
            0 => String::new(),
            line => format!("line {line}: "),
        };
        let place = match &flaw.moves[..] {
            [] => "at the start".to_owned(),
            moves => format!("after {}", notation.line(moves, size)),
        };
        format!("Invalid: {line}{place}, {}.\n", self.reason(&flaw.fault, notation))
    }

    /// One line of JSON, as `fivefold verify --json` prints it. The reason is in `notation`.
    pub fn to_json(&self, notation: Notation) -> String {
        json::to_string(&VerificationJson {
            valid: self.is_valid(),
            rule: self.game.rule().to_string(),
            to_move: self.game.to_move().to_string(),
            first_moves: pairs(&self.first_moves),
            flaw: self.flaw.as_ref().map(|flaw| FlawJson {
                file_line: flaw.line,
                moves: pairs_or_passes(&flaw.moves),
                reason: self.reason(&flaw.fault, notation),
            }),
        })
    }

    fn reason(&self, fault: &Fault, notation: Notation) -> String {
        let attacker = self.game.to_move().name();
        let defender = (!self.game.to_move()).name();
        let size = self.game.size();
        match *fault {
            Fault::Illegal(ref error) => notation.explain(error, size),
            Fault::AttackerPasses => format!("{attacker} passes, which only the defender may"),
            Fault::Unfinished => "the line ends before a five".to_owned(),
            Fault::DefenderWins(five) => {
                format!("{defender} makes five at {}", notation.name(five, size))
            }
            Fault::Unanswered(defence) => {
                format!("nothing answers {defender}'s {}", notation.name(defence, size))
            }
            Fault::NotSeen => {
                "the position is marked as seen, but no earlier line answers it".to_owned()
            }
            Fault::Unchecked => "the check was stopped".to_owned(),
        }
    }
}

#[derive(Serialize)]
struct VerificationJson {
    valid: bool,
    rule: String,
    to_move: String,
    first_moves: Vec<[usize; 2]>,
    flaw: Option<FlawJson>,
}

#[derive(Serialize)]
struct FlawJson {
    file_line: usize,
    moves: Vec<Option<[usize; 2]>>,
    reason: String,
}
