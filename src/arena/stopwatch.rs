//! Time that passes only while the runner is there to see it.
//!
//! Ctrl-Z, SIGSTOP and a laptop's sleep stop the runner, and perhaps the engines. No signal tells
//! of all three, but each shows as a gap between two ticks.

use std::time::{Duration, Instant, SystemTime};

pub(super) struct Stopwatch {
    started: Instant,
    last_tick: Instant,
    /// On some systems only the calendar's clock runs on through a sleep.
    last_date: SystemTime,
    counted: Duration,
    longest_pause: Duration,
}

impl Stopwatch {
    /// How often it must tick.
    pub(super) const TICK: Duration = Duration::from_millis(10);
    /// A longer gap between two ticks is a pause.
    const PAUSE: Duration = Duration::from_millis(50);

    pub(super) fn start() -> Self {
        let now = Instant::now();
        Self {
            started: now,
            last_tick: now,
            last_date: SystemTime::now(),
            counted: Duration::ZERO,
            longest_pause: Duration::ZERO,
        }
    }

    /// The time so far, without the pauses.
    pub(super) fn tick(&mut self) -> Duration {
        self.tick_at(Instant::now(), SystemTime::now())
    }

    fn tick_at(&mut self, now: Instant, date: SystemTime) -> Duration {
        let step = now - self.last_tick;
        let gap = step.max(date.duration_since(self.last_date).unwrap_or_default());
        if gap > Self::PAUSE {
            self.longest_pause = self.longest_pause.max(gap);
            // Even on a machine that is always late, a hung engine must run out of time.
            self.counted += Self::TICK.min(step);
        } else {
            self.counted += step;
        }
        self.last_tick = now;
        self.last_date = date;
        self.counted
    }

    /// What it read at a moment before its last tick, unless that was before it started.
    pub(super) fn reading_at(&self, moment: Instant) -> Option<Duration> {
        let since = self.last_tick.saturating_duration_since(moment);
        (moment >= self.started).then(|| self.counted.saturating_sub(since))
    }

    pub(super) fn longest_pause(&self) -> Duration {
        self.longest_pause
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_a_stop_nor_a_sleep_is_counted() {
        let mut watch = Stopwatch::start();
        let start = watch.started;
        let date = watch.last_date;
        let ms = Duration::from_millis;
        for (now, calendar, counted, longest_pause) in [
            (12, 12, 12, 0),
            (2012, 2012, 22, 2000),
            (2020, 2020, 30, 2000),
            (2025, 62_020, 35, 60_000),
            // The calendar is set back.
            (2030, 0, 40, 60_000),
        ] {
            assert_eq!(watch.tick_at(start + ms(now), date + ms(calendar)), ms(counted));
            assert_eq!(watch.longest_pause(), ms(longest_pause));
        }
        assert_eq!(watch.reading_at(start + ms(2028)), Some(ms(38)));
    }
}
