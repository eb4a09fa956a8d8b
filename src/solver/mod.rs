//! Forced wins, proved: by fours alone (VCF), or by fours and threats of them (VCT).
//!
//! The searches run on the fast board and build a [`Proof`]. [`verify()`] checks its tree
//! with the plain rules, and shares nothing else with them.

mod attacks;
mod budget;
mod defences;
mod estimates;
mod first_moves;
mod frontier;
mod proof;
mod proof_tree;
mod table;
#[cfg(test)]
mod tests;
mod vcf;
mod vct;
mod verify;

use budget::{NodeBudget, Step, Stopped};
pub(crate) use first_moves::first_moves;
pub(crate) use proof::Proof;
pub(crate) use proof_tree::proof_tree;
use table::Table;
pub(crate) use verify::{Claim, Fault, Flaw, verify};

use crate::board::Position;
use crate::eval::{Evaluator, Kernels, Weights};
use crate::game::Game;
use crate::search::Limits;
use crate::types::{Bitboard, Key, Point};

/// The moves that the attacker may use in a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveMode {
    /// Fours.
    Vcf,
    /// Fours, and any move that would win by fours if the defender passed.
    Vct,
}

#[derive(Clone, Debug)]
pub(crate) enum Conclusion {
    Win(Proof),
    /// The search was complete, and there is no win of that kind.
    None,
    /// A limit was reached.
    Unknown,
}

impl Conclusion {
    pub(crate) fn is_win(&self) -> Option<bool> {
        match self {
            Self::Win(_) => Some(true),
            Self::None => Some(false),
            Self::Unknown => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub(crate) conclusion: Conclusion,
    /// How many moves were tried.
    pub(crate) nodes: u64,
}

/// Looks for a win for the side to move. `should_stop` is asked every thousand nodes or so, and is
/// told how many there have been.
pub(crate) fn solve(
    game: &Game,
    weights: &Weights,
    mode: SolveMode,
    limits: Limits,
    should_stop: &dyn Fn(u64) -> bool,
) -> Attempt {
    let mut solver = Solver::new(game, weights, limits, should_stop);
    let found = match mode {
        _ if game.outcome().is_some() => Ok(None),
        SolveMode::Vcf => solver.solve_vcf(),
        SolveMode::Vct => solver.solve_vct(),
    };
    let conclusion = match found {
        Ok(Some(proof)) => Conclusion::Win(proof),
        Ok(None) => Conclusion::None,
        Err(Stopped) => Conclusion::Unknown,
    };
    Attempt { conclusion, nodes: solver.budget.nodes() }
}

struct Solver<'a> {
    position: Position,
    /// Their policy and evaluation order the search, and never change a result.
    weights: &'a Weights,
    evaluator: Evaluator<'a>,
    /// The attacks of the present line, in no order and without the blocks of counters.
    plan: Key,
    /// The attack that last won after each plan. It mostly beats the other defences too.
    follow_ups: Table<Point>,
    budget: NodeBudget<'a>,
    /// For positions with no win by fours, how many fours were allowed.
    no_vcf: Table<u16>,
    /// One for each breadth.
    trees: [vct::Tree; 2],
}

impl<'a> Solver<'a> {
    fn new(
        game: &Game,
        weights: &'a Weights,
        limits: Limits,
        should_stop: &'a dyn Fn(u64) -> bool,
    ) -> Self {
        let position = game.position();
        Self {
            weights,
            evaluator: Evaluator::new(weights, Kernels::fastest(), &position),
            position,
            plan: Key::default(),
            follow_ups: Table::default(),
            budget: NodeBudget::new(&limits, should_stop),
            no_vcf: Table::default(),
            trees: Default::default(),
        }
    }

    /// Asks a question about the position after a move, or after a pass.
    fn after<T>(
        &mut self,
        turn: impl Into<Option<Point>>,
        ask: impl FnOnce(&mut Self) -> Step<T>,
    ) -> Step<T> {
        self.budget.spend()?;
        match turn.into() {
            Some(point) => self.position.make(point),
            None => self.position.pass(),
        }
        let answer = ask(self);
        self.position.unmake();
        answer
    }

    /// Those of some empty points that the side to move may play.
    fn legal(&self, points: Bitboard) -> Bitboard {
        let us = self.position.to_move();
        if self.position.rule().has_fouls(us) {
            points - points.iter().filter(|&point| self.position.is_forbidden(point, us)).collect()
        } else {
            points
        }
    }
}
