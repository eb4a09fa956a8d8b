//! A review in words, shared by the table, the SGF comments and the page.

use crate::engine::{MoveReview, Review};
use crate::game::{Mark, Notation};
use crate::report::words::{counted, percent, plies};
use crate::types::{Color, Point, Size};

/// A sentence about a move, and a line of play that bears it out.
pub(super) struct Remark<'a> {
    pub(super) text: String,
    pub(super) line: &'a [Point],
    /// Whether the line follows the move, as opposed to replacing it.
    pub(super) follows: bool,
}

impl Remark<'_> {
    /// The remark with its line spelt out.
    pub(super) fn sentence(&self, notation: Notation, size: Size) -> String {
        format!("{}: {}", self.text, notation.line(self.line, size))
    }
}

/// What is wrong with a move, such as `blunder, lost the game`; empty if nothing is.
pub(super) fn verdict(reviewed: &MoveReview) -> String {
    let mark = reviewed.mark().map(|mark| mark.to_string());
    let missed = reviewed.missed_win().map(|_| "missed a win".to_owned());
    let lost = reviewed.lost_the_game.then(|| "lost the game".to_owned());
    [mark, missed, lost].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// What was better than a marked move, and how the move is punished.
pub(super) fn remarks(reviewed: &MoveReview) -> Vec<Remark<'_>> {
    let Some(better) = reviewed.better.as_ref().filter(|_| reviewed.is_marked()) else {
        return Vec::new();
    };
    let score = better.evaluation();
    let opponent = (!reviewed.color).name();
    let instead = match score.win_in() {
        Some(_) if reviewed.proved => "A proved win".to_owned(),
        Some(count) => format!("The search sees a win in {}", plies(count)),
        None => format!("Better, with {}", percent(score.win_probability())),
    };
    let punishment = match reviewed.evaluation.loss_in() {
        Some(count) => format!("Now {opponent} wins in {}", plies(count.saturating_sub(1))),
        None => {
            let chance = percent(reviewed.evaluation.win_probability());
            format!("As played, {chance}; {opponent} answers")
        }
    };
    let remarks = [
        Remark { text: instead, line: better.moves(), follows: false },
        Remark { text: punishment, line: &reviewed.continuation, follows: true },
    ];
    remarks.into_iter().filter(|remark| !remark.line.is_empty()).collect()
}

/// The game's file and its place there, as far as they tell it from other games.
pub(super) fn origin(review: &Review) -> Option<String> {
    match (&review.file, review.number) {
        (file, 1) => file.clone(),
        (Some(file), number) => Some(format!("{file}, game {number}")),
        (None, number) => Some(format!("game {number}")),
    }
}

/// Each side's tally, and where the game was lost.
pub(super) fn conclusions(review: &Review, notation: Notation) -> Vec<String> {
    let mut lines = Color::BOTH.map(|color| tally(review, color)).to_vec();
    if let Some(losing) = review.losing_move() {
        let loser = losing.color.name();
        let name = notation.name(losing.played, review.game.size());
        lines.push(format!("{loser} lost the game at move {}, {name}.", losing.number()));
    }
    if !review.is_complete() {
        let moves = counted(review.moves.len(), "move", "moves");
        lines.push(format!("The review was stopped, and covers the last {moves}."));
    }
    lines
}

fn tally(review: &Review, color: Color) -> String {
    let moves = || review.moves.iter().filter(|reviewed| reviewed.color == color);
    let marked = |mark| moves().filter(|reviewed| reviewed.mark() == Some(mark)).count();
    let missed = moves().filter(|reviewed| reviewed.missed_win().is_some()).count();
    let counts = [
        counted(marked(Mark::Inaccuracy), "inaccuracy", "inaccuracies"),
        counted(marked(Mark::Mistake), "mistake", "mistakes"),
        counted(marked(Mark::Blunder), "blunder", "blunders"),
        counted(missed, "missed win", "missed wins"),
    ];
    format!("{}: {}.", color.name(), counts.join(", "))
}
