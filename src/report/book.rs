//! A position of a book, as a table or as JSON, and what an import or export has done.

use serde::Serialize;

use super::json::{self, pair, pairs, rounded};
use super::words::{percent, printable, thousands};
use crate::book::{BookEntry, BookMove, Exported, Imported};
use crate::formats::journal::Winner;
use crate::game::{Notation, Outcome};
use crate::search::Evaluation;
use crate::types::{Color, Error};

impl BookEntry {
    /// The position's score, best line and comment, and a table of its moves.
    pub fn to_text(&self, notation: Notation) -> String {
        let size = self.game.size();
        let mover = self.game.to_move();
        let mut text = format!("{} {size}, {} to move", self.game.rule(), mover.name());
        if let Some(evaluation) = self.evaluation() {
            let score = score(evaluation, self.outcome(), mover);
            let win = percent(evaluation.win_probability());
            text +=
                &format!(": {score} ({win}), {}", ground(self.is_proved(), self.depth(), "depth "));
        }
        text.push('\n');
        if !self.best_line().is_empty() {
            text += &format!("best line: {}\n", notation.line(self.best_line(), size));
        }
        for line in self.comment().lines() {
            text += &format!("| {}\n", printable(line));
        }
        if self.moves().is_empty() {
            return text + "the book has no moves here\n";
        }
        text += "move   score   win   depth   games  scored  notes\n";
        for known in self.moves() {
            text += row(known, mover, &notation.name(known.point(), size)).trim_end();
            text.push('\n');
        }
        text
    }

    /// One line of JSON, as `fivefold book show --json` prints it.
    pub fn to_json(&self) -> String {
        json::to_string(&EntryJson {
            rule: self.game.rule().to_string(),
            width: self.game.width(),
            height: self.game.height(),
            to_move: self.game.to_move().to_string(),
            worth: WorthJson::new(
                self.evaluation(),
                self.depth(),
                self.outcome(),
                self.is_proved(),
            ),
            line: pairs(self.best_line()),
            comment: self.comment(),
            moves: self.moves().iter().map(MoveJson::new).collect(),
        })
    }
}

impl Imported {
    /// One sentence, without the warnings.
    pub fn to_text(&self) -> String {
        let counts = [
            (self.games, "games counted"),
            (self.known_games, "games that were counted before"),
            (self.clashes, "labels or marks left out where the book has another"),
        ];
        let mut text = format!(
            "{} positions read, {} new",
            thousands(self.positions),
            thousands(self.new_positions)
        );
        for (count, what) in counts.into_iter().filter(|&(count, _)| count > 0) {
            text += &format!("; {what}: {}", thousands(count));
        }
        text
    }

    /// One line of JSON, with a field for each count.
    pub fn to_json(&self) -> String {
        json::to_string(&serde_json::json!({
            "positions": self.positions,
            "new_positions": self.new_positions,
            "games": self.games,
            "known_games": self.known_games,
            "clashes": self.clashes,
            "warnings": self.warnings,
        }))
    }
}

impl Exported {
    /// One sentence.
    pub fn to_text(&self) -> String {
        let written = format!("{} positions written", thousands(self.positions));
        match self.left_out {
            0 => written,
            count => format!(
                "{written}; {} left out, which the format cannot hold or no line leads to",
                thousands(count)
            ),
        }
    }
}

fn row(known: &BookMove, mover: Color, name: &str) -> String {
    let worth = known.evaluation();
    let score = worth.map(|worth| score(worth, known.outcome(), mover)).unwrap_or_default();
    let win = worth.map(|worth| percent(worth.win_probability())).unwrap_or_default();
    let depth = worth.map(|_| ground(known.is_proved(), known.depth(), "")).unwrap_or_default();
    let games = Some(known.games()).filter(|&games| games > 0).map(thousands).unwrap_or_default();
    let scored = scored(known).map(percent).unwrap_or_default();
    let notes = [
        known.mark().filter(char::is_ascii_graphic).map(|mark| format!("({mark})")),
        Some(Error::excerpt(known.label())).filter(|l| !l.is_empty()).map(|l| format!("[{l}]")),
        known.comment().trim().lines().next().map(Error::excerpt),
    ];
    let notes = notes.into_iter().flatten().collect::<Vec<_>>().join(" ");
    format!("{name:<5} {score:>6} {win:>5} {depth:>7} {games:>7} {scored:>7}  {notes}")
}

/// A result whose length is not known has a word in place of a number.
fn score(evaluation: Evaluation, outcome: Option<Outcome>, mover: Color) -> String {
    let is_counted = evaluation.win_in().or(evaluation.loss_in()).is_some();
    match outcome.filter(|_| !is_counted).map(Outcome::winner) {
        Some(None) => "draw".to_owned(),
        Some(Some(winner)) => if winner == mover { "win" } else { "loss" }.to_owned(),
        None => evaluation.to_string(),
    }
}

fn ground(is_proved: bool, depth: u32, prefix: &str) -> String {
    if is_proved { "proved".to_owned() } else { format!("{prefix}{depth}") }
}

/// The share of the points in the games that have a result.
fn scored(known: &BookMove) -> Option<f64> {
    let [won, drawn, lost] = known.results().map(f64::from);
    let finished = won + drawn + lost;
    (finished > 0.0).then(|| (won + drawn / 2.0) / finished)
}

#[derive(Serialize)]
struct EntryJson<'a> {
    rule: String,
    width: usize,
    height: usize,
    to_move: String,
    #[serde(flatten)]
    worth: WorthJson,
    line: Vec<[usize; 2]>,
    comment: &'a str,
    moves: Vec<MoveJson<'a>>,
}

#[derive(Serialize)]
struct WorthJson {
    score: Option<i32>,
    win_probability: Option<f64>,
    win_in: Option<usize>,
    loss_in: Option<usize>,
    depth: u32,
    result: Option<Winner>,
    proved: bool,
}

impl WorthJson {
    fn new(worth: Option<Evaluation>, depth: u32, outcome: Option<Outcome>, proved: bool) -> Self {
        Self {
            score: worth.map(Evaluation::points),
            win_probability: worth.map(|worth| rounded(worth.win_probability())),
            win_in: worth.and_then(Evaluation::win_in),
            loss_in: worth.and_then(Evaluation::loss_in),
            depth,
            result: outcome.map(Winner::from),
            proved,
        }
    }
}

#[derive(Serialize)]
struct MoveJson<'a> {
    r#move: [usize; 2],
    mirrors: Vec<[usize; 2]>,
    #[serde(flatten)]
    worth: WorthJson,
    mark: Option<char>,
    label: &'a str,
    comment: &'a str,
    games: u64,
    won: u32,
    drawn: u32,
    lost: u32,
}

impl<'a> MoveJson<'a> {
    fn new(known: &'a BookMove) -> Self {
        let [won, drawn, lost] = known.results();
        Self {
            r#move: pair(known.point()),
            mirrors: pairs(known.mirror_images()),
            worth: WorthJson::new(
                known.evaluation(),
                known.depth(),
                known.outcome(),
                known.is_proved(),
            ),
            mark: known.mark(),
            label: known.label(),
            comment: known.comment(),
            games: known.games(),
            won,
            drawn,
            lost,
        }
    }
}
