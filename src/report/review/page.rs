//! Reviews as one web page. Every word is chosen here; `page.js` lays them out.

use std::path::is_separator;

use serde::Serialize;

use super::remarks::{Remark, conclusions, opening_remarks, origin, remarks, sign, verdict};
use crate::engine::{MoveReview, Review};
use crate::game::{Mark, Notation};
use crate::report::html::{Page, ViewerGame};
use crate::report::json::pairs;
use crate::report::words::{pairing, summary};
use crate::types::Size;

impl Review {
    /// A web page for one review or several, with a board and a graph. It needs no other file.
    pub fn html_page(reviews: &[Self], notation: Notation) -> String {
        let data: Vec<_> = reviews.iter().map(|review| GameData::new(review, notation)).collect();
        let title = match &data[..] {
            [game] => format!("Review: {}", game.title),
            _ => format!("Review of {} games", data.len()),
        };
        let page = Page {
            title: &title,
            style: include_str!("page.css"),
            body: include_str!("page.html"),
            data: &data,
            script: include_str!("page.js"),
        };
        page.render()
    }
}

#[derive(Serialize)]
struct GameData {
    title: String,
    origin: Option<String>,
    summary: String,
    conclusions: Vec<String>,
    board: ViewerGame,
    moves: Vec<MoveData>,
}

#[derive(Serialize)]
struct MoveData {
    number: usize,
    sign: &'static str,
    verdict: String,
    /// Whether the verdict is a fault, and whether it is drawn in the stronger colour.
    marked: bool,
    grave: bool,
    lost_the_game: bool,
    /// Black's chances.
    before: f32,
    after: f32,
    opening: Vec<String>,
    remarks: Vec<RemarkData>,
}

#[derive(Serialize)]
struct RemarkData {
    text: String,
    line: Vec<[usize; 2]>,
    follows: bool,
}

impl GameData {
    fn new(review: &Review, notation: Notation) -> Self {
        Self {
            title: pairing(&review.tree).unwrap_or_else(|| "Black vs White".to_owned()),
            // A page gets passed around, and should not show its author's folders.
            origin: origin(review).map(|path| path.rsplit(is_separator).take(1).collect()),
            summary: summary(&review.tree, &review.game),
            conclusions: conclusions(review, notation),
            board: ViewerGame::new(&review.game, notation),
            moves: review
                .moves
                .iter()
                .map(|m| MoveData::new(m, notation, review.game.size()))
                .collect(),
        }
    }
}

impl MoveData {
    fn new(reviewed: &MoveReview, notation: Notation, size: Size) -> Self {
        let remark = |remark: Remark| RemarkData {
            text: remark.sentence(notation, size),
            line: pairs(remark.line),
            follows: remark.follows,
        };
        Self {
            number: reviewed.number(),
            sign: sign(reviewed),
            verdict: verdict(reviewed, notation, size),
            marked: reviewed.is_marked(),
            grave: reviewed.lost_the_game || reviewed.mark() == Some(Mark::Blunder),
            lost_the_game: reviewed.lost_the_game,
            before: reviewed.for_black(reviewed.before()).win_probability() as f32,
            after: reviewed.for_black(reviewed.evaluation).win_probability() as f32,
            opening: opening_remarks(reviewed, notation, size),
            remarks: remarks(reviewed, notation, size).into_iter().map(remark).collect(),
        }
    }
}
