//! What a request asks for, once it has been read and checked.

use std::time::Duration;

use super::replies::{NodesJson, StepsJson};
use super::reply::{Id, Reply};
use crate::engine::{Engine, Monitor, Progress};
use crate::game::{Game, Opening};
use crate::report::analysis::AnalysisJson;
use crate::report::opening::RankingJson;
use crate::types::{Error, Instant, StopHandle};

/// The solver counts its nodes thousands of times a second.
const COUNT_INTERVAL: Duration = Duration::from_millis(100);

type Work = Box<dyn FnOnce(&mut Engine, &Caller) -> Result<Reply, Error> + Send>;

pub(super) enum Action {
    Work(Length, Work),
    /// Stops the requests with this id, or all of them.
    Stop(Option<Id>),
}

/// How long some work takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Length {
    /// It does not search, so it need not wait for a thread that does.
    Instant,
    /// Its reply is short, and it searches so little that waking another thread would add much.
    Brief,
    Limited,
    UntilStopped,
}

impl Action {
    pub(super) fn new(
        length: Length,
        work: impl FnOnce(&mut Engine, &Caller) -> Result<Reply, Error> + Send + 'static,
    ) -> Self {
        Self::Work(length, Box::new(work))
    }
}

/// Whoever waits for a reply.
pub(super) struct Caller<'a> {
    pub(super) stop: &'a StopHandle,
    /// Only if it asked for progress.
    pub(super) listener: Option<&'a (dyn Fn(Reply) + Sync)>,
}

/// What some work is about, where its progress cannot be told without that.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Game(&'a Game),
    Opening(&'a Opening),
    Other,
}

impl Caller<'_> {
    pub(super) fn monitor<'a>(&'a self, subject: Subject<'a>) -> Monitor<'a> {
        let monitor = Monitor::new().stopped_by(self.stop);
        let Some(listener) = self.listener else { return monitor };
        let mut last_count = Instant::now();
        monitor.on_progress(move |progress| {
            listener(match (progress, subject) {
                (Progress::Search(found), Subject::Game(game)) => {
                    Reply::of(&AnalysisJson::new(found, game, false))
                }
                (Progress::WhyNot(found), Subject::Game(game)) => {
                    Reply::of(&AnalysisJson::of_why_not(found, game, false))
                }
                (Progress::Opening(found), Subject::Opening(opening)) => {
                    Reply::of(&RankingJson::new(found, opening, false))
                }
                (Progress::Steps { done, total }, _) => {
                    Reply::of(&StepsJson { r#final: false, done, total })
                }
                (Progress::Nodes(nodes), _) if last_count.elapsed() >= COUNT_INTERVAL => {
                    last_count = Instant::now();
                    Reply::of(&NodesJson { r#final: false, nodes })
                }
                _ => return,
            });
        })
    }
}
