//! Checks a proof against every legal defence. It knows what a five is and what a foul is, and
//! nothing of threes, threats or the fast board, so a fault in the search cannot hide here too.

mod board;
mod claim;

use std::collections::HashSet;

use board::Board;
pub(crate) use claim::Claim;
pub(super) use claim::{FORMAT_VERSION, SEEN, VERSION};

use crate::game::NodeId;
use crate::types::{Error, Move, Point};

/// The first place at which a claim fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    /// The moves that lead there; `None` is a pass.
    pub(crate) moves: Vec<Option<Point>>,
    /// The line of the file that holds the move at fault, or the last one before it.
    pub(crate) line: usize,
    pub(crate) fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The next move is illegal, or the game is over before it.
    Illegal(Error),
    AttackerPasses,
    /// The line ends before a five.
    Unfinished,
    /// The defender makes five here.
    DefenderWins(Point),
    /// This defence is not in the file, and no pass branch beats it.
    Unanswered(Move),
    /// The line claims to reach a position that was answered earlier, and does not.
    NotSeen,
    /// The check was stopped before this move.
    Unchecked,
}

/// Checks every line of `claim`, asking `should_stop` before each move of its tree.
pub(crate) fn verify(claim: &Claim, should_stop: &mut dyn FnMut() -> bool) -> Result<(), Flaw> {
    let board = Board::new(&claim.game);
    let mut checker = Checker { claim, board, won: HashSet::new(), should_stop };
    claim.moves.children(NodeId::ROOT).try_for_each(|attack| match claim.game.outcome() {
        Some(_) => Err(checker.flaw(attack, Fault::Illegal(Error::GameOver))),
        None => checker.attack(attack),
    })
}

struct Checker<'a> {
    claim: &'a Claim,
    board: Board,
    /// The positions, with the attacker to move, that have been found won.
    won: HashSet<[Vec<Point>; 2]>,
    should_stop: &'a mut dyn FnMut() -> bool,
}

impl Checker<'_> {
    fn attack(&mut self, attack: NodeId) -> Result<(), Flaw> {
        self.go_on(attack)?;
        let claim = self.claim;
        let point = claim.point(attack).ok_or_else(|| self.flaw(attack, Fault::AttackerPasses))?;
        self.board.check(point).map_err(|error| self.flaw(attack, Fault::Illegal(error)))?;
        if self.board.makes_five(point) {
            return Ok(());
        }
        self.after(Some(point), |checker| {
            if let Some(five) = checker.board.five() {
                return Err(checker.flaw(attack, Fault::DefenderWins(five)));
            }
            if claim.moves.first_child(attack).is_none() {
                return Err(checker.flaw(attack, Fault::Unfinished));
            }
            if let Some(defence) = checker.unanswered(attack) {
                return Err(checker.flaw(attack, Fault::Unanswered(defence)));
            }
            claim.moves.children(attack).try_for_each(|defence| checker.defence(defence))
        })
    }

    fn defence(&mut self, defence: NodeId) -> Result<(), Flaw> {
        self.go_on(defence)?;
        let moves = &self.claim.moves;
        let turn = self.claim.point(defence);
        let legality = turn.map_or(Ok(()), |point| self.board.check(point));
        legality.map_err(|error| self.flaw(defence, Fault::Illegal(error)))?;
        self.after(turn, |checker| {
            let stones = checker.board.stones();
            if moves.first_child(defence).is_some() {
                moves.children(defence).try_for_each(|attack| checker.attack(attack))?;
            } else if moves[defence].property(SEEN).is_none() {
                return Err(checker.flaw(defence, Fault::Unfinished));
            } else if !checker.won.contains(&stones) {
                return Err(checker.flaw(defence, Fault::NotSeen));
            }
            checker.won.insert(stones);
            Ok(())
        })
    }

    /// A legal defence, other than those given after `attack`, that loses neither to an immediate
    /// five nor to the answer given to a pass.
    fn unanswered(&mut self, attack: NodeId) -> Option<Move> {
        let moves = &self.claim.moves;
        let points = self.board.ways_to_stop_five().unwrap_or_else(|| self.board.empty_points());
        let stand_in = moves.child_with(attack, Move::Pass);
        let defences = [Move::Pass].into_iter().chain(points.into_iter().map(Move::Stone));
        let mut others = defences.filter(|&defence| moves.child_with(attack, defence).is_none());
        others.find(|defence| !self.loses_to_fours(defence.point(), stand_in))
    }

    /// Whether a defence is illegal, or loses at once, or loses to the fours that follow `model`.
    fn loses_to_fours(&mut self, defence: Option<Point>, model: Option<NodeId>) -> bool {
        let attack = model.and_then(|model| self.claim.moves.first_child(model));
        let loses = |checker: &mut Self| {
            checker.board.five().is_some() || attack.is_some_and(|four| checker.four_wins(four))
        };
        // Fouls are slow to find, so only a defence that works is asked whether it is one.
        self.after(defence, loses) || defence.is_some_and(|point| self.board.check(point).is_err())
    }

    /// Whether an attack given for another position is a legal four here, and beats every block.
    fn four_wins(&mut self, four: NodeId) -> bool {
        let moves = &self.claim.moves;
        let point = self.claim.point(four);
        if point.is_none_or(|point| self.board.check(point).is_err()) {
            return false;
        }
        self.after(point, |checker| {
            let Some(blocks) = checker.board.ways_to_stop_five() else { return false };
            checker.board.five().is_none()
                && blocks.into_iter().all(|block| {
                    checker.loses_to_fours(Some(block), moves.child_with(four, block.into()))
                })
        })
    }

    fn after<T>(&mut self, turn: Option<Point>, ask: impl FnOnce(&mut Self) -> T) -> T {
        self.board.play(turn);
        let answer = ask(self);
        self.board.undo();
        answer
    }

    fn go_on(&mut self, next: NodeId) -> Result<(), Flaw> {
        if (self.should_stop)() { Err(self.flaw(next, Fault::Unchecked)) } else { Ok(()) }
    }

    fn flaw(&self, at: NodeId, fault: Fault) -> Flaw {
        let line = self.claim.moves[at].source_line();
        Flaw { moves: self.board.moves().to_vec(), line, fault }
    }
}
