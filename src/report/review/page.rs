//! Reviews as one web page. Every word is chosen here; `page.js` lays them out.

use std::path::is_separator;

use serde::Serialize;

use super::remarks::{Remark, conclusions, origin, remarks, verdict};
use crate::engine::{MoveReview, Review};
use crate::game::{Mark, Notation};
use crate::report::html::{Page, ViewerGame};
use crate::report::json::pairs;
use crate::report::words::{pairing, summary};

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
    /// Whether it is drawn in the stronger colour.
    grave: bool,
    lost_the_game: bool,
    /// Black's chances.
    before: f32,
    after: f32,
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
            moves: review.moves.iter().map(MoveData::new).collect(),
        }
    }
}

impl MoveData {
    fn new(reviewed: &MoveReview) -> Self {
        let remark =
            |Remark { text, line, follows }| RemarkData { text, line: pairs(line), follows };
        Self {
            number: reviewed.number(),
            sign: reviewed.mark().map_or("", Mark::sign),
            verdict: verdict(reviewed),
            grave: reviewed.lost_the_game || reviewed.mark() == Some(Mark::Blunder),
            lost_the_game: reviewed.lost_the_game,
            before: reviewed.for_black(reviewed.before()).win_probability() as f32,
            after: reviewed.for_black(reviewed.evaluation).win_probability() as f32,
            remarks: remarks(reviewed).into_iter().map(remark).collect(),
        }
    }
}
