//! How long to think.

use std::time::Duration;

use super::Limits;

/// Kept back from every move for the answer to reach the manager, along with a 64th of its time.
const LAG: Duration = Duration::from_millis(3);
const LONGEST_LAG: Duration = Duration::from_millis(60);
/// Never spent from a game clock: even instant moves cost a little each.
const RESERVE: Duration = Duration::from_millis(200);
const MOVES_TO_GO: u32 = 18;

pub(super) struct Budget {
    /// What an ordinary move deserves of the game clock.
    share: Option<Duration>,
    /// When the search must stop, wherever it is.
    deadline: Option<Duration>,
}

impl Budget {
    pub(super) fn new(limits: &Limits) -> Self {
        let spendable = limits.time_left.map(|left| left.saturating_sub(RESERVE));
        let part = |divisor: u32| {
            let with_increment = |left: Duration| (left / divisor).saturating_add(limits.increment);
            spendable.map(|left| with_increment(left).min(left - left / 4))
        };
        let most = [limits.move_time, part(5)].into_iter().flatten().min();
        let deadline = most.map(|time| time.saturating_sub((LAG + time / 64).min(LONGEST_LAG)));
        // Time that is saved on a move is only worth having if the game clock can run short.
        let share = part(MOVES_TO_GO).filter(|&share| Some(share) < deadline);
        Self { share, deadline }
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.deadline
    }

    pub(super) fn is_spent(&self, elapsed: Duration) -> bool {
        self.deadline.is_some_and(|deadline| elapsed >= deadline)
    }

    /// Whether another iteration is worth starting. `unrest` is 0 when the best move and its score
    /// have been steady, and about 1 when either has just changed.
    pub(super) fn allows_iteration(&self, elapsed: Duration, unrest: f64) -> bool {
        let allowed = |share: Duration| share.as_secs_f64() * (0.6 + 0.7 * unrest.min(2.0));
        self.share.is_none_or(|share| elapsed.as_secs_f64() < allowed(share))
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
        assert_eq!(budget.share, None);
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
        let limits = Limits::new().move_time(Duration::MAX).clock(Duration::MAX, Duration::MAX);
        assert!(!Budget::new(&limits).is_spent(ms(1)));
    }
}
