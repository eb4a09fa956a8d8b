//! Checks a proof against every legal defence. It knows what a five is and what a foul is, and
//! nothing of threes, threats or the fast board, so a fault in the search cannot hide here too.

mod board;
mod claim;

use std::collections::HashSet;

use board::Board;
pub(crate) use claim::Claim;
use claim::Move;
pub(super) use claim::{FORMAT_VERSION, SEEN, VERSION};

use crate::types::{Error, Point};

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
    Unanswered(Option<Point>),
    /// The line claims to reach a position that was answered earlier, and does not.
    NotSeen,
}

/// Checks every line of `claim`, calling `on_move` for each move of its tree.
pub(crate) fn verify(claim: &Claim, on_move: &dyn Fn()) -> Result<(), Flaw> {
    let mut checker = Checker { board: Board::new(&claim.game), won: HashSet::new(), on_move };
    claim.attacks.iter().try_for_each(|attack| match claim.game.outcome() {
        Some(_) => Err(checker.flaw(attack, Fault::Illegal(Error::GameOver))),
        None => checker.attack(attack),
    })
}

struct Checker<'a> {
    board: Board,
    /// The positions, with the attacker to move, that have been found won.
    won: HashSet<[Vec<Point>; 2]>,
    on_move: &'a dyn Fn(),
}

impl Checker<'_> {
    fn attack(&mut self, attack: &Move) -> Result<(), Flaw> {
        (self.on_move)();
        let point = attack.turn.ok_or_else(|| self.flaw(attack, Fault::AttackerPasses))?;
        self.board.check(point).map_err(|error| self.flaw(attack, Fault::Illegal(error)))?;
        if self.board.makes_five(point) {
            return Ok(());
        }
        self.after(attack.turn, |checker| {
            if let Some(five) = checker.board.five() {
                return Err(checker.flaw(attack, Fault::DefenderWins(five)));
            }
            if attack.next.is_empty() {
                return Err(checker.flaw(attack, Fault::Unfinished));
            }
            if let Some(defence) = checker.unanswered(&attack.next) {
                return Err(checker.flaw(attack, Fault::Unanswered(defence)));
            }
            attack.next.iter().try_for_each(|defence| checker.defence(defence))
        })
    }

    fn defence(&mut self, defence: &Move) -> Result<(), Flaw> {
        (self.on_move)();
        let legality = defence.turn.map_or(Ok(()), |point| self.board.check(point));
        legality.map_err(|error| self.flaw(defence, Fault::Illegal(error)))?;
        self.after(defence.turn, |checker| {
            let stones = checker.board.stones();
            match (&defence.next[..], defence.is_seen) {
                ([], false) => return Err(checker.flaw(defence, Fault::Unfinished)),
                ([], true) if !checker.won.contains(&stones) => {
                    return Err(checker.flaw(defence, Fault::NotSeen));
                }
                (attacks, _) => attacks.iter().try_for_each(|attack| checker.attack(attack))?,
            }
            checker.won.insert(stones);
            Ok(())
        })
    }

    /// A legal defence, other than those `given`, that loses neither to an immediate five nor to
    /// the answer given to a pass.
    fn unanswered(&mut self, given: &[Move]) -> Option<Option<Point>> {
        let points = self.board.ways_to_stop_five().unwrap_or_else(|| self.board.empty_points());
        let stand_in = find(given, None);
        let turns = [None].into_iter().chain(points.into_iter().map(Some));
        let mut others = turns.filter(|&turn| find(given, turn).is_none());
        others.find(|&turn| !self.loses_to_fours(turn, stand_in))
    }

    /// Whether a defence is illegal, or loses at once, or loses to the fours that follow `model`.
    fn loses_to_fours(&mut self, defence: Option<Point>, model: Option<&Move>) -> bool {
        let attack = model.and_then(|model| model.next.first());
        let loses = |checker: &mut Self| {
            checker.board.five().is_some() || attack.is_some_and(|four| checker.four_wins(four))
        };
        // Fouls are slow to find, so only a defence that works is asked whether it is one.
        self.after(defence, loses) || defence.is_some_and(|point| self.board.check(point).is_err())
    }

    /// Whether an attack given for another position is a legal four here, and beats every block.
    fn four_wins(&mut self, four: &Move) -> bool {
        four.turn.is_some_and(|point| self.board.check(point).is_ok())
            && self.after(four.turn, |checker| {
                let blocks = checker.board.ways_to_stop_five();
                checker.board.five().is_none()
                    && blocks.is_some_and(|blocks| {
                        let mut blocks = blocks.into_iter().map(Some);
                        blocks.all(|block| checker.loses_to_fours(block, find(&four.next, block)))
                    })
            })
    }

    fn after<T>(&mut self, turn: Option<Point>, ask: impl FnOnce(&mut Self) -> T) -> T {
        self.board.play(turn);
        let answer = ask(self);
        self.board.undo();
        answer
    }

    fn flaw(&self, at: &Move, fault: Fault) -> Flaw {
        Flaw { moves: self.board.moves().to_vec(), line: at.line, fault }
    }
}

fn find(moves: &[Move], turn: Option<Point>) -> Option<&Move> {
    moves.iter().find(|given| given.turn == turn)
}
