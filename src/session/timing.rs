//! Playing against the clock.

use std::time::Duration;

use super::clock::Clock;
use super::{Playable, Session};
use crate::game::Cause;
use crate::types::Color;

/// SGF's properties for the seconds that each colour has left.
pub(super) const TIME_LEFT: [&str; 2] = ["BL", "WL"];

impl<G: Playable> Session<G> {
    /// Gives each player this time for every game, and `increment` more for each move or choice.
    /// A game that was saved with a clock goes on with the time that was left.
    ///
    /// The clocks run from now. A move that comes too late is not made, and loses on time.
    pub fn set_clock(&mut self, game_time: Duration, increment: Duration) {
        self.time_control = Some((game_time, increment));
        self.start_clock();
    }

    /// The time that the player of a colour has left, if the game has a clock.
    pub fn time_left(&self, color: Color) -> Option<Duration> {
        let is_running = color == self.to_move() && self.result().is_none() && !self.is_paused;
        Some(self.round.clock.as_ref()?.left(self.first_color(color), is_running))
    }

    pub(super) fn start_clock(&mut self) {
        let Some((game_time, increment)) = self.time_control else { return };
        let saved = |color: Color| {
            let seconds = self.round.nodes[self.round.here].property(TIME_LEFT[color])?;
            Duration::try_from_secs_f64(seconds.trim().parse().ok()?).ok()
        };
        let left = Color::BOTH.map(|first| saved(self.first_color(first)).unwrap_or(game_time));
        self.round.clock = Some(Clock::new(left, increment));
    }

    /// Stops the clock of the player to move. Returns whether that was in time, or ends the game.
    pub(super) fn press_clock(&mut self) -> bool {
        let loser = self.to_move();
        let player = self.first_color(loser);
        let Some(clock) = &mut self.round.clock else { return true };
        if self.is_paused {
            clock.resume();
        }
        let is_in_time = clock.charge(player);
        if is_in_time {
            clock.add_increment(player);
        } else {
            self.round.forfeit = Some((loser, Cause::Time));
            self.keep_score();
        }
        is_in_time
    }

    /// Tells the engine how much time the player to move has. In a game that has lost its clock,
    /// it plays as if its own were full.
    pub(super) fn show_clock(&mut self) {
        if let Some((game_time, increment)) = self.time_control {
            let time_left = self.time_left(self.to_move()).unwrap_or(game_time);
            G::read_clock(&mut self.opponent, time_left, increment);
        }
    }
}
