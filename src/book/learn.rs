//! Adding what searches and proofs have found.

use std::collections::BTreeSet;

use super::fault::Result;
use super::finding::{Finding, Origin};
use super::key::{Key, Stones};
use super::links::View;
use super::record::Record;
use super::store::Store;
use crate::game::Game;
use crate::search::{Analysis, Limits, Line};
use crate::types::{Bitboard, Point, Score};

impl Store {
    /// Adds the positions of a game up to its last, so that they can be walked from its start.
    pub(super) fn add_path(&self, game: &Game) -> Result<()> {
        let Some(mut stones) = Stones::of(&game.rewound(0)) else { return Ok(()) };
        for &played in game.moves() {
            if stones.count() > 0 {
                self.add(&stones.key(), &Record::default())?;
            }
            stones = stones.after(played);
        }
        self.add(&stones.key(), &Record::default()).map(drop)
    }

    /// Adds a search within these limits. Returns the positions whose views it may have changed.
    pub(super) fn learn_search(
        &self,
        game: &Game,
        limits: &Limits,
        analysis: &Analysis,
    ) -> Result<Vec<Key>> {
        // Near a move cap, scores are those of another game.
        let is_sound = analysis.is_scored() && analysis.depth() > 0 && limits.max_moves.is_none();
        let Some(stones) = Stones::of(game).filter(|_| is_sound) else { return Ok(Vec::new()) };
        self.add_path(game)?;
        let view = self.view(&stones)?;
        let depth = analysis.depth() as i16;
        let mut changed = BTreeSet::from([view.place.key.clone()]);

        // A line that repeats a person's mark is no finding, and must not outlive the mark.
        let is_searched = |line: &&Line| {
            let point = line.moves()[0];
            let worth = view.child(point).and_then(|child| child.record.worth());
            game.check(point).is_ok() && !worth.is_some_and(is_stated)
        };
        let lines: Vec<&Line> = analysis.lines().iter().filter(is_searched).collect();
        let finding_of = |line: &Line| Finding {
            best: Some(view.place.inward(line.moves()[0])),
            ..Finding::exact(line.evaluation().0, depth, Origin::Search)
        };
        for line in &lines {
            changed.extend(self.offer_to_child(&stones, line.moves(), finding_of(line))?);
        }

        let left_out = left_out(game, limits, &view);
        let best = lines.first().filter(|line| line.moves() == analysis.lines()[0].moves());
        let own = best.map(|line| finding_of(line));
        let own = own.filter(|own| left_out.is_empty() || own.score.is_win());
        let mut record = view.record.clone();
        if let Some(own) = own {
            record.offer(own);
        }
        // From now on the children speak for the position, so the best one must know all that it did.
        if let Some(found) = record.exact_finding().filter(|found| found.origin != Origin::Player)
            && let Some(point) = found.best.and_then(|best| view.place.outward(best))
        {
            changed.extend(self.offer_to_child(&stones, &[point], found)?);
        }
        let is_accounted_for =
            |point| view.child(point).is_some_and(|c| c.record.is_accounted_for());
        if let Some(last) = lines.last().filter(|_| left_out.iter().all(is_accounted_for)) {
            record.others = Some(others(&view.record, depth, last.evaluation().0));
        }
        self.update(&view.place.key, |stored| *stored = record)?;
        self.propagate(changed)
    }

    /// Gives the position after a line's first move what the parent's finding says of it. Returns
    /// its key if that was news.
    fn offer_to_child(
        &self,
        parent: &Stones,
        line: &[Point],
        finding: Finding,
    ) -> Result<Option<Key>> {
        let place = parent.after(line[0]).place();
        let best = line.get(1).map(|&reply| place.inward(reply));
        let finding = Finding { best, ..finding.seen_from_child() };
        let is_news = self.update(&place.key, |record| {
            let known = record.latest().filter(Finding::is_exact);
            if known.is_none_or(|known| finding.outranks(&known)) && record.offer(finding) {
                record.others = None;
            }
        })?;
        Ok(is_news.then_some(place.key))
    }

    /// Adds the main lines of proved wins, each of which ends in a five.
    pub(super) fn learn_proofs(&self, game: &Game, lines: &[Vec<Point>]) -> Result<()> {
        let Some(start) = Stones::of(game).filter(|_| !lines.is_empty()) else { return Ok(()) };
        self.add_path(game)?;
        let mut changed = BTreeSet::new();
        for line in lines {
            let mut stones = start.clone();
            let mut score = Score::win_in(line.len());
            for (played, &point) in line.iter().enumerate() {
                let place = stones.place();
                let proof = Finding::exact(score, (line.len() - played) as i16, Origin::Proof);
                let proof = Finding { best: Some(place.inward(point)), ..proof };
                self.update(&place.key, |record| _ = record.offer(proof))?;
                changed.insert(place.key);
                stones = stones.after(point);
                score = (-score).rebased(1);
            }
            let five = Finding::exact(score, 0, Origin::Proof);
            self.update(&stones.key(), |record| _ = record.offer(five))?;
        }
        self.propagate(changed).map(drop)
    }

    /// Notes that every legal move of a position has a score of its own.
    pub(super) fn learn_exhaustion(&self, key: &Key) -> Result<Vec<Key>> {
        self.update(key, |record| record.others = Some(Score::loss_in(0)))?;
        self.propagate(BTreeSet::from([key.clone()]))
    }
}

/// Whether a worth is a marked result, or follows from one.
pub(super) fn is_stated(worth: Finding) -> bool {
    worth == Finding::STATED_DRAW || worth.is_decided() && worth.plies_to_five().is_none()
}

/// The legal moves that the search could not choose, nor any mirror image of them.
fn left_out(game: &Game, limits: &Limits, view: &View) -> Bitboard {
    let legal: Bitboard = game.legal_points().into_iter().collect();
    let allowed = (legal & limits.only.unwrap_or(legal)) - limits.excluded;
    let searched: Bitboard = allowed.iter().map(|point| view.place.inward(point)).collect();
    legal.iter().filter(|&point| !searched.contains(view.place.inward(point))).collect()
}

/// The most that the moves below the `last` line are worth. A shallow search cannot raise that.
fn others(before: &Record, depth: i16, last: Score) -> Score {
    match before.exact_finding().filter(|found| found.depth > depth) {
        Some(deeper) => last.min(before.others.unwrap_or(deeper.score)),
        None => last,
    }
}
