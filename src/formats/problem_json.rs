//! The sets of problems of lfz084's Renju site.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{PROBLEM, ReadOptions, problem_facts};
use crate::game::{Game, GameTree, NodeId, Notation, Setup};
use crate::types::{Color, Error, Point, ReadError, Rule, Size};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Set {
    #[serde(default)]
    default_settings: Map<String, Value>,
    puzzles: Vec<Value>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Entry {
    /// Black's and White's in turn.
    stones: String,
    black_stones: String,
    white_stones: String,
    side: Option<u8>,
    rule: Option<u8>,
    size: Option<usize>,
    mode: Option<u8>,
    title: String,
}

pub(super) fn is_set(text: &str) -> bool {
    let has_key =
        |key| text.contains(&format!("\"{key}\":")) || text.contains(&format!("\"{key}\" :"));
    text.trim_start().starts_with('{') && ["puzzles", "defaultSettings"].into_iter().any(has_key)
}

pub(super) fn read(text: &str, options: ReadOptions) -> Vec<Result<GameTree, ReadError>> {
    let Set { default_settings, puzzles } = match serde_json::from_str(text) {
        Ok(set) => set,
        Err(error) => return vec![Err(ReadError::new(0, format!("the JSON is broken: {error}")))],
    };
    let problem = |own: Value| {
        let mut fields = default_settings.clone();
        fields.extend(own.as_object().cloned().unwrap_or_default());
        let entry = serde_json::from_value::<Entry>(fields.into()).map_err(|it| it.to_string());
        let tree = entry.and_then(|entry| entry.tree(options).map_err(|it| it.to_string()));
        tree.map_err(|cause| ReadError::new(0, cause)).transpose()
    };
    puzzles.into_iter().filter_map(problem).collect()
}

impl Entry {
    /// `None` for a set's cover.
    fn tree(self, options: ReadOptions) -> Result<Option<GameTree>, Error> {
        let refusal = |cause: &str| Err(Error::Refused(cause.to_owned()));
        let mode = match self.mode.unwrap_or(96) {
            0..32 => return Ok(None),
            32..64 => "vcf",
            64..96 => "vct",
            96..192 => "any",
            192.. => return refusal("it asks for points to be marked, and not for a win"),
        };
        let rule = match self.rule.unwrap_or(2) {
            0 => Rule::Freestyle,
            1 => Rule::Standard,
            2 => Rule::Renju,
            _ => return refusal("its rule is none of 0, 1 and 2"),
        };
        let mut stones = [points(&self.black_stones)?, points(&self.white_stones)?];
        for (index, point) in points(&self.stones)?.into_iter().enumerate() {
            stones[Color::after(index)].push(point);
        }
        let [black, white] = stones;
        let setup = match (Setup::new(black, white), self.side) {
            (setup, None) => setup,
            (setup, Some(side @ 1..=2)) => setup.with_turn(Color::BOTH[usize::from(side) - 1]),
            _ => return refusal("its side is neither 1 nor 2"),
        };
        let size = self.size.map_or(Ok(Size::STANDARD), |side| Size::new(side, side))?;
        let mut tree = GameTree::new(&Game::from_setup(options.rule.unwrap_or(rule), size, setup)?);
        tree[NodeId::ROOT].add_property(PROBLEM, problem_facts("win", mode));
        if !self.title.is_empty() {
            tree[NodeId::ROOT].add_property("GN", self.title);
        }
        Ok(Some(tree))
    }
}

/// As in `H8I9`. A smaller board is the top left corner of 15x15, and keeps its names.
fn points(text: &str) -> Result<Vec<Point>, Error> {
    Notation::Letters.parse_points(text, Size::STANDARD)
}
