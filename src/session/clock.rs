//! The game clock of a session.

use std::time::Duration;

use web_time::Instant;

use crate::types::Color;

/// A player is named here by the colour that they started with, whatever they have swapped since.
#[derive(Clone, Debug)]
pub(super) struct Clock {
    pub(super) increment: Duration,
    /// As of `since`.
    left: [Duration; 2],
    since: Instant,
}

impl Clock {
    pub(super) fn new(left: [Duration; 2], increment: Duration) -> Self {
        Self { increment, left, since: Instant::now() }
    }

    /// The time of a player whose clock stands still, or has been `running` since the last press.
    pub(super) fn left(&self, player: Color, running: bool) -> Duration {
        let used = if running { self.since.elapsed() } else { Duration::ZERO };
        self.left[player].saturating_sub(used)
    }

    /// Charges a player for the time since the last press. Returns whether they had that much.
    pub(super) fn charge(&mut self, player: Color) -> bool {
        self.left[player] = self.left(player, true);
        self.resume();
        !self.left[player].is_zero()
    }

    pub(super) fn add_increment(&mut self, player: Color) {
        self.left[player] = self.left[player].saturating_add(self.increment);
    }

    /// Charges nobody for the time since the last press.
    pub(super) fn resume(&mut self) {
        self.since = Instant::now();
    }
}
