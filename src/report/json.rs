//! What all our JSON has in common: points, lines of play and the facts of a game.

use serde::Serialize;

use crate::formats::journal::Winner;
use crate::game::{Game, GameTree};
use crate::search::{Evaluation, Line};
use crate::types::{Color, Point};

/// One line of JSON, without a line end.
pub(crate) fn to_string(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a report holds only text and numbers")
}

/// A point as `[x, y]`.
pub(crate) fn pair(point: Point) -> [usize; 2] {
    [point.x(), point.y()]
}

pub(crate) fn pairs(points: &[Point]) -> Vec<[usize; 2]> {
    points.iter().copied().map(pair).collect()
}

/// Moves, with `null` for a pass.
pub(super) fn pairs_or_passes(moves: &[Option<Point>]) -> Vec<Option<[usize; 2]>> {
    moves.iter().map(|played| played.map(pair)).collect()
}

/// A probability, to four places.
pub(super) fn rounded(probability: f64) -> f64 {
    (probability * 1e4).round() / 1e4
}

/// A move with its worth to the side that plays it, and the line that begins with it.
#[derive(Serialize)]
pub(super) struct LineJson {
    r#move: Option<[usize; 2]>,
    score: i32,
    win_probability: f64,
    win_in: Option<usize>,
    loss_in: Option<usize>,
    line: Vec<Option<[usize; 2]>>,
}

impl LineJson {
    pub(super) fn new(first: Option<Point>, rest: &[Point], score: Evaluation) -> Self {
        let first = first.map(pair);
        Self {
            r#move: first,
            score: score.points(),
            win_probability: rounded(score.win_probability()),
            win_in: score.win_in(),
            loss_in: score.loss_in(),
            line: [first].into_iter().chain(pairs(rest).into_iter().map(Some)).collect(),
        }
    }

    pub(super) fn of(line: &Line) -> Self {
        Self::new(Some(line.moves()[0]), &line.moves()[1..], line.evaluation())
    }
}

/// A game, apart from its moves.
#[derive(Serialize)]
pub(super) struct GameJson<'a> {
    rule: String,
    width: usize,
    height: usize,
    black: &'a str,
    white: &'a str,
    result: Option<Winner>,
    reason: String,
    setup: SetupJson,
}

#[derive(Serialize)]
struct SetupJson {
    black: Vec<[usize; 2]>,
    white: Vec<[usize; 2]>,
    to_move: String,
}

impl<'a> GameJson<'a> {
    /// `game` is the tree's main line.
    pub(super) fn new(tree: &'a GameTree, game: &Game) -> Self {
        let setup = game.setup();
        Self {
            rule: game.rule().to_string(),
            width: game.width(),
            height: game.height(),
            black: tree.player(Color::Black),
            white: tree.player(Color::White),
            result: tree.outcome(game).map(Winner::from),
            reason: tree.info.result.reason(),
            setup: SetupJson {
                black: pairs(&setup.black),
                white: pairs(&setup.white),
                to_move: setup.to_move.to_string(),
            },
        }
    }
}
