//! A position as the book shows it.

use std::cmp::Reverse;

use super::fault::Result;
use super::finding::{Finding, Origin};
use super::key::Stones;
use super::links::View;
use super::record::{Record, Tally};
use super::store::Store;
use crate::game::{Game, Outcome};
use crate::search::Evaluation;
use crate::types::{Color, Point};

/// What a [`Book`](crate::Book) has on a position and its moves.
#[derive(Clone, Debug)]
pub struct BookEntry {
    pub(crate) game: Game,
    pub(crate) is_stored: bool,
    pub(crate) record: Record,
    pub(crate) line: Vec<Point>,
    pub(crate) moves: Vec<BookMove>,
}

/// A move that leads to a position of the book, or a point that has a label.
#[derive(Clone, Debug)]
pub struct BookMove {
    /// The move and its mirror images.
    pub(crate) points: Vec<Point>,
    mover: Color,
    /// Of the position after it.
    pub(crate) record: Option<Record>,
    label: String,
    tally: Tally,
}

impl BookEntry {
    /// The position's worth to the side to move, if it has a score.
    pub fn evaluation(&self) -> Option<Evaluation> {
        self.record.worth().map(|worth| Evaluation(worth.usable_score()))
    }

    /// The depth behind that score, counted along the best line.
    pub fn depth(&self) -> u32 {
        depth(&self.record)
    }

    /// The result with best play, if it has been found or marked.
    pub fn outcome(&self) -> Option<Outcome> {
        outcome(&self.record, self.game.to_move())
    }

    /// Whether the solver has proved that result against every defence.
    pub fn is_proved(&self) -> bool {
        is_proved(&self.record)
    }

    /// The best move and the play that follows it, as far as the book has them.
    pub fn best_line(&self) -> &[Point] {
        &self.line
    }

    /// The player's comment; empty if there is none.
    pub fn comment(&self) -> &str {
        &self.record.comment
    }

    /// The moves: those with scores best first, then the most played. Of moves that are mirror
    /// images of each other, one stands for all.
    pub fn moves(&self) -> &[BookMove] {
        &self.moves
    }
}

impl BookMove {
    /// Where it is played.
    pub fn point(&self) -> Point {
        self.points[0]
    }

    /// The other points that lead to the same position, where the one before is symmetric.
    pub fn mirror_images(&self) -> &[Point] {
        &self.points[1..]
    }

    /// Its worth to the side that plays it, if it has a score.
    pub fn evaluation(&self) -> Option<Evaluation> {
        self.worth().map(|worth| Evaluation(worth.usable_score()))
    }

    /// The depth behind that score, this move included.
    pub fn depth(&self) -> u32 {
        self.record.as_ref().map(depth).filter(|&depth| depth > 0).map_or(0, |depth| depth + 1)
    }

    /// The result with best play, if it has been found or marked.
    pub fn outcome(&self) -> Option<Outcome> {
        outcome(self.record.as_ref()?, !self.mover)
    }

    /// Whether the solver has proved that result against every defence.
    pub fn is_proved(&self) -> bool {
        self.record.as_ref().is_some_and(is_proved)
    }

    /// The player's mark: `w` if the move wins, `l` if it loses, `d` if it draws, `!` to play it
    /// and `x` to avoid it. Other characters have no effect.
    pub fn mark(&self) -> Option<char> {
        self.record.as_ref()?.tag.map(char::from)
    }

    /// The label on its point; empty if there is none.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The comment on the position after it; empty if there is none.
    pub fn comment(&self) -> &str {
        self.record.as_ref().map_or("", |record| &record.comment)
    }

    /// In how many imported games it was played here.
    pub fn games(&self) -> u64 {
        self.tally.iter().copied().map(u64::from).sum()
    }

    /// How many of those games its player won, drew and lost. The rest have no result.
    pub fn results(&self) -> [u32; 3] {
        let [won, drawn, lost, _] = self.tally;
        [won, drawn, lost]
    }

    fn worth(&self) -> Option<Finding> {
        Some(self.record.as_ref()?.worth()?.seen_from_parent(self.point()))
    }
}

fn depth(record: &Record) -> u32 {
    let searched = record.worth().filter(|worth| *worth != Finding::STATED_DRAW);
    searched.map_or(0, |worth| worth.depth.max(0) as u32)
}

fn outcome(record: &Record, to_move: Color) -> Option<Outcome> {
    match record.worth()? {
        Finding::STATED_DRAW => Some(Outcome::Draw),
        worth if !worth.is_decided() => None,
        worth => Some(Outcome::Win(if worth.score.is_win() { to_move } else { !to_move })),
    }
}

fn is_proved(record: &Record) -> bool {
    record.worth().is_some_and(|worth| worth.origin == Origin::Proof)
}

impl Store {
    pub(super) fn entry(&self, game: &Game, stones: Stones) -> Result<BookEntry> {
        let record = self.get(&stones.key())?;
        Ok(BookEntry {
            game: game.clone(),
            is_stored: record.is_some(),
            record: record.unwrap_or_default(),
            moves: self.view(&stones)?.moves(&stones),
            line: self.best_line(stones)?,
        })
    }
}

impl View {
    /// In the order of [`BookEntry::moves`].
    pub(super) fn moves(&self, stones: &Stones) -> Vec<BookMove> {
        let mut moves: Vec<(Point, BookMove)> = Vec::new();
        for point in stones.empty_points() {
            let kept = self.place.inward(point);
            if let Some((_, twin)) = moves.iter_mut().find(|(known, _)| *known == kept) {
                twin.points.push(point);
                continue;
            }
            let record = self.child(point).map(|child| child.record.clone());
            let label = self.record.labels.get(&kept).cloned().unwrap_or_default();
            let tally = self.record.played.get(&kept).copied().unwrap_or_default();
            if record.is_some() || !label.is_empty() {
                let points = vec![point];
                moves
                    .push((kept, BookMove { points, mover: stones.to_move, record, label, tally }));
            }
        }
        let mut moves: Vec<_> = moves.into_iter().map(|(_, known)| known).collect();
        moves.sort_by_key(|m| Reverse((m.worth().map(|worth| worth.score), m.games())));
        moves
    }
}
