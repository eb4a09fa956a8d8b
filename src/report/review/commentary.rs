//! A review in words, for a page to lay out.

use serde::Serialize;

use super::remarks::{Remark, conclusions, opening_remarks, remarks, sign, verdict};
use crate::engine::{MoveReview, Review};
use crate::game::{Mark, Notation};
use crate::report::json::{pairs, rounded};
use crate::types::Size;

#[derive(Serialize)]
pub(crate) struct Commentary {
    conclusions: Vec<String>,
    moves: Vec<MoveCommentary>,
}

#[derive(Serialize)]
struct MoveCommentary {
    number: usize,
    color: String,
    name: String,
    sign: &'static str,
    verdict: String,
    opening: bool,
    /// Whether the verdict is a fault, and whether it is drawn in the stronger colour.
    marked: bool,
    grave: bool,
    lost_the_game: bool,
    /// Black's chances.
    before: f64,
    after: f64,
    choices: Vec<String>,
    remarks: Vec<RemarkJson>,
}

#[derive(Serialize)]
struct RemarkJson {
    text: String,
    line: Vec<[usize; 2]>,
    follows: bool,
}

impl Commentary {
    pub(crate) fn new(review: &Review, notation: Notation) -> Self {
        let comment = |reviewed| MoveCommentary::new(reviewed, notation, review.game.size());
        Self {
            conclusions: conclusions(review, notation),
            moves: review.moves.iter().map(comment).collect(),
        }
    }
}

impl MoveCommentary {
    fn new(reviewed: &MoveReview, notation: Notation, size: Size) -> Self {
        let remark = |remark: Remark| RemarkJson {
            text: remark.sentence(notation, size),
            line: pairs(remark.line),
            follows: remark.follows,
        };
        let black_chance = |score| rounded(reviewed.for_black(score).win_probability());
        Self {
            number: reviewed.number(),
            color: reviewed.color.to_string(),
            name: notation.name(reviewed.played, size),
            sign: sign(reviewed),
            verdict: verdict(reviewed, notation, size),
            opening: reviewed.is_opening,
            marked: reviewed.is_marked(),
            grave: reviewed.lost_the_game || reviewed.mark() == Some(Mark::Blunder),
            lost_the_game: reviewed.lost_the_game,
            before: black_chance(reviewed.before()),
            after: black_chance(reviewed.evaluation),
            choices: opening_remarks(reviewed, notation, size),
            remarks: remarks(reviewed, notation, size).into_iter().map(remark).collect(),
        }
    }
}
