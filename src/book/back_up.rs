//! Minimax over the book: a position is worth what its best move is.

use std::collections::BTreeSet;

use super::fault::Result;
use super::finding::{Bound, Finding, Origin};
use super::key::Key;
use super::links::{View, Watch, check};
use super::record::{Record, tag};
use super::store::Store;
use super::walker::Walker;

impl View {
    /// What each scored move is worth to the mover, by the `worth` of the position after it.
    ///
    /// A move that is known less deeply than this position cannot be better than the position.
    pub(super) fn scored_moves(
        &self,
        worth: fn(&Record) -> Option<Finding>,
    ) -> impl Iterator<Item = Finding> {
        let own = self.record.exact_finding();
        let allowed = self.children.iter().filter(|child| child.record.tag != Some(tag::AVOID));
        allowed.filter_map(move |child| {
            let mut finding = worth(&child.record)?.seen_from_parent(child.kept);
            let is_shallower = |own: &Finding| finding.depth < own.depth && !own.is_decided();
            if let Some(own) = own.filter(is_shallower).filter(|_| !finding.is_decided()) {
                finding.score = finding.score.min(own.score);
            }
            Some(finding)
        })
    }

    pub(super) fn best_move(&self, worth: fn(&Record) -> Option<Finding>) -> Option<Finding> {
        self.scored_moves(worth).max_by_key(|finding| (finding.score, finding.depth))
    }

    /// The position's worth by its children, if that says more than its own finding.
    ///
    /// Where no search has weighed the other moves, the book's own may all be poor. Their best is
    /// then only a lower bound, which is given if `assumes` that they are the ones that matter.
    fn backed_up(&self, assumes: bool) -> Option<Finding> {
        let own = self.record.exact_finding();
        if own.is_some_and(|own| own.origin == Origin::Player || own.is_decided()) {
            return None;
        }
        let best = self.best_move(Record::exact_worth);
        if let Some(win) = best.filter(|best| best.score.is_win()) {
            let origin = if win.origin == Origin::Proof { Origin::Proof } else { Origin::Search };
            return Some(Finding { bound: Bound::Exact, origin, ..win });
        }
        let (best, bound) = match self.record.others {
            Some(others) if best?.score < others => {
                (Finding { score: others, best: None, ..best? }, Bound::Exact)
            }
            Some(_) => (best?, Bound::Exact),
            None if assumes => (
                self.best_move(Record::worth).filter(|best| !best.score.is_loss())?,
                Bound::AtLeast,
            ),
            None => return None,
        };
        let depth = own.map_or(best.depth, |own| own.depth.max(best.depth));
        let is_founded = |own: Finding| best.depth >= own.depth || self.has_followed_up(own);
        own.is_none_or(is_founded).then_some(Finding {
            bound,
            depth,
            origin: Origin::Search,
            ..best
        })
    }

    /// Whether a finding's best move is known at least as deeply, which leaves it nothing to add.
    fn has_followed_up(&self, own: Finding) -> bool {
        self.scored_moves(Record::exact_worth).any(|finding| {
            finding.best == own.best && (finding.depth >= own.depth || finding.is_decided())
        })
    }
}

impl Store {
    /// Returns whether the position's worth has changed.
    fn back_up_one(&self, view: &View, assumes: bool) -> Result<bool> {
        let has_assumed = view.record.backed_up.is_some_and(|old| old.bound == Bound::AtLeast);
        let backed_up = view.backed_up(assumes || has_assumed);
        if backed_up == view.record.backed_up {
            return Ok(false);
        }
        self.update(&view.place.key, |record| record.backed_up = backed_up)
    }

    /// Carries news of these positions to all that lead to them. Returns those that it looked at.
    pub(super) fn propagate(&self, changed: BTreeSet<Key>) -> Result<Vec<Key>> {
        let mut pending = changed.clone();
        let mut visited = Vec::new();
        while let Some(key) = pending.pop_last() {
            if self.back_up_one(&self.view_at(&key)?, false)? || changed.contains(&key) {
                pending.extend(self.parents(&key)?);
            }
            visited.push(key);
        }
        Ok(visited)
    }

    /// Backs up all that can be reached from a position. Returns how many scores have changed.
    pub(super) fn back_up(&self, start: Key, watch: Watch) -> Result<u64> {
        let mut walker = Walker::new(self);
        let keys = walker.reach(start, watch)?;
        let mut changed = 0;
        for (done, key) in (keys.len() as u64..).zip(keys.iter().rev()) {
            changed += u64::from(self.back_up_one(&walker.view_at(key)?, true)?);
            check(watch, done)?;
        }
        Ok(changed)
    }
}
