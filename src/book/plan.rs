//! Where to grow the book next: drop-out expansion.
//!
//! A repertoire needs one side's best move, and an answer to each plausible move of the other. So
//! a line's cost is how unlikely it is, for the side whose repertoire it serves best, and the
//! cheapest line that ends in an open question is searched first. It all follows from the book, so
//! growth goes on where it stopped.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::sync::Arc;

use super::fault::Result;
use super::key::{Key, Stones};
use super::links::View;
use super::record::{Record, tag};
use super::store::Store;
use super::walker::Walker;
use crate::game::Game;
use crate::search::{Analysis, Limits};
use crate::types::{Bitboard, Point, Score};

/// A move that trails by this many points is e times less likely: in the repertoire, and against it.
const OUR_SPREAD: f32 = 15.0;
const THEIR_SPREAD: f32 = 60.0;
/// How many moves a search adds for each.
const OUR_LINES: usize = 2;
const THEIR_LINES: usize = 4;
/// The cost of any move, so that a forced line does not take all the time.
const PLY_COST: f32 = 0.1;
/// How far the next move is expected to fall short of the last one found.
const NEXT_MOVE_GAP: i32 = 20;
/// How far an imported move with no score is taken to trail.
const UNSCORED_GAP: i32 = 30;
/// Beyond this score the game is as good as over, and each further spread costs as much as one above.
const LOPSIDED: i32 = 400;
const LOPSIDED_SPREAD: f32 = 150.0;

/// A search that the book needs.
pub(crate) struct Job {
    key: Key,
    pub(crate) game: Game,
    lines: usize,
    /// The moves that have scores already, and the mirror images of the rest.
    excluded: Bitboard,
}

impl Job {
    pub(crate) fn limits(&self, effort: &Limits) -> Limits {
        effort.clone().lines(self.lines).excluding(self.excluded.iter()).analysing()
    }
}

pub(crate) struct Plan {
    start: Game,
    views: HashMap<Key, Arc<View>>,
    /// The cheapest last.
    queue: Vec<Candidate>,
    /// Being searched.
    busy: HashSet<Key>,
    /// Finished games, and positions behind an illegal move.
    barren: HashSet<Key>,
}

/// A position, and the way there in points as each position on it keeps them.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// In thousandths.
    cost: u32,
    /// Whether it is the position's open question, and not its children, that comes up at this cost.
    is_question: bool,
    key: Key,
    /// Whether the side to move is the one whose repertoire this is.
    is_ours: bool,
    path: Vec<Point>,
}

impl Plan {
    pub(crate) fn new(start: &Game) -> Self {
        Self {
            start: start.clone(),
            views: HashMap::new(),
            queue: Vec::new(),
            busy: HashSet::new(),
            barren: HashSet::new(),
        }
    }

    /// Whether a search is under way, which may raise new questions.
    pub(crate) fn is_waiting(&self) -> bool {
        !self.busy.is_empty()
    }

    /// A survey of a large book takes a while, so it ends early once the work `is_over`.
    pub(super) fn take(
        &mut self,
        store: &Store,
        is_over: &dyn Fn() -> bool,
    ) -> Result<Option<Job>> {
        loop {
            if self.queue.is_empty() {
                self.queue = store.read(|store| self.survey(store, is_over))?;
            }
            let Some(candidate) = self.queue.pop() else { return Ok(None) };
            let Some(job) = store.read(|store| self.job(store, &candidate))? else {
                self.barren.insert(candidate.key);
                continue;
            };
            if job.game.legal_points().iter().all(|&point| job.excluded.contains(point)) {
                self.forget(store.write(|store| store.learn_exhaustion(&job.key))?);
                continue;
            }
            self.busy.insert(candidate.key);
            return Ok(Some(job));
        }
    }

    pub(super) fn finish(&mut self, store: &Store, job: Job, found: &Analysis) -> Result<()> {
        self.busy.remove(&job.key);
        let limits = job.limits(&Limits::new());
        self.forget(store.write(|store| store.learn_search(&job.game, &limits, found))?);
        Ok(())
    }

    fn forget(&mut self, changed: Vec<Key>) {
        for key in changed {
            self.views.remove(&key);
        }
    }

    /// The cheapest open questions, cheapest last. A larger book gets more from each survey.
    fn survey(&mut self, store: &Store, is_over: &dyn Fn() -> bool) -> Result<Vec<Candidate>> {
        const VISITS_PER_JOB: usize = 100;
        let Some(start) = Stones::of(&self.start) else { return Ok(Vec::new()) };
        let root = |is_ours| Candidate {
            cost: 0,
            is_question: false,
            key: start.key(),
            is_ours,
            path: Vec::new(),
        };
        let mut heap = BinaryHeap::from([false, true].map(root).map(Reverse));
        let mut visited = HashSet::new();
        let mut taken = self.busy.clone();
        let mut walker = Walker::new(store);
        let mut chosen = Vec::new();
        while chosen.len() <= visited.len() / VISITS_PER_JOB
            && !is_over()
            && let Some(Reverse(candidate)) = heap.pop()
        {
            let key = &candidate.key;
            if self.barren.contains(key) {
                continue;
            }
            if candidate.is_question {
                chosen.extend(taken.insert(key.clone()).then_some(candidate));
            } else if visited.insert((key.clone(), candidate.is_ours)) {
                let view = self.view(&mut walker, key)?;
                heap.extend(candidate.successors(&view).into_iter().map(Reverse));
            }
        }
        chosen.reverse();
        Ok(chosen)
    }

    fn view(&mut self, walker: &mut Walker, key: &Key) -> Result<Arc<View>> {
        /// Some hundred megabytes.
        const MOST_VIEWS: usize = 300_000;
        if let Some(view) = self.views.get(key) {
            return Ok(view.clone());
        }
        let view = Arc::new(walker.view_at(key)?);
        if self.views.len() < MOST_VIEWS {
            self.views.insert(key.clone(), view.clone());
        }
        Ok(view)
    }

    /// The search for a candidate, unless its game is over or illegal.
    fn job(&self, store: &Store, candidate: &Candidate) -> Result<Option<Job>> {
        let mut game = self.start.clone();
        let replayed = candidate.path.iter().try_for_each(|&kept| {
            let point = Stones::of(&game)?.place().outward(kept)?;
            game.play(point).ok()
        });
        let is_open = replayed.is_some() && !game.legal_points().is_empty();
        let Some(stones) = Stones::of(&game).filter(|_| is_open) else { return Ok(None) };
        let view = store.view(&stones)?;
        let mut seen = HashSet::new();
        let is_spent = |&point: &Point| {
            let is_scored = view.child(point).is_some_and(|child| child.record.is_accounted_for());
            is_scored || !seen.insert(view.place.inward(point))
        };
        Ok(Some(Job {
            key: candidate.key.clone(),
            lines: if candidate.is_ours { OUR_LINES } else { THEIR_LINES },
            excluded: stones.empty_points().filter(is_spent).collect(),
            game,
        }))
    }
}

impl Candidate {
    /// The position's own question, which is its next best move, and its children.
    fn successors(&self, view: &View) -> Vec<Self> {
        let worth = view.record.worth();
        if worth.is_some_and(|worth| worth.is_decided()) || view.record.tag == Some(tag::DRAWS) {
            return Vec::new();
        }
        let lead = worth.map_or(0, |worth| (worth.score - Score::DRAW).abs());
        let lopsidedness = (lead - LOPSIDED).max(0) as f32 / LOPSIDED_SPREAD;
        let question = |cost| Self { is_question: true, ..self.costlier(cost + lopsidedness) };
        let Some(others) = view.record.others else { return vec![question(0.0)] };

        let scored: Vec<_> = view.scored_moves(Record::worth).collect();
        let best = scored.iter().map(|finding| finding.score).fold(others, Score::max);
        let spread = if self.is_ours { OUR_SPREAD } else { THEIR_SPREAD };
        let gap = |score: Score| (best - score) as f32 / spread;
        // The opponent's moves share out the chance of being here. Ours are ours to choose.
        let odds: f32 = scored.iter().map(|finding| libm::expf(-gap(finding.score))).sum();
        let crowding = if self.is_ours { 0.0 } else { libm::logf(odds.max(1.0)) };

        let mut successors = Vec::new();
        if !others.is_loss() {
            let expected = if others == best { others } else { others - NEXT_MOVE_GAP };
            successors.push(question(gap(expected) + crowding));
        }
        for child in view.children.iter().filter(|child| child.record.tag != Some(tag::AVOID)) {
            let score = match scored.iter().find(|finding| finding.best == Some(child.kept)) {
                _ if child.record.tag == Some(tag::PREFER) => best,
                Some(finding) => finding.score,
                None => best - UNSCORED_GAP,
            };
            let mut next = self.costlier(gap(score) + crowding + PLY_COST);
            next.key = child.key.clone();
            next.is_ours = !self.is_ours;
            next.path.push(child.kept);
            successors.push(next);
        }
        successors
    }

    fn costlier(&self, cost: f32) -> Self {
        Self { cost: self.cost.saturating_add((1000.0 * cost) as u32), ..self.clone() }
    }
}
