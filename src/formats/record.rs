//! A game with what a file says about it.

use std::time::Duration;

use crate::game::{Game, Outcome, Setup};
use crate::types::Color;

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
    /// A note for each move, in order. It may stop short.
    pub(crate) notes: Vec<Note>,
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
            notes: Vec::new(),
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

    /// Who played the move with this index.
    pub(crate) fn mover(&self, index: usize) -> Color {
        let opener = self.game.setup().to_move;
        if index.is_multiple_of(2) { opener } else { !opener }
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
