//! What there is to practise on: our own problems, those of the open file, and a review's mistakes.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Study;
use super::action::sentence;
use super::document::{Document, parse};
use super::reviewing::Reviewed;
use crate::catalogue::words;
use crate::engine::{Level, Posed, Problem, ProblemAnswer, Theme};
use crate::formats::{PROBLEM, ReadOptions, sgf};
use crate::game::{GameTree, NodeId};
use crate::report::json::{ColorJson, point_of};
use crate::solver::SolveMode;
use crate::types::{Error, Move, Point, Rule};

pub(super) const SHIPPED_RULES: [Rule; 2] = [Rule::Freestyle, Rule::Renju];
/// The levels of the problems for each kind of player, from beginner to expert.
pub(super) const BANDS: [RangeInclusive<u8>; 5] = [1..=2, 3..=4, 5..=5, 6..=7, 8..=10];
pub(super) const SHIPPED: [&str; 2] =
    [include_str!("../../problems/freestyle.sgf"), include_str!("../../problems/renju.sgf")];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Collection {
    /// By their indices in `SHIPPED_RULES` and `BANDS`.
    Shipped {
        rule: usize,
        band: usize,
    },
    OpenFile,
    Mistakes(ColorJson),
}

#[derive(Clone)]
pub(super) struct Item {
    pub(super) posed: Posed,
    /// For a mistake, its first move is the better one.
    pub(super) answer: Option<ProblemAnswer>,
    pub(super) level: Option<Level>,
    /// Its number in the game, and the move.
    pub(super) mistake: Option<(usize, Move)>,
}

impl Default for Collection {
    fn default() -> Self {
        Self::Shipped { rule: 0, band: 0 }
    }
}

impl Item {
    fn read(tree: &GameTree) -> Result<Self, Error> {
        let posed = Posed::read(tree)?;
        let (answer, level) = (ProblemAnswer::read(tree, &posed), Level::of_problem(tree));
        Ok(Self { posed, answer, level, mistake: None })
    }
}

/// Whether a document says that it has problems, or looks like a set of them.
pub(super) fn is_set(document: &Document) -> bool {
    let is_stated = document.tree[NodeId::ROOT].property(PROBLEM).is_some();
    is_stated || document.games.len() > 1 && Problem::is_stated_in(&document.tree)
}

impl Study {
    pub(super) fn items(&self, collection: &Collection) -> Vec<Item> {
        static OURS: LazyLock<[Vec<Item>; 2]> = LazyLock::new(|| SHIPPED.map(items_in));
        match *collection {
            Collection::Shipped { rule, band } => {
                let is_in_band = |item: &&Item| {
                    BANDS
                        .get(band)
                        .zip(item.level)
                        .is_some_and(|(band, it)| band.contains(&it.number()))
                };
                OURS.get(rule).into_iter().flatten().filter(is_in_band).cloned().collect()
            }
            Collection::OpenFile => items_in(&self.document.sgf()),
            Collection::Mistakes(color) => self.mistakes(color).unwrap_or_default(),
        }
    }

    /// The problems of the open file. The notice names the games that pose none.
    pub(super) fn check_open_file(&mut self) -> Vec<Item> {
        const MOST_NAMED: usize = 5;
        let (items, broken) = read_set(&self.document.sgf());
        let name = |(number, cause): &(usize, Error)| {
            sentence(&words!("warning-broken-game", number = *number, cause = cause))
        };
        let named = broken.iter().take(MOST_NAMED).map(name);
        let told: Vec<_> = [self.notice.clone()].into_iter().chain(named).collect();
        self.notice = told.join(" ").trim().to_owned();
        items
    }

    fn mistakes(&self, color: ColorJson) -> Option<Vec<Item>> {
        let reviewed = self.document.reviews.get(&self.document.index)?;
        let line = parse(&reviewed.subject.0).ok()?;
        let (_, game) = line.with_closing_foul().ok()?;
        let item = |(number, better): (usize, Point)| {
            Some(Item {
                posed: Posed::new(&game.rewound(number - 1), Theme::Win, SolveMode::Any),
                answer: Some(ProblemAnswer { length: 0, line: vec![better], is_unique: false }),
                level: None,
                mistake: Some((number, (*game.moves().get(number - 1)?).into())),
            })
        };
        Some(reviewed.mistakes(color).filter_map(item).collect())
    }
}

impl Reviewed {
    /// The number of each marked move of one side's, and the better move.
    pub(super) fn mistakes(&self, color: ColorJson) -> impl Iterator<Item = (usize, Point)> {
        let marked = self.commentary.moves.iter().filter(move |it| it.marked && it.color == color);
        marked.filter_map(|it| {
            let better = it.remarks.iter().find(|remark| !remark.follows)?.line.first()?;
            Some((it.number, point_of(*better)?))
        })
    }
}

fn items_in(text: &str) -> Vec<Item> {
    read_set(text).0
}

/// The problems, and each game that cannot be one, by its number.
fn read_set(text: &str) -> (Vec<Item>, Vec<(usize, Error)>) {
    let (mut items, mut broken) = (Vec::new(), Vec::new());
    for (number, tree) in (1..).zip(sgf::read(text, ReadOptions::new()).flatten()) {
        match Item::read(&tree) {
            Ok(item) if Problem::is_stated_in(&tree) => items.push(item),
            Ok(_) => {}
            Err(cause) => broken.push((number, cause)),
        }
    }
    (items, broken)
}
