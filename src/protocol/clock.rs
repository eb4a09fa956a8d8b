//! The engine's game clock, which it runs itself between the manager's reports.

use std::time::{Duration, Instant};

#[derive(Clone, Debug, Default)]
pub(super) struct Clock {
    whole_game: Option<Duration>,
    /// The last `time_left`.
    reported: Option<Duration>,
    /// The time used since that report, or since the start of the game.
    spent: Duration,
    last_answer: Option<Instant>,
}

impl Clock {
    pub(super) fn set_whole_game(&mut self, time: Option<Duration>) {
        if time.is_none() {
            self.reported = None;
        }
        if time != self.whole_game {
            self.whole_game = time;
            self.spent = Duration::ZERO;
        }
    }

    pub(super) fn report(&mut self, time_left: Option<Duration>) {
        self.reported = time_left;
        self.spent = Duration::ZERO;
    }

    /// A report outlives this, because Yixin-Board sends `START` between it and the position.
    pub(super) fn new_game(&mut self) {
        self.spent = Duration::ZERO;
    }

    pub(super) fn whole_game(&self) -> Option<Duration> {
        self.whole_game
    }

    pub(super) fn time_left(&self) -> Option<Duration> {
        self.reported.or(self.whole_game).map(|time| time.saturating_sub(self.spent))
    }

    /// When the turn began: as its request arrived or, if that had to queue, as the last one ended.
    pub(super) fn turn_start(&self, arrived: Instant) -> Instant {
        self.last_answer.map_or(arrived, |answer| answer.max(arrived))
    }

    pub(super) fn end_turn(&mut self, arrived: Instant, now: Instant) {
        self.spent += now - self.turn_start(arrived);
        self.last_answer = Some(now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn runs_by_itself_and_refills_for_a_new_game() {
        let mut clock = Clock::default();
        let start = Instant::now();
        clock.set_whole_game(Some(10 * SECOND));
        clock.end_turn(start, start + SECOND);
        // This request was queued behind the first, and is not charged for the wait.
        clock.end_turn(start, start + 3 * SECOND);
        assert_eq!(clock.time_left(), Some(7 * SECOND));
        clock.new_game();
        assert_eq!(clock.time_left(), Some(10 * SECOND));
    }

    #[test]
    fn a_report_stands_until_the_clock_is_turned_off() {
        let mut clock = Clock::default();
        clock.report(Some(SECOND));
        clock.set_whole_game(Some(10 * SECOND));
        clock.new_game();
        assert_eq!(clock.time_left(), Some(SECOND));
        clock.set_whole_game(None);
        assert_eq!(clock.time_left(), None);
    }
}
