//! The requests that wait for a thread, and those that have one.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::Duration;

use super::reply::Id;
use crate::types::StopHandle;

/// How many requests may wait. A `stop` behind more than these is not read until there is room.
pub(super) const CAPACITY: usize = 1024;
/// How long searches without a limit may hold everything up, once no `stop` can reach them.
const PATIENCE: Duration = Duration::from_secs(1);

/// What it takes to stop a request.
pub(super) struct Label {
    pub(super) id: Id,
    pub(super) stop: StopHandle,
    pub(super) is_endless: bool,
    /// Whether only the sending of its reply is left.
    pub(super) is_answered: bool,
}

pub(super) struct Queue<T> {
    state: Mutex<State<T>>,
    has_work: Condvar,
    has_moved: Condvar,
}

struct State<T> {
    waiting: VecDeque<(Label, T)>,
    /// For each worker.
    running: Vec<Option<Label>>,
    is_closed: bool,
}

impl<T> State<T> {
    /// Whether every request has been answered.
    fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.running.iter().all(Option::is_none)
    }
}

impl<T> Queue<T> {
    pub(super) fn new(workers: usize) -> Self {
        let running = (0..workers).map(|_| None).collect();
        Self {
            state: Mutex::new(State { waiting: VecDeque::new(), running, is_closed: false }),
            has_work: Condvar::new(),
            has_moved: Condvar::new(),
        }
    }

    /// Adds a request, once there is room.
    pub(super) fn push(&self, label: Label, request: T) {
        let mut state = self.wait_until(|state| state.waiting.len() < CAPACITY);
        state.waiting.push_back((label, request));
        drop(state);
        self.has_work.notify_one();
    }

    /// Ends a worker's last request and waits for its next, until the queue is closed and empty.
    pub(super) fn next(&self, worker: usize) -> Option<(StopHandle, T)> {
        let mut state = self.lock();
        state.running[worker] = None;
        self.has_moved.notify_one();
        let must_wait = |state: &mut State<T>| state.waiting.is_empty() && !state.is_closed;
        let mut state = self.has_work.wait_while(state, must_wait).expect("no holder panics");
        let (label, request) = state.waiting.pop_front()?;
        let stop = label.stop.clone();
        state.running[worker] = Some(label);
        self.has_moved.notify_one();
        Some((stop, request))
    }

    /// From now on a `stop` is too late for the worker's request.
    pub(super) fn note_answered(&self, worker: usize) {
        if let Some(label) = &mut self.lock().running[worker] {
            label.is_answered = true;
        }
    }

    /// Stops the requests with this id, or all, and counts them. Each still gets its turn.
    pub(super) fn stop(&self, target: Option<&Id>) -> usize {
        let state = self.lock();
        let waiting = state.waiting.iter().map(|(label, _)| label);
        let labels =
            state.running.iter().flatten().filter(|label| !label.is_answered).chain(waiting);
        let chosen = labels.filter(|label| target.is_none_or(|id| *id == label.id));
        chosen.inspect(|label| label.stop.stop()).count()
    }

    /// Waits until every request has been answered.
    pub(super) fn drain(&self) {
        drop(self.wait_until(State::is_idle));
    }

    pub(super) fn is_idle(&self) -> bool {
        self.lock().is_idle()
    }

    /// Lets the workers go when nothing is left.
    pub(super) fn close(&self) {
        self.lock().is_closed = true;
        self.has_work.notify_all();
    }

    /// Whoever waits here reads no `stop`, so endless searches would keep it waiting for ever.
    fn wait_until(&self, is_ready: impl Fn(&State<T>) -> bool) -> MutexGuard<'_, State<T>> {
        let mut state = self.lock();
        while !is_ready(&state) {
            let wait;
            (state, wait) = self.has_moved.wait_timeout(state, PATIENCE).expect("no holder panics");
            let running = || state.running.iter().flatten();
            if wait.timed_out() && running().all(|label| label.is_endless) {
                running().for_each(|label| label.stop.stop());
            }
        }
        state
    }

    fn lock(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().expect("no holder panics")
    }
}
