use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Ends a search from another thread. Clones share one flag, which stays set.
#[derive(Clone, Debug, Default)]
pub struct StopHandle {
    flag: Arc<AtomicBool>,
    poll: Option<fn() -> bool>,
}

impl StopHandle {
    /// A handle that has not been stopped.
    pub fn new() -> Self {
        Self::default()
    }

    /// A handle that also stops once `poll` returns true: for WebAssembly, where no other thread
    /// can stop it. A search calls `poll` thousands of times a second.
    pub fn polling(poll: fn() -> bool) -> Self {
        Self { poll: Some(poll), ..Self::default() }
    }

    /// Makes the search return at once with the best move so far.
    pub fn stop(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// Whether [`StopHandle::stop`] has been called.
    pub fn is_stopped(&self) -> bool {
        if self.poll.is_some_and(|poll| poll()) {
            self.stop();
        }
        self.flag.load(Ordering::Relaxed)
    }
}
