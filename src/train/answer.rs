//! What the policy is taught to choose in a position.

use crate::board::Position;
use crate::formats::self_play::Turn;
use crate::types::{Bitboard, Point};

/// The part of the target that goes to the follow-up.
const FOLLOW_UP_SHARE: f32 = 0.25;

#[derive(Clone, Copy)]
pub(super) struct Answer {
    pub(super) best: Point,
    /// The mover's best move two turns later. The two can often be played in either order.
    pub(super) follow_up: Option<Point>,
}

impl Answer {
    /// `turns` are those from `position` on. There is none if only one of `moves` could be chosen.
    pub(super) fn new(position: &Position, moves: &Bitboard, turns: &[Turn]) -> Option<Self> {
        let turn @ Turn { best, .. } = *turns.first()?;
        let is_open = |&point: &Point| {
            moves.contains(point) && !position.is_forbidden(point, position.to_move())
        };
        let follow_up = turns.get(2).filter(|_| !turn.is_detour()).map(|later| later.best);
        let had_choice = moves.contains(best) && moves.len() > 1;
        had_choice.then(|| Self { best, follow_up: follow_up.filter(is_open) })
    }

    /// The chance that the policy should give a move.
    #[inline(always)]
    pub(super) fn target(self, point: Point) -> f32 {
        match self.follow_up {
            Some(follow_up) if point == follow_up => FOLLOW_UP_SHARE,
            Some(_) if point == self.best => 1.0 - FOLLOW_UP_SHARE,
            _ => f32::from(point == self.best),
        }
    }
}
