//! Finding a few moves that leave the game level.
//!
//! Candidates are drawn at random and judged by short searches. The nearer one comes to the target,
//! the sooner it is searched again at twice the length, so there is an answer at any time.

use rand::{RngExt, SeedableRng};

use super::allowance::Allowance;
use super::{Engine, Monitor, Progress};
use crate::game::Game;
use crate::search::{Analysis, Evaluation, Limits, Line};
use crate::types::{Bitboard, Error, Point, Random};

/// The nodes of a candidate's first search.
const FIRST_LOOK: u64 = 256;
/// A candidate that misses the target by this much gets a quarter of the nodes of one that hits it.
const NEAR_MISS: f64 = 40.0;
/// How much wider a miss is forgiven for each doubling of the search that measured it.
const TRUST_PER_DOUBLING: i64 = 20;
const MAX_DRAWS: u32 = 2000;

/// What [`Engine::balance`] looks for.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Balance {
    stones: usize,
    target: i32,
    seed: u64,
}

impl Balance {
    /// This many moves, for each side in turn, after which the game is level.
    pub fn new(stones: usize) -> Self {
        Self { stones, target: 0, seed: 0 }
    }

    /// Aims to leave these [points](Evaluation::points) to the side that makes the first move.
    pub fn target(self, target: i32) -> Self {
        Self { target, ..self }
    }

    /// Draws other candidates.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }
}

impl Engine {
    /// Finds moves that leave the game level. The one line of the result has just those moves.
    pub fn balance(
        &mut self,
        game: &Game,
        balance: Balance,
        limits: &Limits,
        monitor: &mut Monitor,
    ) -> Result<Analysis, Error> {
        if balance.stones == 0 {
            return Err(Error::Refused("balancing takes at least one stone".to_owned()));
        }
        let mut allowance = Allowance::new(limits);
        let mut shortlist = Shortlist::new(balance, limits.excluded);
        let stop = monitor.stop_handle();
        let is_over = |allowance: &Allowance| stop.is_stopped() || allowance.is_spent();
        let mut most_doublings = 0;
        while !shortlist.is_exhausted() && (shortlist.candidates.is_empty() || !is_over(&allowance))
        {
            let Some(mut candidate) = shortlist.next(self, game)? else { continue };
            let position = candidate.after(game)?;
            let nodes = FIRST_LOOK << candidate.doublings;
            let limits = allowance.limits(nodes.min(allowance.nodes_left()));
            let look = self.run(&position, &limits, &mut monitor.muted())?;
            allowance.spent += look.nodes();
            // A search that was cut short says less than the one before it.
            if !is_over(&allowance) || candidate.doublings == 0 {
                candidate.record(&look, nodes, balance.target);
            }
            let doublings = candidate.doublings;
            shortlist.candidates.push(candidate);
            if doublings > most_doublings {
                most_doublings = doublings;
                monitor.report(Progress::Search(&shortlist.best()?.report(&allowance)));
            }
        }
        Ok(shortlist.best()?.report(&allowance))
    }
}

struct Candidate {
    line: Line,
    depth: u32,
    /// How far its score is from the target.
    miss: i64,
    /// How many searches it has had.
    doublings: u32,
    /// Whether a longer search would say no more.
    settled: bool,
}

impl Candidate {
    fn new(moves: Vec<Point>) -> Self {
        let line = Line { moves, evaluation: Evaluation(Default::default()) };
        Self { line, depth: 0, miss: 0, doublings: 0, settled: false }
    }

    fn after(&self, game: &Game) -> Result<Game, Error> {
        let mut game = game.clone();
        self.line.moves.iter().try_for_each(|&point| game.place(point))?;
        Ok(game)
    }

    fn record(&mut self, look: &Analysis, nodes_allowed: u64, target: i32) {
        let plies = self.line.moves.len();
        let score = look.evaluation().0.rebased(-(plies as i32));
        self.line.evaluation = Evaluation(if plies.is_multiple_of(2) { score } else { -score });
        self.miss = self.line.evaluation.points().abs_diff(target).into();
        self.depth = look.depth();
        self.doublings += 1;
        self.settled = score.is_decided() || look.nodes() < nodes_allowed / 2;
    }

    fn report(&self, allowance: &Allowance) -> Analysis {
        Analysis {
            is_scored: true,
            lines: vec![self.line.clone()],
            lost_moves: Vec::new(),
            depth: self.depth,
            nodes: allowance.spent,
            elapsed: allowance.elapsed(),
        }
    }

    /// The cheapest candidate is searched next. The `n`th draw of a new one costs `n`.
    fn cost(&self) -> f64 {
        f64::from(self.doublings).exp2() * (1.0 + self.miss as f64 / NEAR_MISS).powi(2)
    }
}

/// The candidates so far, and the source of more.
struct Shortlist {
    candidates: Vec<Candidate>,
    stones: usize,
    /// Points that no candidate may use.
    excluded: Bitboard,
    random: Random,
    draws: u32,
}

impl Shortlist {
    fn new(balance: Balance, excluded: Bitboard) -> Self {
        let random = Random::seed_from_u64(balance.seed);
        Self { candidates: Vec::new(), stones: balance.stones, excluded, random, draws: 0 }
    }

    fn best(&self) -> Result<&Candidate, Error> {
        let doubt = |c: &&Candidate| c.miss - TRUST_PER_DOUBLING * i64::from(c.doublings);
        self.candidates.iter().min_by_key(doubt).ok_or(Error::NoMove)
    }

    fn is_exhausted(&self) -> bool {
        self.draws == MAX_DRAWS && self.best().map_or(true, |best| best.settled)
    }

    /// Takes out the candidate to search next, or draws a new one, which may come to nothing.
    fn next(&mut self, engine: &Engine, game: &Game) -> Result<Option<Candidate>, Error> {
        let open = self.candidates.iter().enumerate().filter(|(_, c)| !c.settled);
        let cheapest = open.map(|(index, c)| (index, c.cost())).min_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((index, cost)) = cheapest
            && (cost <= self.draws.into() || self.draws == MAX_DRAWS)
        {
            return Ok(Some(self.candidates.swap_remove(index)));
        }
        self.draws += 1;
        let drawn = draw(engine, game, self.stones, self.excluded, &mut self.random)?;
        let is_new = |moves: &Vec<_>| self.candidates.iter().all(|c| c.line.moves != *moves);
        Ok(drawn.filter(is_new).map(Candidate::new))
    }
}

/// Legal moves that do not end the game. Strong ones are likelier, but it can take a poor move to
/// give away a lead, so every order of magnitude of rank gets an equal chance.
pub(super) fn draw(
    engine: &Engine,
    game: &Game,
    stones: usize,
    excluded: Bitboard,
    random: &mut Random,
) -> Result<Option<Vec<Point>>, Error> {
    let mut game = game.clone();
    let mut moves = Vec::new();
    for _ in 0..stones {
        let mut ranked = engine.maps(&game)?;
        ranked.retain(|value| !excluded.contains(value.point));
        let rank = libm::pow(ranked.len() as f64 + 1.0, random.random()) as usize - 1;
        match ranked.get(rank) {
            Some(value) if game.play(value.point).is_ok() && game.outcome().is_none() => {
                moves.push(value.point);
            }
            _ => return Ok(None),
        }
    }
    Ok(Some(moves))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Options;
    use crate::types::{Rule, Size, StopHandle};

    fn balance(target: i32, limits: &Limits, stop: &StopHandle) -> Analysis {
        let mut engine = Engine::new(Options::new()).unwrap();
        let game = Game::empty(Rule::Standard, Size::STANDARD);
        let balance = Balance { stones: 3, target, seed: 1 };
        engine.balance(&game, balance, limits, &mut Monitor::new().stopped_by(stop)).unwrap()
    }

    #[test]
    fn a_second_opinion_agrees_with_the_target() {
        let limits = Limits::new().nodes(40_000).analysing();
        let [behind, level, ahead] = [-300, 0, 300].map(|target| {
            let opening = balance(target, &limits, &StopHandle::new());
            let game = Game::from_moves(Rule::Standard, Size::STANDARD, opening.lines[0].moves());
            let second = Engine::new(Options::new()).unwrap().search(&game.unwrap(), &limits);
            -second.unwrap().evaluation().points()
        });
        assert!(behind < level && level < ahead && level.abs() < 200, "{behind} {level} {ahead}");
    }

    #[test]
    fn has_an_answer_however_soon_it_is_stopped() {
        let stop = StopHandle::new();
        stop.stop();
        assert_eq!(balance(0, &Limits::new(), &stop).lines[0].moves.len(), 3);
    }

    #[test]
    fn a_depth_limit_alone_ends_it() {
        assert_eq!(balance(0, &Limits::new().depth(1), &StopHandle::new()).depth, 1);
    }
}
