//! What the threads of one search have in common.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};
use std::time::Duration;

use rayon::ThreadPool;

use super::budget::Budget;
use super::claims::Claims;
use super::limits::Limits;
use super::move_cap::MoveCap;
use super::params::Params;
use super::root_moves::RootMoves;
use super::rota::Rota;
use super::transposition::TranspositionTable;
use crate::board::Position;
use crate::eval::{Kernels, Weights};
use crate::types::StopHandle;

const MAX_DEPTH: u32 = 100;

/// What a search borrows from its engine.
#[derive(Clone, Copy)]
pub(crate) struct Resources<'a> {
    pub(crate) weights: &'a Weights,
    pub(crate) kernels: Kernels,
    pub(crate) params: &'a Params,
    /// With no pool, the search runs on its caller.
    pub(crate) pool: Option<&'a ThreadPool>,
    /// The most that the transposition table may grow to.
    pub(crate) hash_bytes: usize,
    /// The time since the request arrived.
    pub(crate) stopwatch: &'a (dyn Fn() -> Duration + Sync),
}

pub(super) struct Search<'a> {
    pub(super) root: &'a Position,
    pub(super) limits: &'a Limits,
    pub(super) resources: Resources<'a>,
    pub(super) table: &'a TranspositionTable,
    pub(super) budget: Budget,
    pub(super) move_cap: MoveCap,
    /// Only for more than one thread.
    pub(super) claims: Option<Claims>,
    /// Only for threads whose cores are simulated.
    pub(super) rota: Option<Rota>,
    /// The deepest iteration that any thread has completed.
    pub(super) completed: AtomicU32,
    pub(super) nodes: AtomicU64,
    node_limit: AtomicU64,
    /// When to stop, in microseconds. It moves with the search's doubt, up to the budget's deadline.
    stop_at: AtomicU64,
    stop: &'a StopHandle,
    finished: AtomicBool,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        root: &'a Position,
        limits: &'a Limits,
        resources: Resources<'a>,
        table: &'a TranspositionTable,
        stop: &'a StopHandle,
    ) -> Self {
        let budget = Budget::new(limits);
        let simulated = resources.pool.filter(|_| Rota::IS_USED);
        Self {
            root,
            limits,
            table,
            move_cap: MoveCap::new(root, limits.max_moves),
            claims: resources.pool.map(|_| Claims::new()),
            rota: simulated.map(|pool| Rota::new(pool.current_num_threads())),
            completed: AtomicU32::new(0),
            nodes: AtomicU64::new(0),
            node_limit: AtomicU64::new(limits.nodes.unwrap_or(u64::MAX)),
            stop_at: AtomicU64::new(microseconds(budget.deadline())),
            stop,
            finished: AtomicBool::new(false),
            budget,
            resources,
        }
    }

    pub(super) fn elapsed(&self) -> Duration {
        (self.resources.stopwatch)()
    }

    pub(super) fn last_iteration(&self) -> u32 {
        self.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH)
    }

    pub(super) fn stop_at(&self, time: Option<Duration>) {
        self.stop_at.store(microseconds(time), Relaxed);
    }

    /// Tightens the limit on nodes.
    pub(super) fn limit_nodes(&self, nodes: u64) {
        self.node_limit.fetch_min(nodes, Relaxed);
    }

    /// Whether only a move is wanted, and there is no choice: none at all, or under a clock, none
    /// that does not lose.
    pub(super) fn is_forced(&self, moves: &RootMoves) -> bool {
        let wants_only_a_move = self.limits.extra_lines == 0 && !self.limits.analysing;
        let is_timed = self.budget.deadline().is_some();
        wants_only_a_move && (moves.len() == 1 || is_timed && moves.has_one_defence())
    }

    pub(super) fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    /// Once true, it stays true.
    pub(super) fn must_stop(&self) -> bool {
        if self.nodes.load(Relaxed) >= self.node_limit.load(Relaxed) || self.is_interrupted() {
            self.finish();
        }
        self.finished.load(Relaxed)
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.stop.is_stopped() || self.elapsed().as_micros() >= self.stop_at.load(Relaxed).into()
    }
}

fn microseconds(time: Option<Duration>) -> u64 {
    time.and_then(|time| time.as_micros().try_into().ok()).unwrap_or(u64::MAX)
}
