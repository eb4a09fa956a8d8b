//! How long to think.

use std::time::Duration;

use super::limits::Limits;

/// Kept back from every move for the answer to reach the manager, along with a 64th of its time.
const LAG: Duration = Duration::from_millis(3);
const LONGEST_LAG: Duration = Duration::from_millis(60);
/// Never spent from a game clock: even instant moves cost a little each.
const RESERVE: Duration = Duration::from_millis(200);
const MOVES_TO_GO: u32 = 16;
/// No move takes more than the time left divided by this.
const FEWEST_MOVES_TO_GO: u32 = 5;
/// An iteration is stuck once the move has taken this many times what it deserves.
const STUCK: f64 = 2.5;

pub(super) struct Budget {
    /// What an ordinary move deserves of the game clock.
    share: Option<Duration>,
    /// When the search must stop, wherever it is.
    deadline: Option<Duration>,
}

/// How unsure the search is of its move. Each is 0 for a settled move and about 1 for an open one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Doubt {
    /// How often the best move has changed lately.
    pub(super) instability: f64,
    /// How far the score has fallen lately.
    pub(super) fall: f64,
    /// The share of the nodes that the other moves took to refute.
    pub(super) rivalry: f64,
}

impl Doubt {
    /// How many ordinary shares of the clock the move deserves.
    fn shares(self) -> f64 {
        let change = (self.instability + self.fall).min(2.0);
        (0.6 + 0.6 * change) * (0.7 + 0.9 * self.rivalry)
    }
}

impl Budget {
    pub(super) fn new(limits: &Limits) -> Self {
        let spendable = limits.time_left.map(|left| left.saturating_sub(RESERVE));
        let part = |divisor: u32| {
            let with_increment = |left: Duration| (left / divisor).saturating_add(limits.increment);
            spendable.map(|left| with_increment(left).min(left - left / 4))
        };
        let most = [limits.move_time, part(FEWEST_MOVES_TO_GO)].into_iter().flatten().min();
        let deadline = most.map(|time| time.saturating_sub((LAG + time / 64).min(LONGEST_LAG)));
        // Time that is saved on a move is only worth having if the game clock can run short.
        let share = part(MOVES_TO_GO).filter(|&share| Some(share) < deadline);
        Self { share, deadline }
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.deadline
    }

    /// Whether another iteration is worth starting.
    pub(super) fn allows_iteration(&self, elapsed: Duration, doubt: Doubt) -> bool {
        self.shares(doubt.shares()).is_none_or(|deserved| elapsed < deserved)
    }

    /// When to give up an iteration in which the best move still holds.
    pub(super) fn soft_deadline(&self, doubt: Doubt) -> Option<Duration> {
        self.shares(STUCK * doubt.shares()).into_iter().chain(self.deadline).min()
    }

    fn shares(&self, count: f64) -> Option<Duration> {
        Duration::try_from_secs_f64(self.share?.as_secs_f64() * count).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ms(millis: u64) -> Duration {
        Duration::from_millis(millis)
    }

    #[test]
    fn an_ample_clock_leaves_the_whole_move() {
        let budget = Budget::new(&Limits::new().move_time(ms(100)).clock(ms(180_000), ms(0)));
        assert!((ms(90)..ms(100)).contains(&budget.deadline.unwrap()));
        assert_eq!(budget.soft_deadline(Doubt::default()), budget.deadline);
        assert!(budget.allows_iteration(ms(89), Doubt::default()));
    }

    #[test]
    fn each_kind_of_doubt_buys_time_but_never_past_the_deadline() {
        let budget = Budget::new(&Limits::new().clock(ms(16_200), ms(0)));
        let settled = Doubt::default();
        assert!(!budget.allows_iteration(ms(500), settled));
        for doubt in [
            Doubt { instability: 1.0, ..settled },
            Doubt { fall: 1.0, ..settled },
            Doubt { rivalry: 1.0, ..settled },
        ] {
            assert!(budget.allows_iteration(ms(500), doubt), "{doubt:?}");
            assert!(budget.soft_deadline(doubt) > budget.soft_deadline(settled), "{doubt:?}");
        }
        let utmost = Doubt { instability: 9.0, fall: 9.0, rivalry: 1.0 };
        assert_eq!(budget.soft_deadline(utmost), budget.deadline);
    }

    #[test]
    fn a_clock_outlasts_the_longest_game() {
        for increment in [ms(0), ms(50), ms(60_000)] {
            let mut left = ms(3000);
            for _ in 0..512 {
                let used = Budget::new(&Limits::new().clock(left, increment)).deadline.unwrap();
                left = left.checked_sub(used + ms(1) / 4).expect("time is left") + increment;
            }
        }
    }

    #[test]
    fn absurd_times_do_not_overflow() {
        let limits = Limits::new().move_time(Duration::MAX).clock(Duration::MAX, ms(0));
        let doubt = Doubt { instability: 9.0, fall: 9.0, rivalry: 1.0 };
        assert!(Budget::new(&limits).soft_deadline(doubt) > Some(ms(u64::MAX)));
        assert!(Budget::new(&limits.clock(Duration::MAX, Duration::MAX)).deadline.is_some());
    }
}
