//! From what the searches found to verdicts on the moves. Nothing here searches.

use std::cmp::Reverse;
use std::fmt;

use crate::formats::GameRecord;
use crate::game::Outcome;
use crate::search::{Evaluation, Line};
use crate::types::{Color, Point, Score};

/// How much of the chance to win a move gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Mark {
    pub(crate) const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    fn for_cost(cost: f64) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&mark| cost >= [0.10, 0.20, 0.35][mark as usize])
    }

    pub(crate) fn sign(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["inaccuracy", "mistake", "blunder"][*self as usize])
    }
}

/// The verdict on one move. Evaluations are the mover's, and count plies from before the move.
#[derive(Clone, Debug)]
pub(crate) struct MoveReview {
    /// Its place in the game, from 0.
    pub(crate) index: usize,
    pub(crate) color: Color,
    pub(crate) played: Option<Point>,
    pub(crate) evaluation: Evaluation,
    /// The best play after the move: its refutation, if it was bad.
    pub(crate) continuation: Vec<Point>,
    /// The best line, if it begins with another move.
    pub(crate) better: Option<Line>,
    /// Whether the solver proved that `better` wins.
    pub(crate) proved: bool,
    /// A stone of a given opening, for which nobody is blamed.
    pub(crate) is_opening: bool,
    pub(crate) lost_the_game: bool,
}

impl MoveReview {
    /// The worth of the position before the move.
    pub(crate) fn before(&self) -> Evaluation {
        self.better.as_ref().map_or(self.evaluation, Line::evaluation)
    }

    /// The chance to win that the player gave away, from 0 to 1.
    pub(crate) fn cost(&self) -> f64 {
        let cost = self.before().win_probability() - self.evaluation.win_probability();
        if self.is_opening { 0.0 } else { cost }
    }

    pub(crate) fn mark(&self) -> Option<Mark> {
        // Few points are left to lose in a lopsided game, yet these are the moves that settle it.
        let is_decisive = self.missed_win().is_some() || self.evaluation.loss_in().is_some();
        Mark::for_cost(self.cost() * if is_decisive { 3.0 } else { 1.0 })
    }

    /// The forced win that was there, if the move played is not seen to keep one.
    pub(crate) fn missed_win(&self) -> Option<&Line> {
        let is_missed = !self.is_opening && self.evaluation.win_in().is_none();
        self.better.as_ref().filter(|line| is_missed && line.evaluation().win_in().is_some())
    }

    pub(crate) fn is_marked(&self) -> bool {
        self.mark().is_some() || self.missed_win().is_some() || self.lost_the_game
    }

    /// Black's chance to win, given one of this move's evaluations.
    pub(crate) fn black_chance(&self, evaluation: Evaluation) -> f64 {
        [evaluation, Evaluation(-evaluation.0)][self.color].win_probability()
    }

    /// The position before this move, as the previous mover sees the best play from it.
    fn outlook(&self) -> Outlook {
        match (&self.better, self.played) {
            (Some(line), _) => Outlook { score: line.evaluation.0, line: line.moves.clone() },
            (None, Some(point)) => {
                let line = [&[point], self.continuation.as_slice()].concat();
                Outlook { score: self.evaluation.0, line }
            }
            (None, None) => Outlook { score: self.evaluation.0, line: Vec::new() },
        }
    }
}

/// The verdicts on a game's moves, in order.
#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub(crate) moves: Vec<MoveReview>,
}

impl Review {
    pub(crate) fn losing_move(&self) -> Option<&MoveReview> {
        self.moves.iter().find(|reviewed| reviewed.lost_the_game)
    }

    /// The positions after and before each marked move, for the gravest marks first.
    pub(super) fn doubts(&self) -> impl Iterator<Item = usize> + use<> {
        let mut marked: Vec<_> = self.moves.iter().filter(|m| m.is_marked()).collect();
        marked.sort_by_key(|m| Reverse((m.lost_the_game, m.missed_win().is_some(), m.mark())));
        marked.iter().flat_map(|m| [m.index + 1, m.index]).collect::<Vec<_>>().into_iter()
    }

    /// Blames the loser's last costly move or, after a slow decline, the costliest.
    fn blame(&mut self, loser: Color) {
        const NOTICEABLE: f64 = 0.02;
        let costly = self.moves.iter_mut().filter(|m| m.color == loser && m.cost() >= NOTICEABLE);
        let gravity =
            |m: &MoveReview| Mark::for_cost(m.cost()).map_or(m.cost(), |_| 1.0 + m.index as f64);
        if let Some(culprit) = costly.max_by(|a, b| gravity(a).total_cmp(&gravity(b))) {
            culprit.lost_the_game = true;
        }
    }
}

/// What was found in one position.
#[derive(Clone, Debug, Default)]
pub(super) struct Finding {
    /// The best of the moves that were not played.
    pub(super) best_other: Option<Line>,
    /// The main line of a win that the solver proved, which may begin with the move played.
    pub(super) proved: Option<Vec<Point>>,
}

/// A position's worth to the side to move, and the best play from it.
struct Outlook {
    score: Score,
    line: Vec<Point>,
}

pub(super) struct Findings<'a> {
    record: &'a GameRecord,
    /// Indexed by the number of moves played.
    pub(super) positions: Vec<Option<Finding>>,
}

impl<'a> Findings<'a> {
    pub(super) fn new(record: &'a GameRecord) -> Self {
        Self { record, positions: vec![None; record.game.moves().len() + 1] }
    }

    /// Judges the moves from the last one back, for as far as positions have been examined.
    pub(super) fn judge(&self) -> Review {
        let mut review = Review { moves: Vec::new() };
        let count = self.record.game.moves().len();
        let Some(last) = &self.positions[count] else { return review };
        let mut outlook = self.final_outlook(last);
        for index in (0..count).rev() {
            let Some(finding) = &self.positions[index] else { break };
            let reviewed = self.judge_move(index, finding, outlook);
            outlook = reviewed.outlook();
            review.moves.push(reviewed);
        }
        review.moves.reverse();
        if let Some(loser) = review.moves.last().and_then(|last| self.loser(last)) {
            review.blame(loser);
        }
        review
    }

    fn final_outlook(&self, finding: &Finding) -> Outlook {
        let game = &self.record.game;
        match (game.outcome(), self.alternative(game.moves().len(), finding)) {
            (Some(Outcome::Win(_)), _) => Outlook { score: Score::loss_in(0), line: Vec::new() },
            (None, Some(line)) => Outlook { score: line.evaluation.0, line: line.moves },
            _ => Outlook { score: Score::DRAW, line: Vec::new() },
        }
    }

    fn judge_move(&self, index: usize, finding: &Finding, next: Outlook) -> MoveReview {
        const LONGEST_GUESS: usize = 11;
        let Outlook { score, line: mut continuation } = next;
        let mut score = (-score).rebased(-1);
        let is_shown_to_win = score == Score::win_in(continuation.len() + 1);
        if let Some(proof) = self.followed_proof(index).filter(|_| !is_shown_to_win) {
            (score, continuation) = (Score::win_in(proof.len()), proof[1..].to_vec());
        }
        if let Some(loss) = self.proved_loss(index).filter(|_| !score.is_loss()) {
            (score, continuation) = (loss, Vec::new());
        }
        if !score.is_decided() {
            continuation.truncate(LONGEST_GUESS);
        }
        let better = self.alternative(index, finding).filter(|line| line.evaluation.0 > score);
        MoveReview {
            index,
            color: self.record.mover(index),
            played: self.record.game.moves()[index],
            evaluation: Evaluation(score),
            continuation,
            proved: better.is_some()
                && finding.proved.is_some()
                && self.followed_proof(index).is_none(),
            better,
            is_opening: index < self.record.opening_length(),
            lost_the_game: false,
        }
    }

    /// The best line that does not begin with the move played.
    fn alternative(&self, index: usize, finding: &Finding) -> Option<Line> {
        let line =
            |moves: &[Point], score| Line { moves: moves.into(), evaluation: Evaluation(score) };
        if let (Some(proof), None) = (&finding.proved, self.followed_proof(index)) {
            return Some(line(proof, Score::win_in(proof.len())));
        }
        let best = finding.best_other.as_ref()?;
        Some(match self.proved_loss(index) {
            Some(loss) if !best.evaluation.0.is_loss() => line(&best.moves[..1], loss),
            _ => best.clone(),
        })
    }

    /// The line of a proved win that the move at `index` begins.
    fn followed_proof(&self, index: usize) -> Option<&[Point]> {
        let proof = self.positions[index].as_ref()?.proved.as_deref()?;
        (self.record.game.moves().get(index) == Some(&proof.first().copied())).then_some(proof)
    }

    /// After a proved winning move no defence holds, whatever the search makes of it.
    fn proved_loss(&self, index: usize) -> Option<Score> {
        self.followed_proof(index.checked_sub(1)?).map(|proof| Score::loss_in(proof.len() - 1))
    }

    /// Who lost on the board, which is nobody after a draw or a forfeit in a fair position.
    fn loser(&self, last: &MoveReview) -> Option<Color> {
        const HOPELESS: f64 = 0.1;
        let score = last.evaluation.0;
        let (behind, score) =
            if score > Score::DRAW { (!last.color, -score) } else { (last.color, score) };
        let is_lost = match self.record.result {
            Some(result) => {
                result == Outcome::Win(!behind) && Evaluation(score).win_probability() < HOPELESS
            }
            None => score.is_loss(),
        };
        is_lost.then_some(behind)
    }
}

#[cfg(test)]
mod tests;
