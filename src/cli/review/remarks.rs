//! A review in words, shared by the table, the SGF comments and the page.

use super::Reviewed;
use crate::analysis::review::{Mark, MoveReview};
use crate::formats::words::{counted, percent, side};
use crate::types::{Color, Point};

/// A sentence about a move, and a line of play that bears it out.
pub(super) struct Remark<'a> {
    pub(super) text: String,
    pub(super) line: &'a [Point],
    /// Whether the line follows the move, as opposed to replacing it.
    pub(super) follows: bool,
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
    let plies = |count| counted(count, "ply", "plies");
    let (score, opponent) = (better.evaluation(), side(!reviewed.color));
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

impl Reviewed<'_> {
    /// A remark with its line spelt out.
    pub(super) fn sentence(&self, remark: &Remark) -> String {
        format!("{}: {}", remark.text, self.notation.line(remark.line, self.record.game.size()))
    }

    pub(super) fn move_name(&self, reviewed: &MoveReview) -> String {
        self.notation.turn(reviewed.played, self.record.game.size())
    }

    /// Each side's tally, and where the game was lost.
    pub(super) fn conclusions(&self) -> Vec<String> {
        let lost = self.review.losing_move().map(|losing| {
            let (loser, name) = (side(losing.color), self.move_name(losing));
            format!("{loser} lost the game at move {}, {name}.", losing.index + 1)
        });
        let stopped = (!self.is_complete()).then(|| {
            let moves = counted(self.review.moves.len(), "move", "moves");
            format!("The review was stopped, and covers the last {moves}.")
        });
        Color::BOTH.map(|color| self.tally(color)).into_iter().chain(lost).chain(stopped).collect()
    }

    fn tally(&self, color: Color) -> String {
        let moves = || self.review.moves.iter().filter(|reviewed| reviewed.color == color);
        let marked = |mark| moves().filter(|reviewed| reviewed.mark() == Some(mark)).count();
        let missed = moves().filter(|reviewed| reviewed.missed_win().is_some()).count();
        let counts = [
            counted(marked(Mark::Inaccuracy), "inaccuracy", "inaccuracies"),
            counted(marked(Mark::Mistake), "mistake", "mistakes"),
            counted(marked(Mark::Blunder), "blunder", "blunders"),
            counted(missed, "missed win", "missed wins"),
        ];
        format!("{}: {}.", side(color), counts.join(", "))
    }
}
