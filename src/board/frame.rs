//! A position's summary at one ply.

use super::sight::Neighbourhood;
use super::{Cell, Threat};
use crate::types::{Bitboard, Color, Key, Point, Size};

/// The fields that are cheaper to copy at each move than to undo.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) key: Key,
    pub(super) to_move: Color,
    /// The last move, then the one before it.
    pub(super) recent: [Option<Point>; 2],
    /// Where in the log the changes of the move that led here start and end.
    pub(super) log_start: usize,
    pub(super) log_end: usize,
    /// The cells around the stone that led here.
    pub(super) around: Neighbourhood,
    /// How many points hold each threat.
    pub(super) threats: [[u16; Threat::ALL.len()]; 2],
    /// The points that make a four or better.
    pub(super) fours: [Bitboard; 2],
    /// The points close enough to a stone to be worth a look, empty or not.
    pub(super) near: Bitboard,
}

impl Frame {
    pub(super) fn new(key: Key, to_move: Color, recent: [Option<Point>; 2]) -> Self {
        let (around, threats, fours, near) = Default::default();
        Self { key, to_move, recent, log_start: 0, log_end: 0, around, threats, fours, near }
    }

    /// Becomes the frame after `last`, but for what the stone itself changes.
    #[inline(always)]
    pub(super) fn follow(&mut self, last: &Self, played: Option<Point>) {
        // Piece by piece it is copied by a few vector moves, and whole by a call.
        (self.key, self.to_move, self.recent) = (last.key, last.to_move, last.recent);
        (self.log_start, self.log_end) = (last.log_end, last.log_end);
        self.threats = last.threats;
        self.fours = last.fours;
        self.near = last.near;
        self.end_turn(played);
    }

    #[inline(always)]
    pub(super) fn end_turn(&mut self, played: Option<Point>) {
        self.key ^= Key::TURN;
        self.to_move = !self.to_move;
        self.recent = [played, self.recent[0]];
    }

    #[inline(always)]
    pub(super) fn add_stone(&mut self, point: Point, color: Color) {
        const NEAR: [u64; 7] =
            [0b1001001, 0b0111110, 0b0111110, 0b1111111, 0b0111110, 0b0111110, 0b1001001];
        self.key ^= Key::stone(point, color);
        for (row, columns) in NEAR.into_iter().enumerate() {
            if let Some(y) = (point.y() + row).checked_sub(3).filter(|&y| y < Size::MAX) {
                self.near.insert_row(y, (columns << point.x() >> 3) as u32);
            }
        }
    }

    #[inline]
    pub(super) fn count(&mut self, point: Point, before: Cell, after: Cell) {
        for color in Color::BOTH {
            let (before, after) = (before.codes[color].threat(), after.codes[color].threat());
            // The count for `Threat::None` means nothing, and may wrap.
            let counts = &mut self.threats[color];
            counts[before as usize] = counts[before as usize].wrapping_sub(1);
            counts[after as usize] = counts[after as usize].wrapping_add(1);
            self.fours[color].set(point, after >= Threat::Four);
        }
    }
}
