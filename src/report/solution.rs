//! What the solver found, in words or as JSON.

use serde::Serialize;

use super::json::{self, pair, pairs};
use super::words::{counted, thousands};
use crate::engine::Solution;
use crate::game::Notation;
use crate::solver::SolveMode;
use crate::types::Point;

impl Solution {
    /// The answer, each winning line and the work done, as `fivefold solve` prints them.
    pub fn to_text(&self, notation: Notation) -> String {
        let size = self.game.size();
        let wins = self.lines();
        let mut lines = vec![self.headline(&wins, notation)];
        for line in &wins {
            let remark = self.forbidden_block(line, notation).unwrap_or_default();
            lines.push(format!("  {}{remark}", notation.line(line, size)));
        }
        match self.undecided() {
            Some([]) if !wins.is_empty() => lines.push("No other first move wins that way.".into()),
            Some([]) | None => {}
            Some(points) => lines.push(format!("Undecided: {}", notation.line(points, size))),
        }
        let seconds = self.elapsed().as_secs_f64();
        lines.push(format!("Positions searched: {}, in {seconds:.2} s", thousands(self.nodes())));
        lines.join("\n") + "\n"
    }

    /// One line of JSON, as `fivefold solve --json` prints it.
    pub fn to_json(&self) -> String {
        let lines = self.lines();
        let win = |line: &Vec<Point>| WinJson { r#move: Some(pair(line[0])), line: pairs(line) };
        json::to_string(&SolutionJson {
            result: match self.is_win() {
                Some(true) => "win",
                Some(false) => "none",
                None => "unknown",
            },
            mode: match self.mode {
                SolveMode::Vcf => "vcf",
                SolveMode::Vct => "vct",
            },
            rule: self.game.rule().to_string(),
            to_move: self.game.to_move().to_string(),
            win: lines.first().map(win).unwrap_or_default(),
            wins: self.undecided().map(|_| lines.iter().map(win).collect()),
            undecided: self.undecided().map(pairs),
            nodes: self.nodes(),
            time_ms: self.elapsed().as_millis(),
        })
    }

    fn headline(&self, wins: &[Vec<Point>], notation: Notation) -> String {
        let attacker = self.game.to_move().name();
        let means = match self.mode {
            SolveMode::Vcf => "fours (VCF)",
            SolveMode::Vct => "threats (VCT)",
        };
        match wins.first() {
            Some(_) if self.undecided().is_some() => {
                let count = counted(wins.len(), "first move", "first moves");
                format!("{attacker} wins by {means} with {count}:")
            }
            Some(line) => {
                let first = notation.name(line[0], self.game.size());
                format!("{attacker} wins by {means}, starting at {first}:")
            }
            None if self.is_win().is_some() => format!("{attacker} has no win by {means}."),
            None => {
                format!("The search stopped before it knew whether {attacker} wins by {means}.")
            }
        }
    }

    /// Why Black's last move is no block, where it is a foul that decides the game.
    fn forbidden_block(&self, line: &[Point], notation: Notation) -> Option<String> {
        let [before @ .., _, five] = line else { return None };
        let mut game = self.game.clone();
        before.iter().try_for_each(|&point| game.play(point)).ok()?;
        let error = game.check(*five).err()?;
        Some(format!("  ({})", notation.explain(&error, game.size())))
    }
}

#[derive(Serialize)]
struct SolutionJson {
    result: &'static str,
    mode: &'static str,
    rule: String,
    to_move: String,
    #[serde(flatten)]
    win: WinJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<Vec<WinJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    undecided: Option<Vec<[usize; 2]>>,
    nodes: u64,
    time_ms: u128,
}

#[derive(Default, Serialize)]
struct WinJson {
    r#move: Option<[usize; 2]>,
    line: Vec<[usize; 2]>,
}
