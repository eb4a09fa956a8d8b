//! The state of each thread that works on a search.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use fearless_simd::dispatch;

use super::claims::Claims;
use super::depth::Depth;
use super::effort::Effort;
use super::history::History;
use super::move_list::MoveList;
use super::params::{Candidate, Params};
use super::rota::Rota;
use super::shared::Search;
use super::trail::Trail;
use super::transposition::{Entry, TranspositionTable};
use crate::board::Position;
use crate::eval::Evaluator;
use crate::types::{Point, Score};

/// No line is followed further than this.
pub(super) const MAX_PLY: usize = 160;
/// How many positions a thread enters between looks at the clock.
const POLL_INTERVAL: u64 = 256;
/// The first iteration needs far less than this, unless the machine stalls.
const GRACE: Duration = Duration::from_millis(20);

pub(super) struct Worker<'a> {
    pub(super) search: &'a Search<'a>,
    pub(super) table: &'a TranspositionTable,
    /// Its number, from 0.
    pub(super) thread: usize,
    /// The iteration that it is working on.
    pub(super) iteration: u32,
    pub(super) position: Position,
    pub(super) evaluator: Evaluator<'a>,
    pub(super) history: History,
    pub(super) trail: Trail,
    /// Move lists that are not in use, kept to save allocating.
    pub(super) spare_lists: Vec<MoveList>,
    /// For each ply, the best line from there, last move first.
    lines: Vec<Vec<Point>>,
    /// The positions that this thread has entered.
    pub(super) nodes: u64,
    pub(super) effort: Effort,
    /// How many nodes it has added to the search's total.
    counted: u64,
    /// Until then the first thread finishes the first iteration, whatever the limits.
    grace: Option<Duration>,
    /// Once set, every score on the way back up is meaningless.
    pub(super) aborted: bool,
}

impl<'a> Worker<'a> {
    pub(super) fn new(search: &'a Search<'a>, thread: usize) -> Self {
        let resources = &search.resources;
        Self {
            search,
            table: search.table,
            thread,
            iteration: 0,
            position: search.root.clone(),
            evaluator: Evaluator::new(resources.weights, resources.kernels, search.root),
            history: History::new(),
            trail: Trail::new(),
            spare_lists: Vec::new(),
            lines: vec![Vec::new(); MAX_PLY + 2],
            nodes: 0,
            effort: Effort::default(),
            counted: 0,
            grace: (thread == 0).then(|| search.elapsed() + GRACE),
            aborted: false,
        }
    }

    #[inline(always)]
    pub(super) fn params(&self) -> &'a Params {
        if cfg!(feature = "tune") { self.search.resources.params } else { &Params::DEFAULT }
    }

    pub(super) fn begin_iteration(&mut self, iteration: u32) {
        self.iteration = iteration;
        self.aborted = false;
    }

    /// Whether another thread has completed this one's iteration, or a deeper one.
    pub(super) fn is_overtaken(&self) -> bool {
        self.search.completed.load(Relaxed) >= self.iteration
    }

    /// Whether this thread must leave the search.
    pub(super) fn is_done(&self) -> bool {
        match self.grace.filter(|_| self.search.completed.load(Relaxed) == 0) {
            Some(end) => self.search.is_interrupted() && self.search.elapsed() > end,
            None => self.search.must_stop(),
        }
    }

    /// The evaluator's score for the side to move.
    #[inline]
    pub(super) fn estimate(&mut self) -> Score {
        self.effort.add(Effort::ESTIMATING);
        let score = self.evaluator.score(&self.position);
        self.params().compress(self.search.move_cap.fade(score, self.position.ply()))
    }

    #[inline(always)]
    pub(super) fn probe(&self) -> Option<Entry> {
        self.table.probe(self.position.key(), self.position.ply())
    }

    #[inline]
    pub(super) fn store(&self, entry: Entry) {
        self.table.store(self.position.key(), self.position.ply(), entry);
    }

    /// The other threads' claims, at a node deep enough to be worth sharing.
    #[inline]
    pub(super) fn claims_at(&self, depth: Depth) -> Option<&'a Claims> {
        self.search.claims.as_ref().filter(|_| depth >= Depth(self.params().sharing_depth))
    }

    /// Whether to leave a move for later, since another thread is searching it. The first move is
    /// searched by all, as the others need its score.
    #[inline]
    pub(super) fn should_defer(&self, candidate: Candidate, depth: Depth) -> bool {
        let is_claimed =
            |claims: &Claims| claims.is_claimed(self.position.key_after(candidate.point));
        self.claims_at(depth).is_some_and(is_claimed)
            && candidate.rank > 0
            && !candidate.was_deferred
    }

    /// Makes a move, and counts the position that it leads to.
    #[inline(never)]
    pub(super) fn enter(&mut self, point: Point) {
        dispatch!(self.search.resources.kernels.level, simd => self.position.make_inline(simd, point));
        self.lines[self.position.ply()].clear();
        self.nodes += 1;
        self.effort.add(Effort::ENTERING);
        if Rota::IS_USED && self.nodes.is_multiple_of(Rota::TURN) {
            self.search.rota.iter().for_each(Rota::pass);
        }
        // At first any probe may wait for the system to supply a page of the table.
        if self.nodes.is_multiple_of(POLL_INTERVAL) || self.nodes < POLL_INTERVAL {
            self.poll();
        }
    }

    #[cold]
    fn poll(&mut self) {
        self.count_nodes();
        self.aborted |= self.is_overtaken() || self.is_done();
    }

    /// Brings the search's total of nodes up to date.
    pub(super) fn count_nodes(&mut self) {
        let nodes = self.effort.in_nodes(self.nodes);
        self.search.nodes.fetch_add(nodes - self.counted, Relaxed);
        self.counted = nodes;
    }

    /// Records that the best line from here is `point`, then the one just found below it.
    pub(super) fn note_best(&mut self, point: Point) {
        let ply = self.position.ply();
        self.lines.swap(ply, ply + 1);
        self.lines[ply].push(point);
    }

    /// Records a best line of which only the first move is known.
    pub(super) fn note_only(&mut self, point: Option<Point>) {
        let line = &mut self.lines[self.position.ply()];
        line.clear();
        line.extend(point);
    }

    pub(super) fn best_line(&self) -> Vec<Point> {
        self.lines[self.position.ply()].iter().rev().copied().collect()
    }
}
