//! Self-contained web pages with a board to step through.
//!
//! A page's script finds its data in `DATA`, and makes a board with `new Viewer(element)`:
//! `viewer.js` describes its methods, and `viewer.css` the colours and classes that pages share.

use html_escape::encode_text;
use serde::Serialize;

use super::json::{pairs, pairs_or_passes};
use crate::game::{Game, Notation};
use crate::types::Color;

/// The parts of a page. Only `title` and `data` are escaped: pass users' text in `body` through
/// [`html_escape::encode_safe`].
pub(crate) struct Page<'a, T> {
    pub(crate) title: &'a str,
    pub(crate) style: &'a str,
    pub(crate) body: &'a str,
    pub(crate) data: &'a T,
    pub(crate) script: &'a str,
}

impl<T: Serialize> Page<'_, T> {
    pub(crate) fn render(&self) -> String {
        let Self { style, body, script, .. } = self;
        let title = encode_text(self.title);
        // Without `<`, no text in the data can end its element.
        let data = serde_json::to_string(self.data).expect("page data is plain values");
        let data = data.replace('<', r"\u003c");
        let viewer_style = include_str!("viewer.css");
        let viewer = include_str!("viewer.js");
        format!(
            r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{viewer_style}{style}</style>
</head>
<body>
{body}
<script type="application/json" id="data">{data}</script>
<script>
{viewer}{script}</script>
</body>
</html>
"#
        )
    }
}

/// A game in the form that `Viewer.load` takes.
#[derive(Serialize)]
pub(crate) struct ViewerGame {
    width: usize,
    height: usize,
    notation: &'static str,
    black: Vec<[usize; 2]>,
    white: Vec<[usize; 2]>,
    white_first: bool,
    moves: Vec<Option<[usize; 2]>>,
    five: Vec<[usize; 2]>,
}

impl ViewerGame {
    pub(crate) fn new(game: &Game, notation: Notation) -> Self {
        Self {
            width: game.width(),
            height: game.height(),
            notation: match notation {
                Notation::Letters => "letters",
                Notation::TopDown => "top-down",
                Notation::Numbers => "numbers",
            },
            black: pairs(&game.setup().black),
            white: pairs(&game.setup().white),
            white_first: game.setup().to_move == Color::White,
            moves: pairs_or_passes(game.moves()),
            five: pairs(game.winning_line().unwrap_or_default()),
        }
    }
}
