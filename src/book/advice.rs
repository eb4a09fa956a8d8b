//! What the book tells the engine: a move to play, or scores for a search to start from.

use std::cmp::Reverse;

use super::fault::Result;
use super::finding::Finding;
use super::key::Stones;
use super::learn::is_stated;
use super::links::{Child, View};
use super::record::{Record, tag};
use super::store::Store;
use crate::board::Position;
use crate::game::Game;
use crate::search::{Analysis, Evaluation, Known, Limits, Line};
use crate::types::{Bitboard, Point, Score};

/// A move is still played if an unknown one may be better by this much.
const TOLERANCE: i32 = 20;
/// How many of the best moves have their replies looked up too. Each costs a lookup for each point.
const FOLLOWED: usize = 6;
const LONGEST_LINE: usize = 24;

impl Store {
    /// The move to play without a search, if the book has a win, a move that the player prefers, or
    /// one that a search has found as good as any.
    pub(super) fn choice(&self, game: &Game, limits: &Limits) -> Result<Option<Analysis>> {
        let Some(stones) = Stones::of(game) else { return Ok(None) };
        // A win that the book lacks may be on the board.
        if game.position().evident_win().is_some() {
            return Ok(None);
        }
        let mut view = self.view(&stones)?;
        let allowed = allowed(game, limits, &view);
        view.children.retain(|child| allowed.contains(child.point));

        let own = view.record.exact_finding().map(|own| own.score);
        let is_sound = |best: &Finding| {
            let bar = view.record.others.or(own).filter(|_| !best.score.is_loss());
            best.score.is_win() || bar.is_some_and(|bar| best.score + TOLERANCE >= bar)
        };
        let preferred = view.children.iter().find(|child| is_preferred(child));
        let best =
            view.best_move(Record::exact_worth).filter(|b| preferred.is_some() || is_sound(b));
        let by_score = view.children.iter().find(|c| best.is_some_and(|b| b.best == Some(c.kept)));
        let Some(child) = by_score.or(preferred) else { return Ok(None) };

        let moves = [vec![child.point], self.best_line(stones.after(child.point))?].concat();
        let score = best.map_or(Score::DRAW, |best| best.usable_score());
        Ok(Some(Analysis {
            lines: vec![Line { moves, evaluation: Evaluation(score) }],
            lost_moves: Vec::new(),
            is_scored: best.is_some(),
            depth: best.map_or(0, |best| best.depth.max(0) as u32),
            nodes: 0,
            elapsed: std::time::Duration::ZERO,
        }))
    }

    /// These limits with the player's marks obeyed, and with what is known of the next two plies.
    pub(super) fn steer(&self, game: &Game, limits: &Limits) -> Result<Limits> {
        let mut limits = limits.clone();
        let Some(stones) = Stones::of(game) else { return Ok(limits) };
        let view = self.view(&stones)?;
        if limits.only.is_none() && view.children.iter().any(|child| child.record.tag.is_some()) {
            let allowed = allowed(game, &limits, &view);
            if !allowed.is_empty() {
                let legal: Bitboard = game.legal_points().into_iter().collect();
                limits.excluded = limits.excluded | (legal - allowed);
            }
        }

        let mut position = game.position();
        self.gather(&stones, &view, &position, &mut limits.known)?;
        let mut followed: Vec<_> = view.scored_moves(Record::exact_worth).collect();
        followed.sort_by_key(|finding| Reverse(finding.score));
        let followed = followed.iter().filter_map(|finding| view.place.outward(finding.best?));
        for point in followed.take(FOLLOWED) {
            let next = stones.after(point);
            let mut view = self.view(&next)?;
            // Below the root, a marked result would come back as if the search had found it.
            view.children.retain(|child| !child.record.worth().is_some_and(is_stated));
            position.make(point);
            self.gather(&next, &view, &position, &mut limits.known)?;
            position.unmake();
        }
        Ok(limits)
    }

    /// Adds what is known of each position one move on.
    fn gather(
        &self,
        stones: &Stones,
        view: &View,
        position: &Position,
        known: &mut Vec<Known>,
    ) -> Result<()> {
        for point in stones.empty_points() {
            if let Some(worth) = view.child(point).and_then(|child| child.record.exact_worth()) {
                known.push(Known {
                    key: position.key_after(point),
                    score: worth.usable_score(),
                    depth: if worth.is_decided() { u16::MAX } else { worth.depth.max(0) as u16 },
                    line: self.best_line(stones.after(point))?,
                });
            }
        }
        Ok(())
    }

    /// The best move of each position in turn, for as long as the book has one.
    pub(super) fn best_line(&self, mut stones: Stones) -> Result<Vec<Point>> {
        let mut line = Vec::new();
        while line.len() < LONGEST_LINE {
            let place = stones.place();
            let best = self.get(&place.key)?.and_then(|record| record.latest()?.best);
            let point = best.and_then(|best| place.outward(best));
            let Some(point) = point.filter(|&point| stones.is_empty_at(point)) else { break };
            line.push(point);
            stones = stones.after(point);
        }
        Ok(line)
    }
}

fn is_preferred(child: &Child) -> bool {
    child.record.tag == Some(tag::PREFER)
}

/// The legal moves within the limits that the player's marks leave.
fn allowed(game: &Game, limits: &Limits, view: &View) -> Bitboard {
    let legal: Bitboard = game.legal_points().into_iter().collect();
    let within = (legal & limits.only.unwrap_or(legal)) - limits.excluded;
    let tagged = |tag| -> Bitboard {
        within
            .iter()
            .filter(|&p| view.child(p).is_some_and(|c| c.record.tag == Some(tag)))
            .collect()
    };
    let preferred = tagged(tag::PREFER);
    if preferred.is_empty() { within - tagged(tag::AVOID) } else { preferred }
}
