//! How a search is shown: `MESSAGE` lines for a person, and Yixin-Board's marks on the board.

use super::output::{Output, spaced};
use super::settings::Settings;
use crate::search::{Analysis, Line};
use crate::types::{Bitboard, Point, Size};

/// The flag of `show_detail` for `MESSAGE REALTIME`, which both Yixin-Boards read.
const MARKS: u8 = 1;
/// The flag for `INFO` lines. Only the fork sets it; the original would take them for moves.
const WIN_RATES: u8 = 2;
/// The most points on one line, as managers read into small buffers.
const MAX_POINTS: usize = 24;

/// The display of one search.
pub(super) struct Display<'a> {
    output: &'a mut Output,
    detail: u8,
    /// The board, if points are to be named as Yixin-Board labels them.
    labels: Option<Size>,
    marked_lost: Bitboard,
    /// The last summary, which the end of the search often repeats.
    summary: String,
}

impl<'a> Display<'a> {
    pub(super) fn new(output: &'a mut Output, settings: &Settings, size: Size) -> Self {
        let (detail, labels) = (settings.detail(), settings.yixin.then_some(size));
        Self { output, detail, labels, marked_lost: Bitboard::EMPTY, summary: String::new() }
    }

    /// Shows an iteration, and returns whether anybody is still there to see it.
    pub(super) fn progress(&mut self, analysis: &Analysis) -> bool {
        if self.detail & MARKS != 0 {
            self.marks(analysis);
        }
        if self.detail & WIN_RATES != 0 {
            self.win_rates(analysis);
        }
        if self.detail != 0 {
            self.summarize(analysis);
        }
        !self.output.has_failed()
    }

    pub(super) fn result(&mut self, analysis: &Analysis) {
        self.progress(analysis);
        self.summarize(analysis);
    }

    /// Lists lines by rank.
    pub(super) fn ranking<'l>(&mut self, lines: impl IntoIterator<Item = &'l Line>) {
        for (rank, line) in (1..).zip(lines) {
            let (score, moves) = (score(line), self.names(line.moves()));
            self.output.message(format_args!("rank {rank} {score} line {moves}"));
        }
    }

    fn summarize(&mut self, analysis: &Analysis) {
        let best = &analysis.lines()[0];
        let summary = format!(
            "depth {} {} nodes {} nps {} time {}ms line {}",
            analysis.depth(),
            score(best),
            analysis.nodes(),
            analysis.nodes_per_second(),
            analysis.elapsed().as_millis(),
            self.names(best.moves())
        );
        if summary != self.summary {
            self.output.message(&summary);
            self.summary = summary;
        }
    }

    fn marks(&mut self, analysis: &Analysis) {
        let best_line = self.names(analysis.lines()[0].moves());
        let mut mark = |text: String| self.output.message(format_args!("REALTIME {text}"));
        let (lost, open): (Vec<_>, Vec<_>) =
            analysis.lines().iter().partition(|line| line.evaluation().loss_in().is_some());

        let lost =
            lost.iter().map(|line| line.moves()[0]).chain(analysis.lost_moves.iter().copied());
        let newly_lost = lost.collect::<Bitboard>() - self.marked_lost;
        self.marked_lost = self.marked_lost | newly_lost;
        newly_lost.iter().for_each(|point| mark(format!("LOSE {point}")));

        mark("REFRESH".to_owned());
        for point in open.iter().map(|line| line.moves()[0]) {
            mark(format!("POS {point}"));
            mark(format!("DONE {point}"));
        }
        mark(format!("BEST {}", analysis.best_move()));
        mark(format!("VAL {}", analysis.evaluation().points()));
        mark(format!("PV {best_line}"));
    }

    fn win_rates(&mut self, analysis: &Analysis) {
        for (index, line) in analysis.lines().iter().enumerate() {
            let facts = [
                format!("PV {index}"),
                format!("NUMPV {}", analysis.lines().len()),
                format!("DEPTH {}", analysis.depth()),
                format!("EVAL {}", line.evaluation()),
                format!("WINRATE {:.3}", line.evaluation().win_probability()),
                format!("BESTLINE {}", spaced(line.moves().iter().take(MAX_POINTS))),
                "PV DONE".to_owned(),
            ];
            facts.iter().for_each(|fact| self.output.line(format_args!("INFO {fact}")));
        }
    }

    fn names(&self, points: &[Point]) -> String {
        let name =
            |&point| self.labels.map_or_else(|| format!("{point}"), |size| label(point, size));
        spaced(points.iter().take(MAX_POINTS).map(name))
    }
}

fn score(line: &Line) -> String {
    let evaluation = line.evaluation();
    format!("score {evaluation} win {:.0}%", 100.0 * evaluation.win_probability())
}

/// Yixin-Board sends the row first, letters its columns, and numbers its rows from the bottom.
fn label(point: Point, size: Size) -> String {
    match ('A'..='Z').nth(point.y()) {
        Some(column) => format!("{column}{}", size.width() - point.x()),
        None => point.to_string(),
    }
}
