//! Counting how often each move was played, and how it scored.
//!
//! The book keeps each game that it has counted, so that a file can be imported again once it has
//! grown, and so that two books with the same games can be merged.

use serde::{Deserialize, Serialize};

use super::batch::Batch;
use crate::book::fault::{Fault, Result};
use crate::book::key::{Key, Stones};
use crate::book::record::{Record, Tally};
use crate::game::GameTree;
use crate::game::Notation;
use crate::types::{Color, Point};

/// A game as the book keeps it, in JSON. Points are turned as the start's key is.
#[derive(Serialize, Deserialize)]
struct Counted {
    start: Vec<u8>,
    /// Each is 32 y + x, or `null` for a pass.
    moves: Vec<Option<usize>>,
    /// Black's place in a [`Tally`].
    result: usize,
    /// The players, the event and the date, which tell apart games with the same moves.
    names: [String; 4],
}

const WON: usize = 0;
const DRAWN: usize = 1;
const LOST: usize = 2;
const UNFINISHED: usize = 3;

impl Counted {
    /// The main line, unless the tree is a study: one with variations and no result.
    fn of(tree: &GameTree) -> Option<Self> {
        let info = tree.info();
        if info.result.outcome().is_none() && tree.variation_count() > 1 {
            return None;
        }
        let game = tree.replay(tree.nodes.end_of_main_line(), Notation::default()).ok()?.game;
        let start = Stones::of(&game.rewound(0))?.place();
        let result = tree.outcome(&game).map_or(UNFINISHED, |outcome| match outcome.winner() {
            Some(Color::Black) => WON,
            Some(Color::White) => LOST,
            None => DRAWN,
        });
        let turned = |played: &Option<Point>| played.map(|point| start.turned(point).index());
        let moves: Vec<_> = game.moves().iter().map(turned).collect();
        let [black, white] = info.players.clone();
        let names = [black, white, info.event.clone(), info.date.clone()];
        (!moves.is_empty()).then_some(Self { start: start.key.0, moves, result, names })
    }

    fn tally(&self, mover: Color, games: u32) -> Tally {
        let mut tally = Tally::default();
        tally[self.result.min(UNFINISHED)] = games;
        if mover == Color::White {
            tally.swap(WON, LOST);
        }
        tally
    }
}

impl Batch<'_> {
    pub(super) fn add_game(&mut self, tree: &GameTree) -> Result<()> {
        let Some(game) = Counted::of(tree) else { return Ok(()) };
        let bytes = serde_json::to_vec(&game).expect("it is text and numbers");
        let copies = self.copies.entry(bytes.clone()).or_default();
        *copies += 1;
        let news = self.store.note_game(&bytes, *copies)?;
        self.imported.known_games += u64::from(news == 0);
        self.count(&game, news)
    }

    /// Counts a game that another book has counted this many times.
    pub(super) fn count_game(&mut self, bytes: &[u8], copies: u32) -> Result<()> {
        let game = serde_json::from_slice(bytes).map_err(|_| Fault::Damaged)?;
        let news = self.store.note_game(bytes, copies)?;
        self.imported.known_games += u64::from(copies - news);
        self.count(&game, news)
    }

    fn count(&mut self, game: &Counted, times: u32) -> Result<()> {
        self.imported.games += u64::from(times);
        let mut stones = Key(game.start.clone()).stones().ok_or(Fault::Damaged)?;
        for played in game.moves.iter().filter(|_| times > 0) {
            let played = played.map(Point::from_index);
            if let Some(point) = played {
                if !stones.is_empty_at(point) {
                    return Err(Fault::Damaged);
                }
                let place = stones.place();
                let played = [(place.inward(point), game.tally(stones.to_move, times))].into();
                self.amend(place.key, Record { played, ..Record::default() })?;
            }
            stones = stones.after(played);
        }
        Ok(())
    }
}
