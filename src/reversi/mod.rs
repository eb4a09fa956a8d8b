//! Reversi, the other game of black and white stones: its rules and a modest opponent.

mod opponent;
mod position;
pub(crate) mod record;
mod search;
#[cfg(test)]
mod tests;

pub(crate) use opponent::Opponent;
pub(crate) use position::{Illegal, Placement, Position};
pub(crate) use search::{Value, rank_moves};

use crate::types::{Error, Point, Size};

const SHORTEST_SIDE: usize = 4;

/// Parses the size of a board, which may be smaller than one for five in a row.
pub(crate) fn parse_size(text: &str) -> Result<Size, String> {
    Size::parse_at_least(SHORTEST_SIDE, text).ok_or_else(|| {
        let text = Error::excerpt(text);
        format!("'{text}' is not a board size: sides go from {SHORTEST_SIDE} to {}", Size::MAX)
    })
}

/// A position, and the moves that led to it from the start.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    position: Position,
    /// The position before each move.
    positions: Vec<Position>,
    moves: Vec<Option<Point>>,
}

impl Game {
    pub(crate) fn new(size: Size, placement: Placement) -> Self {
        Self {
            position: Position::start(size, placement),
            positions: Vec::new(),
            moves: Vec::new(),
        }
    }

    /// A new game on the same board, under the same rules.
    pub(crate) fn restarted(&self) -> Self {
        Self::new(self.position.size(), self.position.placement())
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves so far, in order; `None` is a pass.
    pub(crate) fn moves(&self) -> &[Option<Point>] {
        &self.moves
    }

    /// Places a stone, or passes with `None`, if the rules allow it.
    pub(crate) fn play(&mut self, point: Option<Point>) -> Result<(), Illegal> {
        self.position.check(point)?;
        self.positions.push(self.position);
        self.moves.push(point);
        self.position = self.position.after(point);
        Ok(())
    }

    /// Takes back the last move or pass, if there is one.
    pub(crate) fn undo(&mut self) {
        self.moves.pop();
        self.position = self.positions.pop().unwrap_or(self.position);
    }
}
