//! How a search is shown: `MESSAGE` lines for a person, and Yixin-Board's marks on the board.

use super::output::Output;
use super::settings::Settings;
use super::words::spaced;
use crate::search::{Analysis, Line};
use crate::types::{Bitboard, Point, Size};

/// The flag of `show_detail` for `MESSAGE REALTIME`, which both Yixin-Boards read.
const MARKS: u8 = 1;
/// The flag for `INFO` lines. Only the fork sets it; the original would take them for moves.
const WIN_RATES: u8 = 2;
/// The most points on one line, as managers read into small buffers.
const MAX_POINTS: usize = 24;

/// The commentary of one search.
pub(super) struct Commentary<'a> {
    output: &'a mut Output,
    detail: u8,
    /// The board, if points are to be named as Yixin-Board labels them.
    labels: Option<Size>,
    marked_lost: Bitboard,
    /// The nodes and move last shown, which the end of the search often repeats.
    shown: Option<(u64, Point)>,
}

impl<'a> Commentary<'a> {
    pub(super) fn new(output: &'a mut Output, settings: &Settings, size: Size) -> Self {
        let detail = settings.detail();
        let labels = settings.yixin.then_some(size);
        Self { output, detail, labels, marked_lost: Bitboard::EMPTY, shown: None }
    }

    /// Shows an iteration, and returns whether anybody is still there to see it.
    pub(super) fn progress(&mut self, analysis: &Analysis) -> bool {
        if self.detail != 0 {
            self.show(analysis);
        }
        !self.output.has_failed()
    }

    pub(super) fn show(&mut self, analysis: &Analysis) {
        let state = (analysis.nodes(), analysis.best_move());
        if self.shown.replace(state) == Some(state) {
            return;
        }
        if self.detail & MARKS != 0 {
            self.marks(analysis);
        }
        if !analysis.is_scored() {
            let forced = self.names(&[analysis.best_move()]);
            return self.output.message(format_args!("{forced} needs no search"));
        }
        if self.detail & WIN_RATES != 0 {
            self.win_rates(analysis);
        }
        self.output.message(self.describe(analysis, &analysis.lines()[0], None));
    }

    /// Lists the best `count` lines.
    pub(super) fn ranking(&mut self, analysis: &Analysis, count: usize) {
        for (rank, line) in (1..=count).zip(analysis.lines()) {
            self.output.message(self.describe(analysis, line, Some(rank)));
        }
    }

    /// For Yixin-Board, words to read in its log; for all others, the shape that tools such as
    /// pygomo-lib parse, in which no field may be added or moved.
    fn describe(&self, analysis: &Analysis, line: &Line, rank: Option<usize>) -> String {
        let score = line.evaluation();
        let moves = self.names(line.moves());
        let depth = analysis.depth() as usize;
        let nodes = analysis.nodes();
        let speed = analysis.nodes_per_second() / 1000;
        let time = analysis.elapsed().as_millis();
        let verdict = format!("{score} ({:.0}%)", 100.0 * score.win_probability());
        match (self.labels, rank) {
            (Some(_), Some(rank)) => format!("rank {rank}: {verdict} {moves}"),
            (Some(_), None) => {
                format!("depth {depth}, {nodes} nodes, {speed}k/s: {verdict} {moves}")
            }
            (None, _) => {
                let reach = depth.max(line.moves().len());
                let rank = rank.map(|rank| format!(" multipv {rank}")).unwrap_or_default();
                let effort = format!("n {nodes} n/ms {speed} tm {time}");
                format!("depth {depth}-{reach}{rank} ev {score} {effort} pv {moves}")
            }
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
        if analysis.is_scored() {
            mark(format!("VAL {}", analysis.evaluation().points()));
        }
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

/// Yixin-Board sends the row first, letters its columns, and numbers its rows from the bottom.
fn label(point: Point, size: Size) -> String {
    match ('A'..='Z').nth(point.y()) {
        Some(column) => format!("{column}{}", size.width() - point.x()),
        None => point.to_string(),
    }
}
