//! Under the `tune` feature, each thread has a simulated core. The threads take short turns, so all
//! get through the same number of nodes, as they would side by side.

use std::collections::VecDeque;
use std::sync::{Barrier, Mutex, MutexGuard};
use std::thread::{self, Thread};

pub(crate) struct Rota {
    /// The threads in the order of their turns. Only the first may run.
    queue: Mutex<VecDeque<Thread>>,
    start: Barrier,
}

impl Rota {
    /// Whether this build simulates the cores.
    pub(crate) const IS_USED: bool = cfg!(feature = "tune");
    /// How many nodes a turn lasts.
    pub(super) const TURN: u64 = 32;

    pub(super) fn new(threads: usize) -> Self {
        Self { queue: Mutex::default(), start: Barrier::new(threads) }
    }

    /// Does one thread's work, in turns with the others. Every thread must call it.
    pub(super) fn share(&self, work: impl FnOnce()) {
        self.queue().push_back(thread::current());
        self.start.wait();
        self.await_turn();
        work();
        self.hand_over(|queue| drop(queue.pop_front()));
    }

    /// Lets each of the other threads have a turn.
    pub(super) fn pass(&self) {
        self.hand_over(|queue| queue.rotate_left(1));
        self.await_turn();
    }

    fn hand_over(&self, step_back: impl FnOnce(&mut VecDeque<Thread>)) {
        let mut queue = self.queue();
        step_back(&mut queue);
        let next = queue.front().cloned();
        drop(queue);
        next.iter().for_each(Thread::unpark);
    }

    fn await_turn(&self) {
        while self.queue()[0].id() != thread::current().id() {
            thread::park();
        }
    }

    fn queue(&self) -> MutexGuard<'_, VecDeque<Thread>> {
        self.queue.lock().expect("no thread panics")
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::types::Random;

    #[test]
    fn the_threads_go_round_in_one_order_until_each_has_finished() {
        let mut random = Random::seed_from_u64(1);
        for threads in 1..=8 {
            let turns: Vec<usize> = (0..threads).map(|_| random.random_range(1..20)).collect();
            let (rota, log) = (&Rota::new(threads), &Mutex::new(Vec::new()));
            thread::scope(|scope| {
                for (thread, &turns) in turns.iter().enumerate() {
                    let take_turn = move |_| {
                        log.lock().unwrap().push(thread);
                        rota.pass();
                    };
                    scope.spawn(move || rota.share(|| (0..turns).for_each(take_turn)));
                }
            });

            let (log, turns) = (log.lock().unwrap(), &turns);
            let round = |round| log[..threads].iter().filter(move |&&thread| turns[thread] > round);
            assert!(log.iter().eq((0..20).flat_map(round)), "{turns:?} went as {log:?}");
        }
    }
}
