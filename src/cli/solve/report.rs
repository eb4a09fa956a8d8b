//! What `fivefold solve` found, for people and for scripts.

use std::time::Duration;

use indicatif::HumanCount;
use serde::Serialize;

use super::Kind;
use crate::formats::Notation;
use crate::formats::json::{pair, pairs};
use crate::formats::words::{counted, side};
use crate::game::Game;
use crate::solver::{FirstMoves, Proof, Solution, Verdict};
use crate::types::Point;

pub(super) struct Report<'a> {
    pub(super) game: &'a Game,
    pub(super) kind: Kind,
    pub(super) solution: Solution,
    /// Present if every first move was asked for.
    pub(super) all: Option<FirstMoves>,
    pub(super) elapsed: Duration,
}

#[derive(Serialize)]
pub(super) struct Json {
    result: &'static str,
    mode: Kind,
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

impl Report<'_> {
    pub(super) fn wins(&self) -> &[Proof] {
        match (&self.all, &self.solution.verdict) {
            (Some(all), _) => &all.wins,
            (None, Verdict::Win(proof)) => std::slice::from_ref(proof),
            (None, _) => &[],
        }
    }

    pub(super) fn json(&self) -> Json {
        let win = |proof: &Proof| WinJson {
            r#move: Some(pair(proof.first_move())),
            line: pairs(&proof.main_line(self.game)),
        };
        Json {
            result: match self.solution.verdict {
                Verdict::Win(_) => "win",
                Verdict::None => "none",
                Verdict::Unknown => "unknown",
            },
            mode: self.kind,
            rule: self.game.rule().to_string(),
            to_move: self.game.to_move().to_string(),
            win: self.wins().first().map(win).unwrap_or_default(),
            wins: self.all.as_ref().map(|all| all.wins.iter().map(win).collect()),
            undecided: self.all.as_ref().map(|all| pairs(&all.undecided)),
            nodes: self.solution.nodes,
            time_ms: self.elapsed.as_millis(),
        }
    }

    pub(super) fn text(&self, notation: Notation) -> String {
        let mut lines = vec![self.headline(notation)];
        lines.extend(self.wins().iter().map(|proof| self.line(proof, notation)));
        match self.all.as_ref().map(|all| &all.undecided[..]) {
            Some([]) if !self.wins().is_empty() => {
                lines.push("No other first move wins that way.".into())
            }
            Some([]) | None => {}
            Some(points) => {
                lines.push(format!("Undecided: {}", notation.line(points, self.game.size())))
            }
        }
        let (nodes, seconds) = (HumanCount(self.solution.nodes), self.elapsed.as_secs_f64());
        lines.push(format!("Positions searched: {nodes}, in {seconds:.2} s\n"));
        lines.join("\n")
    }

    fn headline(&self, notation: Notation) -> String {
        let attacker = side(self.game.to_move());
        let means = match self.kind {
            Kind::Vcf => "fours (VCF)",
            Kind::Vct => "threats (VCT)",
        };
        match &self.solution.verdict {
            Verdict::Win(_) if self.all.is_some() => {
                let count = counted(self.wins().len(), "first move", "first moves");
                format!("{attacker} wins by {means} with {count}:")
            }
            Verdict::Win(proof) => {
                let first = notation.point(proof.first_move(), self.game.size());
                format!("{attacker} wins by {means}, starting at {first}:")
            }
            Verdict::None => format!("{attacker} has no win by {means}."),
            Verdict::Unknown => {
                format!("The search stopped before it knew whether {attacker} wins by {means}.")
            }
        }
    }

    fn line(&self, proof: &Proof, notation: Notation) -> String {
        let line = proof.main_line(self.game);
        let remark = self.forbidden_block(&line, notation).unwrap_or_default();
        format!("  {}{remark}", notation.line(&line, self.game.size()))
    }

    /// Why Black's last move is no block, where it is a foul that decides the game.
    fn forbidden_block(&self, line: &[Point], notation: Notation) -> Option<String> {
        let [before @ .., _, five] = line else { return None };
        let mut game = self.game.clone();
        before.iter().try_for_each(|&point| game.play(point)).ok()?;
        let error = game.play(*five).err()?;
        Some(format!("  ({})", notation.explain(&error, game.size())))
    }
}
