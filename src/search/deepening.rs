//! Iterative deepening: one thread's part in a search.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

use super::analysis::Analysis;
use super::frontier::Frontier;
use super::worker::Worker;

impl Worker<'_> {
    /// Searches one iteration beyond the frontier, again and again, until the search must stop.
    /// The thread that completes an iteration first reports it, and the others move on.
    pub(super) fn deepen(&mut self, frontier: &Mutex<Frontier>, report: &mut dyn FnMut(Analysis)) {
        let search = self.search;
        let mut current = frontier.lock().expect("no thread panics");
        while !self.is_done() {
            let mut moves = current.moves.clone();
            self.begin_iteration(search.completed.load(Relaxed) + 1);
            drop(current);

            for line in 0..moves.lines().len() {
                self.aspiration_search(&mut moves, line);
            }
            self.count_nodes();

            current = frontier.lock().expect("no thread panics");
            if self.aborted || self.is_overtaken() {
                current.salvage(moves, search);
            } else {
                moves.sort_lines();
                current.advance(moves, search);
                report(search.analysis(&current.moves));
            }
        }
    }
}
