//! Many requests at once.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use super::action::{Action, Length};
use super::queue::{Label, Queue};
use super::request::{self, Request};
use crate::engine::{Engine, Options};
use crate::types::{Error, StopHandle};

type Sender = Arc<dyn Fn(&str) + Send + Sync>;

/// Answers the requests of `fivefold json` side by side, each as [`Engine::answer`] would.
///
/// Replies come in any order, so give each request an `id`. Dropping the service stops them all.
///
/// ```
/// use std::sync::mpsc;
///
/// use fivefold::{Options, Service};
///
/// let (sender, replies) = mpsc::channel();
/// let send = move |reply: &str| drop(sender.send(reply.to_owned()));
///
/// let mut service = Service::new(&Options::new(), 2, send)?;
/// service.submit(r#"{"id": 1, "action": "analyze", "moves": "h8 i9", "nodes": 1000}"#);
/// service.submit(r#"{"id": 2, "action": "position", "moves": "h8 i9"}"#);
/// service.finish();
/// assert_eq!(replies.iter().count(), 2);
/// # Ok::<(), fivefold::Error>(())
/// ```
pub struct Service {
    /// For the requests that are answered on the caller's thread.
    engine: Engine,
    /// Whether it searches as the workers' engines do.
    may_search: bool,
    queue: Arc<Queue<Request>>,
    workers: Vec<JoinHandle<()>>,
    send: Sender,
}

impl Service {
    /// The most bytes that a request may have.
    pub fn longest_request() -> usize {
        request::LONGEST
    }

    /// Starts from 1 to 256 `workers`, each a thread with an engine of these options. `send` is
    /// called with every reply and every message of progress, from any of the threads.
    pub fn new(
        options: &Options,
        workers: usize,
        send: impl Fn(&str) + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        let workers = workers.clamp(1, Options::MAX_THREADS);
        let mut service = Self {
            engine: Engine::new(options.clone().threads(1))?,
            may_search: options.threads == 1,
            queue: Arc::new(Queue::new(workers)),
            workers: Vec::new(),
            send: Arc::new(send),
        };
        for index in 0..workers {
            let worker = service.start_worker(index, Engine::new(options.clone())?)?;
            service.workers.push(worker);
        }
        Ok(service)
    }

    fn start_worker(&self, index: usize, mut engine: Engine) -> Result<JoinHandle<()>, Error> {
        let queue = Arc::clone(&self.queue);
        let send = Arc::clone(&self.send);
        let work = move || {
            while let Some((stop, request)) = queue.next(index) {
                let reply = request.answer(&mut engine, &stop, &*send);
                queue.note_answered(index);
                send(&reply);
            }
        };
        let builder = thread::Builder::new().name(format!("worker {index}"));
        builder.spawn(work).map_err(|error| Error::Threads(error.to_string()))
    }

    /// Takes a request, which gets exactly one reply. One that needs no search is answered before
    /// this returns. Any other joins the queue, and this waits while the queue is full.
    pub fn submit(&mut self, request: &str) {
        self.route(Request::parse(request), false);
    }

    /// Like [`Service::submit`], when no other request is at hand. Its sender is probably waiting, so
    /// a brief search that has the service to itself is answered before this returns.
    pub fn submit_alone(&mut self, request: &str) {
        self.route(Request::parse(request), true);
    }

    fn route(&mut self, request: Request, is_alone: bool) {
        // Whoever follows a search's progress may want to stop it.
        let may_search_here = is_alone && self.may_search && !request.wants_progress;
        match &request.action {
            Action::Stop(target) => {
                let count = self.queue.stop(target.as_ref());
                (self.send)(&request::stopped(count).to_line(&request.id));
            }
            Action::Work(Length::Instant, _) => self.answer_here(request),
            Action::Work(Length::Brief, _) if may_search_here && self.queue.is_idle() => {
                self.answer_here(request);
            }
            Action::Work(length, _) => {
                let is_endless = *length == Length::UntilStopped;
                let label = Label {
                    id: request.id.clone(),
                    stop: StopHandle::new(),
                    is_endless,
                    is_answered: false,
                };
                self.queue.push(label, request);
            }
        }
    }

    fn answer_here(&mut self, request: Request) {
        (self.send)(&request.answer(&mut self.engine, &StopHandle::new(), &*self.send));
    }

    /// Waits for every reply. An analysis without a limit is stopped after a second.
    pub fn finish(self) {
        self.queue.drain();
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.queue.stop(None);
        self.queue.close();
        for worker in self.workers.drain(..) {
            // A worker can only have panicked in `send`, which has said so already.
            let _ = worker.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    const BRIEF: &str = r#"{"action": "analyze", "moves": "h8 i9", "nodes": 1000}"#;

    /// Whether the first reply comes from the thread that asked.
    fn is_answered_here(options: &Options, ask: impl FnOnce(&mut Service)) -> bool {
        let (sender, threads) = mpsc::channel();
        let send = move |_: &str| sender.send(thread::current().id()).unwrap();
        let mut service = Service::new(options, 2, send).unwrap();
        ask(&mut service);
        threads.recv().unwrap() == thread::current().id()
    }

    #[test]
    fn only_a_brief_search_with_the_service_to_itself_skips_the_queue() {
        let options = Options::new();
        assert!(is_answered_here(&options, |service| service.submit_alone(BRIEF)));

        assert!(!is_answered_here(&options, |service| service.submit(BRIEF)));
        for more in ["6000", r#"1000, "lines": 9"#, r#"1000, "progress": true"#] {
            let request = BRIEF.replace("1000", more);
            assert!(!is_answered_here(&options, |service| service.submit_alone(&request)));
        }
        assert!(!is_answered_here(&options, |service| {
            service.submit(r#"{"action": "analyze", "moves": "h8 i9"}"#);
            service.submit_alone(BRIEF);
        }));
        assert!(!is_answered_here(&options.threads(2), |service| service.submit_alone(BRIEF)));
    }
}
