//! An analysis as it deepens: redrawn on a terminal, appended in a pipe, or as JSON lines.

use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::cli::common::print_json;
use crate::formats::Notation;
use crate::formats::json::{pair, pairs};
use crate::formats::words::{counted, percent, side};
use crate::game::Game;
use crate::search::{Analysis, Evaluation, Line};
use crate::types::Point;

pub(super) struct Display<'a> {
    game: &'a Game,
    notation: Notation,
    medium: Medium,
    /// The best line, when the search is of other moves that were asked about.
    pub(super) best: Option<Line>,
}

enum Medium {
    Terminal(ProgressBar),
    Pipe,
    Json,
}

impl<'a> Display<'a> {
    pub(super) fn new(game: &'a Game, notation: Notation, json: bool) -> Self {
        let medium = if json {
            Medium::Json
        } else if io::stdout().is_terminal() {
            let style = ProgressStyle::with_template("{msg}").expect("the template is well formed");
            Medium::Terminal(ProgressBar::no_length().with_style(style))
        } else {
            Medium::Pipe
        };
        Self { game, notation, medium, best: None }
    }

    pub(super) fn update(&self, analysis: &Analysis) -> anyhow::Result<()> {
        match &self.medium {
            Medium::Terminal(live) => {
                live.set_message(self.table(analysis) + "\nCtrl-C stops.");
                live.force_draw();
            }
            Medium::Pipe => writeln!(io::stdout(), "{}\n", self.table(analysis))?,
            Medium::Json => print_json(&self.json(analysis, false))?,
        }
        Ok(())
    }

    pub(super) fn finish(&self, analysis: &Analysis) -> anyhow::Result<()> {
        match &self.medium {
            Medium::Json => return print_json(&self.json(analysis, true)),
            Medium::Terminal(live) => live.finish_and_clear(),
            Medium::Pipe => {}
        }
        writeln!(io::stdout(), "{}", self.table(analysis))?;
        if let Some(best) = &self.best {
            let answers: Vec<_> = analysis.lines().iter().map(|l| self.answer(l, best)).collect();
            writeln!(io::stdout(), "\n{}", answers.join("\n"))?;
        }
        Ok(())
    }

    fn table(&self, analysis: &Analysis) -> String {
        let heading = format!(
            "{} to move: depth {}, {} nodes, {:.1} s\n{:>4}  {:<5} {:>6} {:>5}  line",
            side(self.game.to_move()),
            analysis.depth(),
            analysis.nodes(),
            analysis.elapsed().as_secs_f64(),
            "",
            "move",
            "score",
            "win",
        );
        let row = |label: String, line: &Line| {
            let (first, score) = (self.text(&line.moves()[..1]), line.evaluation());
            let (win, moves) = (percent(score.win_probability()), self.text(line.moves()));
            format!("\n{label:>4}  {first:<5} {score:>6} {win:>5}  {moves}")
        };
        let label = |rank: usize| if self.best.is_some() { "?".into() } else { rank.to_string() };
        let best = self.best.iter().map(|line| row("best".to_owned(), line));
        let rows = (1..).zip(analysis.lines()).map(|(rank, line)| row(label(rank), line));
        heading + &best.chain(rows).collect::<String>()
    }

    /// Why not the first move of `line`, in a sentence.
    fn answer(&self, line: &Line, best: &Line) -> String {
        let ((asked, reply), score) = (line.moves().split_at(1), line.evaluation());
        let (name, opponent) = (self.text(asked), side(!self.game.to_move()));
        let plies = |count| counted(count, "ply", "plies");
        if let Some(count) = score.win_in() {
            return format!("{name} wins in {}: {}", plies(count), self.text(line.moves()));
        }
        if let Some(count) = score.loss_in() {
            let count = plies(count.saturating_sub(1));
            let excuse =
                best.evaluation().loss_in().map_or("", |_| " (every other move loses too)");
            let reply = self.text(reply);
            return format!("{name} loses: {opponent} wins in {count}: {reply}{excuse}");
        }
        let comparison = if asked == &best.moves()[..1] || score >= best.evaluation() {
            "is as good as any move found".to_owned()
        } else {
            let [ours, bests] =
                [line, best].map(|line| percent(line.evaluation().win_probability()));
            format!("keeps {ours} where {} keeps {bests}", self.text(&best.moves()[..1]))
        };
        match reply {
            [] => format!("{name} {comparison}"),
            _ => format!("{name} {comparison}; {opponent} answers {}", self.text(reply)),
        }
    }

    fn text(&self, points: &[Point]) -> String {
        self.notation.line(points, self.game.size())
    }

    fn json(&self, analysis: &Analysis, is_final: bool) -> Json {
        Json {
            to_move: self.game.to_move().to_string(),
            depth: analysis.depth(),
            nodes: analysis.nodes(),
            time_ms: analysis.elapsed().as_millis(),
            lines: analysis.lines().iter().map(LineJson::of).collect(),
            best: self.best.as_ref().map(LineJson::of),
            r#final: is_final,
        }
    }
}

#[derive(Serialize)]
struct Json {
    to_move: String,
    depth: u32,
    nodes: u64,
    time_ms: u128,
    lines: Vec<LineJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<LineJson>,
    r#final: bool,
}

/// A move with its worth to the side that plays it, and the line that begins with it.
#[derive(Serialize)]
pub(in crate::cli) struct LineJson {
    r#move: Option<[usize; 2]>,
    score: i32,
    win_probability: f64,
    win_in: Option<usize>,
    loss_in: Option<usize>,
    line: Vec<Option<[usize; 2]>>,
}

impl LineJson {
    pub(in crate::cli) fn new(first: Option<Point>, rest: &[Point], score: Evaluation) -> Self {
        let first = first.map(pair);
        Self {
            r#move: first,
            score: score.points(),
            win_probability: (score.win_probability() * 1e4).round() / 1e4,
            win_in: score.win_in(),
            loss_in: score.loss_in(),
            line: [first].into_iter().chain(pairs(rest).into_iter().map(Some)).collect(),
        }
    }

    pub(in crate::cli) fn of(line: &Line) -> Self {
        Self::new(Some(line.moves()[0]), &line.moves()[1..], line.evaluation())
    }
}
