//! Game review: what each move cost, which one lost the game, and which wins were missed.
//!
//! The game is walked backwards. The worth of a move is then already known from the position that
//! it led to, so each search need only find the best of the moves that were *not* played.

mod judge;

use std::time::Duration;

use judge::{Finding, Findings};
pub(crate) use judge::{Mark, MoveReview, Review};

use crate::engine::Engine;
use crate::formats::GameRecord;
use crate::game::Game;
use crate::search::{Limits, Line, StopHandle};
use crate::solver::{self, Mode, Verdict};
use crate::types::{Error, Point};

/// What a review may spend on a move, on average.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Effort {
    Time(Duration),
    /// On one thread, such a review repeats exactly.
    Nodes(u64),
}

impl Effort {
    pub(crate) const DEFAULT: Self = Self::Time(Duration::from_millis(200));

    fn percent(self, percent: u32) -> Self {
        match self {
            Self::Time(time) => Self::Time((time / 100).saturating_mul(percent)),
            Self::Nodes(nodes) => Self::Nodes(nodes.saturating_mul(percent.into()) / 100 + 1),
        }
    }

    fn limits(self) -> Limits {
        match self {
            Self::Time(time) => Limits::new().move_time(time).analysing(),
            Self::Nodes(nodes) => Limits::new().nodes(nodes).analysing(),
        }
    }
}

/// The per cent of a move's effort that every position gets, and that a second look gets.
const FIRST_LOOK: u32 = 60;
const SECOND_LOOK: u32 = 240;
/// The per cent of a look that goes to the solver.
const SOLVER_SHARE: u32 = 25;

/// How many times a review of this game calls `step`, at most.
pub(crate) fn steps(record: &GameRecord) -> usize {
    record.game.moves().len() + 1 + second_looks(record)
}

/// As many as the first looks leave time for.
fn second_looks(record: &GameRecord) -> usize {
    (record.game.moves().len() * (100 - FIRST_LOOK) as usize / SECOND_LOOK as usize).max(2)
}

/// Reviews a game. If it is stopped, the review covers the last moves only.
pub(crate) fn review(
    engine: &mut Engine,
    record: &GameRecord,
    effort: Effort,
    stop: &StopHandle,
    step: &mut dyn FnMut(),
) -> Result<Review, Error> {
    engine.clear();
    let mut examiner = Examiner { engine, record, stop };
    let mut findings = Findings::new(record);
    for index in (0..=record.game.moves().len()).rev() {
        let Some(found) = examiner.examine(index, effort.percent(FIRST_LOOK))? else { break };
        findings.positions[index] = Some(found);
        step();
    }
    // A mark accuses a player, so the positions on both sides of it are searched again, longer.
    let mut doubted = Vec::new();
    while doubted.len() < second_looks(record)
        && let Some(index) = findings.judge().doubts().find(|index| !doubted.contains(index))
        && let Some(found) = examiner.examine(index, effort.percent(SECOND_LOOK))?
    {
        findings.positions[index] = Some(found);
        doubted.push(index);
        step();
    }
    let mut review = findings.judge();
    review.moves.iter_mut().filter(|m| m.is_marked()).for_each(|m| examiner.finish_lines(m));
    Ok(review)
}

struct Examiner<'a> {
    engine: &'a mut Engine,
    record: &'a GameRecord,
    stop: &'a StopHandle,
}

impl Examiner<'_> {
    /// What else could have been played after `index` moves; nothing if the search was stopped.
    fn examine(&mut self, index: usize, effort: Effort) -> Result<Option<Finding>, Error> {
        let game = self.position(index);
        if game.outcome().is_some() {
            return Ok(Some(Finding::default()));
        }
        let played = self.record.game.moves().get(index).copied().flatten();
        let limits = effort.percent(100 - SOLVER_SHARE).limits().excluding(played);
        let best_other = match self.engine.search_with(&game, &limits, self.stop, &mut |_| {}) {
            Ok(mut analysis) => Some(analysis.lines.swap_remove(0)),
            Err(Error::NoMove) => None,
            Err(error) => return Err(error),
        };
        let proved = self.prove(&game, effort.percent(SOLVER_SHARE));
        Ok((!self.stop.is_stopped()).then_some(Finding { best_other, proved }))
    }

    fn prove(&self, game: &Game, effort: Effort) -> Option<Vec<Point>> {
        let Limits { move_time: time, nodes, .. } = effort.limits();
        let limits = solver::Limits { time, nodes };
        let weights = self.engine.weights(game.rule()).ok()?;
        match solver::solve(game, weights, Mode::Vct, limits, &|_| self.stop.is_stopped()).verdict {
            Verdict::Win(proof) => Some(proof.main_line(game)),
            Verdict::None | Verdict::Unknown => None,
        }
    }

    fn finish_lines(&mut self, reviewed: &mut MoveReview) {
        let before = self.position(reviewed.index);
        reviewed.better = reviewed.better.take().map(|line| play_out(self.engine, &before, line));
        if let Some(point) = reviewed.played {
            let moves = [&[point], reviewed.continuation.as_slice()].concat();
            let line = Line { moves, evaluation: reviewed.evaluation };
            reviewed.continuation = play_out(self.engine, &before, line).moves.split_off(1);
        }
    }

    fn position(&self, moves: usize) -> Game {
        let mut game = self.record.game.clone();
        while game.moves().len() > moves {
            game.undo();
        }
        game
    }
}

/// Continues a line that wins or loses by force up to its five, of which a search may stop short.
pub(crate) fn play_out(engine: &mut Engine, game: &Game, mut line: Line) -> Line {
    const NODES: u64 = 10_000;
    let Some(plies) = line.evaluation.0.plies_to_five() else { return line };
    let mut game = game.clone();
    let mut is_legal = line.moves.iter().all(|&point| game.play(point).is_ok());
    while is_legal && game.outcome().is_none() && line.moves.len() < plies {
        let analysis = engine.search(&game, &Effort::Nodes(NODES).limits());
        let next = analysis.ok().filter(|next| next.evaluation().0.is_decided());
        let Some(point) = next.map(|next| next.best_move()) else { break };
        is_legal = game.play(point).is_ok();
        line.moves.extend(is_legal.then_some(point));
    }
    line
}
