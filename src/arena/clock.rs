//! One engine's time in one game.

use std::time::Duration;

use super::settings::{Entrant, Time};

pub(super) struct Clock {
    turn: Duration,
    /// The game time with the increments so far.
    granted: Option<Duration>,
    increment: Duration,
    tolerance: Duration,
    used: Duration,
}

impl Clock {
    pub(super) fn new(entrant: &Entrant) -> Self {
        Self {
            turn: entrant.turn_time.unwrap_or(Time::UNLIMITED).0,
            granted: entrant.game_time.map(|time| time.0),
            increment: entrant.increment.map_or(Duration::ZERO, |time| time.0),
            tolerance: entrant.tolerance.0,
            used: Duration::ZERO,
        }
    }

    /// What the engine is told that it has left.
    pub(super) fn time_left(&self) -> Duration {
        let left = self.granted.map(|granted| granted.saturating_sub(self.used));
        left.unwrap_or(Duration::MAX).min(Time::UNLIMITED.0)
    }

    /// The longest that the next answer may take. The game clock forgives its tolerance once, not
    /// at every move.
    pub(super) fn allowance(&self) -> Duration {
        let game = self.granted.map(|granted| (granted + self.tolerance).saturating_sub(self.used));
        game.unwrap_or(Duration::MAX).min(self.turn + self.tolerance)
    }

    pub(super) fn charge(&mut self, time: Duration) {
        self.used += time;
        self.granted = self.granted.map(|granted| granted + self.increment);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tolerance_is_spent_once_and_the_increment_follows_each_move() {
        let mut clock = Clock::new(&Entrant {
            turn_time: Some(Time::millis(600)),
            game_time: Some(Time::millis(1000)),
            increment: Some(Time::millis(10)),
            tolerance: Time::millis(100),
            ..Entrant::default()
        });
        for (left, allowance, used) in [(1000, 700, 650), (360, 460, 420), (0, 50, 0), (0, 60, 0)] {
            assert_eq!(clock.time_left().as_millis(), left);
            assert_eq!(clock.allowance().as_millis(), allowance);
            clock.charge(Duration::from_millis(used));
        }
    }
}
