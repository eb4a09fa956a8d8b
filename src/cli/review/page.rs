//! Reviews as one web page. Every word is chosen here; `page.js` lays them out.

use std::path::is_separator;

use serde::Serialize;

use super::Reviewed;
use super::remarks::{Remark, remarks, verdict};
use crate::analysis::review::{Mark, MoveReview};
use crate::formats::html::{Page, ViewerGame};
use crate::formats::json::pairs;

pub(super) fn render(games: &[Reviewed]) -> String {
    let data: Vec<_> = games.iter().map(GameData::new).collect();
    let title = match &data[..] {
        [game] => format!("Review: {}", game.title),
        _ => format!("Review of {} games", data.len()),
    };
    let (style, script) = (include_str!("page.css"), include_str!("page.js"));
    Page { title: &title, style, body: include_str!("page.html"), data: &data, script }.render()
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
    fn new(reviewed: &Reviewed) -> Self {
        let record = reviewed.record;
        Self {
            title: record.pairing().unwrap_or_else(|| "Black vs White".to_owned()),
            // A page gets passed around, and should not show its author's folders.
            origin: reviewed.origin().map(|path| path.rsplit(is_separator).take(1).collect()),
            summary: record.summary(),
            conclusions: reviewed.conclusions(),
            board: ViewerGame::new(&record.game, reviewed.notation),
            moves: reviewed.review.moves.iter().map(MoveData::new).collect(),
        }
    }
}

impl MoveData {
    fn new(entry: &MoveReview) -> Self {
        let remark =
            |Remark { text, line, follows }| RemarkData { text, line: pairs(line), follows };
        Self {
            number: entry.index + 1,
            sign: entry.mark().map_or("", Mark::sign),
            verdict: verdict(entry),
            grave: entry.lost_the_game || entry.mark() == Some(Mark::Blunder),
            lost_the_game: entry.lost_the_game,
            before: entry.black_chance(entry.before()) as f32,
            after: entry.black_chance(entry.evaluation) as f32,
            remarks: remarks(entry).into_iter().map(remark).collect(),
        }
    }
}
