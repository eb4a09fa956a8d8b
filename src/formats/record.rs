//! A game with what a file says about it.

use std::time::Duration;

use super::words::{counted, side};
use crate::game::{Game, Outcome, Setup};
use crate::types::{Color, Error};

/// A game with its players, result and notes. Text that is not known is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameRecord {
    pub(crate) game: Game,
    /// Indexed by [`Color`].
    pub(crate) players: [String; 2],
    /// The result, which the board does not show after a forfeit or a resignation.
    pub(crate) result: Option<Outcome>,
    /// Why the game ended.
    pub(crate) reason: String,
    pub(crate) event: String,
    pub(crate) date: String,
    /// What is said of the game as a whole.
    pub(crate) comment: String,
    /// A note for each move, in order. It may stop short.
    pub(crate) notes: Vec<Note>,
    /// How many lines of play its file has for this game. The record holds one of them.
    pub(crate) variations: usize,
}

/// What is known about one move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Note {
    /// The time that it took. Stones of a given opening have none.
    pub(crate) time: Option<Duration>,
    pub(crate) comment: String,
}

/// A format has no way to write part of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{format} cannot hold {part}: write SGF instead")]
pub(crate) struct Unwritable {
    pub(super) format: &'static str,
    pub(super) part: &'static str,
}

impl GameRecord {
    /// A record of nothing but the game.
    pub(crate) fn new(game: Game) -> Self {
        Self {
            result: game.outcome(),
            game,
            players: Default::default(),
            reason: String::new(),
            event: String::new(),
            date: String::new(),
            comment: String::new(),
            notes: Vec::new(),
            variations: 1,
        }
    }

    /// Keeps the first `moves` moves. A game cut short loses its result.
    pub(crate) fn truncate(&mut self, moves: usize) {
        if moves < self.game.moves().len() {
            while self.game.moves().len() > moves {
                self.game.undo();
            }
            self.notes.truncate(moves);
            self.result = self.game.outcome();
            self.reason.clear();
        }
    }

    /// The record of a game that has gone on from this one, or from a position within it.
    pub(crate) fn continued(&self, game: Game) -> Self {
        let mut record = self.clone();
        if game.moves() != self.game.moves() {
            let shared = self.game.moves().iter().zip(game.moves()).take_while(|(a, b)| a == b);
            record.notes.truncate(shared.count());
            (record.result, record.reason, record.game) = (game.outcome(), String::new(), game);
        }
        record
    }

    /// Who played the move with this index.
    pub(crate) fn mover(&self, index: usize) -> Color {
        let opener = self.game.setup().to_move;
        if index.is_multiple_of(2) { opener } else { !opener }
    }

    /// How many stones were given as the opening: those before the first move with a time.
    pub(crate) fn opening_length(&self) -> usize {
        self.notes.iter().position(|note| note.time.is_some()).unwrap_or(0)
    }

    /// The players, such as `Ann vs White`, if either has a name.
    pub(crate) fn pairing(&self) -> Option<String> {
        let [black, white] = Color::BOTH.map(|color| match self.players[color].as_str() {
            "" => side(color).to_owned(),
            name => Error::excerpt(name),
        });
        self.players.iter().any(|name| !name.is_empty()).then(|| format!("{black} vs {white}"))
    }

    /// The rule, the board, the length and the result, on one line.
    pub(crate) fn summary(&self) -> String {
        let game = &self.game;
        let moves = counted(game.moves().len(), "move", "moves");
        let state = match self.result {
            Some(Outcome::Win(color)) => format!("{} won", side(color)),
            Some(Outcome::Draw) => "drawn".to_owned(),
            None => format!("{} to move", side(game.to_move())),
        };
        let reason = match self.reason.as_str() {
            "" => String::new(),
            reason => format!(" ({})", Error::excerpt(reason)),
        };
        format!("{} {}, {moves}, {state}{reason}", game.rule(), game.size())
    }

    /// Fails unless the game began as those do that `format` can hold.
    pub(super) fn check_plain_start(&self, format: &'static str) -> Result<(), Unwritable> {
        if *self.game.setup() == Setup::empty(Color::Black) {
            Ok(())
        } else {
            Err(Unwritable { format, part: "set-up stones, or White moving first" })
        }
    }
}
