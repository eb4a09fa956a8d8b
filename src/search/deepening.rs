//! Iterative deepening: one thread's part in a search.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

use super::analysis::Analysis;
use super::frontier::Frontier;
use super::worker::Worker;

impl Worker<'_> {
    /// Searches an iteration beyond the frontier, again and again, until the search must stop.
    /// The first thread to complete one reports it, and all who were not ahead of it move on.
    pub(super) fn deepen(&mut self, frontier: &Mutex<Frontier>, report: &mut dyn FnMut(Analysis)) {
        let search = self.search;
        let mut current = frontier.lock().expect("no thread panics");
        while !self.is_done() {
            let mut moves = current.moves.clone();
            let iteration = search.completed.load(Relaxed) + 1 + head_start(self.thread);
            self.begin_iteration(iteration.min(search.last_iteration()));
            drop(current);

            for line in 0..moves.lines().len() {
                self.aspiration_search(&mut moves, line);
            }
            self.count_nodes();

            current = frontier.lock().expect("no thread panics");
            let finished = (!self.aborted && !self.is_overtaken()).then_some(self.iteration);
            if current.take(moves, finished, search) {
                report(search.analysis(&current.moves));
            }
        }
    }
}

/// How many iterations a thread skips. The tree is so narrow that one iteration has work for only
/// a few threads, so pairs of them spread over the next four.
fn head_start(thread: usize) -> u32 {
    const CREW: usize = 2;
    const ITERATIONS: usize = 4;
    (thread / CREW % ITERATIONS) as u32
}

#[cfg(test)]
mod tests {
    #[test]
    fn two_threads_share_an_iteration_and_more_spread_out() {
        let head_starts: Vec<u32> = (0..10).map(super::head_start).collect();
        assert_eq!(head_starts, [0, 0, 1, 1, 2, 2, 3, 3, 0, 0]);
    }
}
