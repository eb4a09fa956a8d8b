//! Every first move that wins, for composers who need a problem to have just one.

use super::attacks::Breadth;
use super::frontier::Numbers;
use super::proof::Replies;
use super::vcf::Scope;
use super::{Attempt, Conclusion, Limits, Proof, SolveMode, Solver, Step};
use crate::board::Threat;
use crate::eval::Weights;
use crate::game::Game;
use crate::types::Point;

/// The legal moves that win, and those that still may. All others have been shown not to.
#[derive(Clone, Debug, Default)]
pub(crate) struct FirstMoves {
    /// The shortest proof first.
    pub(crate) wins: Vec<Proof>,
    pub(crate) undecided: Vec<Point>,
    nodes: u64,
}

impl FirstMoves {
    pub(crate) fn attempt(&self) -> Attempt {
        let conclusion = match self.wins.first() {
            Some(proof) => Conclusion::Win(proof.clone()),
            None if self.undecided.is_empty() => Conclusion::None,
            None => Conclusion::Unknown,
        };
        Attempt { conclusion, nodes: self.nodes }
    }
}

/// Like [`solve`](super::solve), but goes on until each legal move is decided.
pub(crate) fn first_moves(
    game: &Game,
    weights: &Weights,
    mode: SolveMode,
    limits: Limits,
    should_stop: &dyn Fn(u64) -> bool,
) -> FirstMoves {
    let only = limits.only;
    let mut solver = Solver::new(game, weights, limits, should_stop);
    let mut moves = FirstMoves::default();
    if game.outcome().is_none() {
        let empty = *solver.position.empty_points();
        moves.undecided.extend(solver.legal(empty & only.unwrap_or(empty)).iter());
    }
    // The moves take turns, so that a hard one does not keep the others waiting.
    let mut turn_nodes = 1_000_u64;
    while !moves.undecided.is_empty() && solver.give_turns(&mut moves, mode, turn_nodes).is_ok() {
        turn_nodes = turn_nodes.saturating_add(turn_nodes / 2);
    }
    moves.wins.sort_by_key(|proof| (proof.length, proof.attack));
    FirstMoves { nodes: solver.budget.nodes(), ..moves }
}

impl Solver<'_> {
    fn give_turns(&mut self, moves: &mut FirstMoves, mode: SolveMode, nodes: u64) -> Step<()> {
        for point in moves.undecided.clone() {
            if let Some(decided) = self.for_nodes(nodes, |solver| solver.open_with(point, mode))? {
                moves.undecided.retain(|&other| other != point);
                moves.wins.extend(decided.map(|replies| Proof::new(point, replies)));
            }
        }
        Ok(())
    }

    /// The answers to every defence against a first move, if it wins.
    fn open_with(&mut self, point: Point, mode: SolveMode) -> Step<Option<Replies>> {
        if self.position.code(point, self.position.to_move()).threat() == Threat::Five {
            return Ok(Some(Replies::default()));
        }
        self.after(point, |solver| {
            for (scope, breadth) in
                [Scope::QUICK, Scope::COMPLETE].into_iter().zip(Breadth::IN_TURN)
            {
                let found = match mode {
                    SolveMode::Vcf => solver.beat_blocks(scope)?,
                    SolveMode::Vct => solver.defend(breadth, Numbers::UNLIMITED)?.won(),
                };
                if found.is_some() {
                    return Ok(found);
                }
            }
            Ok(None)
        })
    }
}
