//! One search, and the state of each thread that works on it (Lazy SMP).

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};
use std::time::Duration;

use fearless_simd::dispatch;
use rayon::ThreadPool;
use web_time::Instant;

use super::budget::Budget;
use super::deepening::{Answer, Frontier};
use super::order::{History, MoveList};
use super::root_moves::RootMoves;
use super::{Analysis, Limits, Params, TranspositionTable};
use crate::board::Position;
use crate::eval::{Evaluator, Kernels, Weights};
use crate::types::{Error, Point, StopHandle};

/// No line is followed further than this.
pub(super) const MAX_PLY: usize = 160;
/// How many positions a thread enters between looks at the clock.
const POLL_INTERVAL: u64 = 256;
/// The first iteration needs far less than this, unless the machine stalls.
const GRACE: Duration = Duration::from_millis(20);

/// What a search borrows from its engine.
pub(crate) struct Resources<'a> {
    pub(crate) weights: &'a Weights,
    pub(crate) kernels: Kernels,
    pub(crate) hash_bytes: usize,
    /// The time since the request arrived.
    pub(crate) stopwatch: &'a (dyn Fn() -> Duration + Sync),
    pub(crate) params: &'a Params,
    /// With no pool, the search runs on its caller.
    pub(crate) pool: Option<&'a ThreadPool>,
}

pub(crate) fn run(
    root: &Position,
    limits: &Limits,
    resources: Resources,
    table: &mut TranspositionTable,
    stop: &StopHandle,
    progress: &mut (dyn FnMut(&Analysis) + Send),
) -> Result<Analysis, Error> {
    let threads = resources.pool.map_or(1, ThreadPool::current_num_threads);
    table.prepare(Search::table_bytes(limits, threads), resources.hash_bytes);
    Search::new(resources, table, limits, stop).run(root, progress)
}

/// What the threads share. They all search the same root, and help each other through the table.
pub(crate) struct Search<'a> {
    pub(super) resources: Resources<'a>,
    table: &'a TranspositionTable,
    pub(super) limits: &'a Limits,
    pub(super) budget: Budget,
    stop: &'a StopHandle,
    /// The deepest iteration that any thread has completed.
    pub(super) completed: AtomicU32,
    finished: AtomicBool,
    nodes: AtomicU64,
}

impl<'a> Search<'a> {
    fn new(
        resources: Resources<'a>,
        table: &'a TranspositionTable,
        limits: &'a Limits,
        stop: &'a StopHandle,
    ) -> Self {
        let (completed, finished, nodes) = Default::default();
        Self {
            resources,
            table,
            limits,
            budget: Budget::new(limits),
            stop,
            completed,
            finished,
            nodes,
        }
    }

    /// About how many bytes of hash table a few searches within these limits would fill.
    pub(crate) fn table_bytes(limits: &Limits, threads: usize) -> usize {
        const BYTES_PER_NODE: u64 = 32;
        const NODES_PER_SECOND: f64 = 2e6;
        let seconds = Budget::new(limits).deadline().map(|time| time.as_secs_f64());
        let by_time = seconds.map(|seconds| (seconds * NODES_PER_SECOND * threads as f64) as u64);
        let by_depth = limits.depth.map(|depth| 2u64.saturating_pow(depth.saturating_add(8)));
        let nodes = [limits.nodes, by_time, by_depth].into_iter().flatten().min();
        nodes.unwrap_or(u64::MAX).saturating_mul(BYTES_PER_NODE).try_into().unwrap_or(usize::MAX)
    }

    pub(crate) fn run(
        &self,
        root: &Position,
        progress: &mut (dyn FnMut(&Analysis) + Send),
    ) -> Result<Analysis, Error> {
        let moves = RootMoves::new(root, self.resources.weights, self.limits)?;
        let frontier = Mutex::new(Frontier::new(moves, progress));
        let work = |thread: usize| {
            if thread > 0 && self.must_stop() {
                return None;
            }
            let mut worker = Worker::new(self, root, thread);
            let answer = worker.deepen(&frontier);
            self.nodes.fetch_add(worker.nodes % POLL_INTERVAL, Relaxed);
            Some(answer)
        };
        let results = match self.resources.pool {
            Some(pool) => pool.broadcast(|context| work(context.index())),
            None => vec![work(0)],
        };
        let best = results.into_iter().flatten().reduce(Answer::better_informed);
        Ok(Analysis {
            depth: self.completed.load(Relaxed),
            nodes: self.nodes.load(Relaxed),
            elapsed: self.elapsed(),
            ..best.expect("the first thread always answers").analysis
        })
    }

    pub(super) fn elapsed(&self) -> Duration {
        (self.resources.stopwatch)()
    }

    pub(super) fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    pub(super) fn must_stop(&self) -> bool {
        self.finished.load(Relaxed)
            || self.limits.nodes.is_some_and(|limit| self.nodes.load(Relaxed) >= limit)
            || self.is_interrupted()
    }

    fn is_interrupted(&self) -> bool {
        self.stop.is_stopped() || self.budget.is_spent(self.elapsed())
    }
}

pub(super) struct Worker<'a> {
    pub(super) search: &'a Search<'a>,
    pub(super) table: &'a TranspositionTable,
    pub(super) thread: usize,
    /// The iteration that it is working on.
    pub(super) iteration: u32,
    pub(super) position: Position,
    pub(super) evaluator: Evaluator<'a>,
    pub(super) history: [History; 2],
    /// Move lists that are not in use, kept to save allocating.
    pub(super) spare_lists: Vec<MoveList>,
    /// For each ply, the best line from there, last move first.
    lines: Vec<Vec<Point>>,
    /// The positions that this thread has entered.
    pub(super) nodes: u64,
    /// Extensions end at this ply, so that no line runs away.
    pub(super) extension_limit: usize,
    /// Until then the first thread finishes its first iteration, whatever the limits.
    pub(super) grace: Option<Instant>,
    /// Once set, every score on the way back up is meaningless.
    pub(super) aborted: bool,
}

impl<'a> Worker<'a> {
    fn new(search: &'a Search<'a>, root: &Position, thread: usize) -> Self {
        let Resources { weights, kernels, .. } = search.resources;
        Self {
            search,
            table: search.table,
            thread,
            iteration: 0,
            position: root.clone(),
            evaluator: Evaluator::new(weights, kernels, root),
            history: [History::new(), History::new()],
            spare_lists: Vec::new(),
            lines: vec![Vec::new(); MAX_PLY + 2],
            nodes: 0,
            extension_limit: 0,
            grace: (thread == 0).then(|| Instant::now() + GRACE),
            aborted: false,
        }
    }

    #[inline(always)]
    pub(super) fn params(&self) -> &'a Params {
        if cfg!(feature = "tune") { self.search.resources.params } else { &Params::DEFAULT }
    }

    /// The positions entered by all threads so far.
    pub(super) fn total_nodes(&self) -> u64 {
        self.search.nodes.load(Relaxed) + self.nodes % POLL_INTERVAL
    }

    /// Makes a move, and counts the position that it leads to.
    #[inline(never)]
    pub(super) fn enter(&mut self, point: Point) {
        dispatch!(self.search.resources.kernels.level, _ => self.position.make_inline(point));
        self.lines[self.position.ply()].clear();
        self.nodes += 1;
        // At first any probe may wait for the system to supply a page of the table.
        if self.nodes.is_multiple_of(POLL_INTERVAL) || self.nodes < POLL_INTERVAL {
            self.poll();
        }
    }

    #[cold]
    fn poll(&mut self) {
        if self.nodes.is_multiple_of(POLL_INTERVAL) {
            self.search.nodes.fetch_add(POLL_INTERVAL, Relaxed);
        }
        let overtaken = self.search.completed.load(Relaxed) >= self.iteration;
        self.aborted |= overtaken
            || match self.grace {
                Some(end) => self.search.is_interrupted() && Instant::now() > end,
                None => self.search.must_stop(),
            };
    }

    /// Records that the best line from here is `point`, then the one just found below it.
    pub(super) fn note_best(&mut self, point: Point) {
        let ply = self.position.ply();
        self.lines.swap(ply, ply + 1);
        self.lines[ply].push(point);
    }

    pub(super) fn best_line(&self) -> Vec<Point> {
        self.lines[self.position.ply()].iter().rev().copied().collect()
    }
}
