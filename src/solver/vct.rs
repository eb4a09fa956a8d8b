//! Victory by continuous threats: a depth-first proof-number search.
//!
//! Stones are only ever added, so no position repeats on a line, and a node can leave its table
//! while it is being searched.

use super::attacks::worth;
use super::frontier::{Branch, Frontier, Numbers};
use super::proof::{Replies, Reply};
use super::table::{Entry, Table};
use super::vcf::Scope;
use super::{Proof, Solver, Step};
use crate::types::Point;

/// The attacks that a search tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Breadth {
    /// Those that their shapes suggest. Failure proves nothing.
    Likely,
    /// Every legal move that is a threat.
    Complete,
}

/// What is known about a position. Won and refuted are said of the attack, whoever is to move.
#[derive(Clone)]
pub(super) enum Status<W, O = Numbers> {
    Won(W),
    Refuted,
    Open(O),
}

type AttackNode = Status<Proof, Frontier>;
type DefenceNode = Status<Replies, (Frontier, Vec<Reply>)>;

/// The positions searched so far, for each [`Breadth`].
#[derive(Default)]
pub(super) struct Tree {
    attacks: [Table<AttackNode>; 2],
    defences: [Table<DefenceNode>; 2],
}

impl Solver<'_> {
    pub(super) fn solve_vct(&mut self) -> Step<Option<Proof>> {
        if let Some(Some(proof)) = self.for_nodes(50_000, Self::any_vcf)? {
            return Ok(Some(self.shortened(proof)));
        }
        for breadth in [Breadth::Likely, Breadth::Complete] {
            if let Status::Won(proof) = self.attack(breadth, Numbers::UNLIMITED)? {
                return Ok(Some(proof));
            }
        }
        Ok(None)
    }

    /// Searches with the attacker to move, until the position is decided or `limit` is reached.
    fn attack(&mut self, breadth: Breadth, limit: Numbers) -> Step<Status<Proof>> {
        let (key, start) = (self.position.key(), self.budget.nodes());
        let Entry { value: mut node, work } = match self.tree.attacks[breadth as usize].take(key) {
            Some(entry) => entry,
            None => {
                Entry { value: Status::Open(Frontier(self.attacks(breadth)?, 16_u32)), work: 0 }
            }
        };
        let status = self.try_attacks(&mut node, breadth, limit);
        self.tree.attacks[breadth as usize].put(key, node, work + self.budget.nodes() - start);
        status
    }

    fn try_attacks(
        &mut self,
        node: &mut AttackNode,
        breadth: Breadth,
        limit: Numbers,
    ) -> Step<Status<Proof>> {
        loop {
            let frontier = match node {
                Status::Won(proof) => return Ok(Status::Won(proof.clone())),
                Status::Open(frontier) if !frontier.0.is_empty() => frontier,
                _ => return Ok(Status::Refuted),
            };
            let Some((index, limit)) = frontier.select(limit) else {
                return Ok(Status::Open(frontier.numbers()));
            };
            let point = frontier.0[index].point;
            match self.after(point, |solver| solver.defend(breadth, limit))? {
                Status::Won(replies) => *node = Status::Won(Proof::new(point, replies)),
                Status::Refuted => drop(frontier.0.swap_remove(index)),
                Status::Open(numbers) => frontier.0[index].numbers = numbers.flipped(),
            }
        }
    }

    /// Like [`Solver::attack`], with the defender to move.
    pub(super) fn defend(&mut self, breadth: Breadth, limit: Numbers) -> Step<Status<Replies>> {
        let (key, start) = (self.position.key(), self.budget.nodes());
        let Entry { value: mut node, work } = match self.tree.defences[breadth as usize].take(key) {
            Some(entry) => entry,
            None => Entry { value: self.defence_node(breadth)?, work: 0 },
        };
        let status = self.try_defences(&mut node, breadth, limit);
        self.tree.defences[breadth as usize].put(key, node, work + self.budget.nodes() - start);
        status
    }

    fn try_defences(
        &mut self,
        node: &mut DefenceNode,
        breadth: Breadth,
        limit: Numbers,
    ) -> Step<Status<Replies>> {
        loop {
            let (frontier, beaten) = match node {
                Status::Won(replies) => return Ok(Status::Won(replies.clone())),
                Status::Refuted => return Ok(Status::Refuted),
                Status::Open((frontier, beaten)) => (frontier, beaten),
            };
            if frontier.0.is_empty() {
                *node = Status::Won(std::mem::take(beaten).into());
                continue;
            }
            let Some((index, limit)) = frontier.select(limit) else {
                return Ok(Status::Open(frontier.numbers()));
            };
            let point = frontier.0[index].point;
            match self.after(point, |solver| solver.attack(breadth, limit))? {
                Status::Won(answer) => {
                    frontier.0.swap_remove(index);
                    beaten.push(Reply { defence: Some(point), answer });
                }
                Status::Refuted => *node = Status::Refuted,
                Status::Open(numbers) => frontier.0[index].numbers = numbers.flipped(),
            }
        }
    }

    /// Lists the defences, and settles at once those that lose to fours.
    fn defence_node(&mut self, breadth: Breadth) -> Step<DefenceNode> {
        let (mut open, mut beaten) = (Vec::new(), Vec::new());
        let defences = if self.faces_four() {
            self.blocks().iter().collect()
        } else if self.vcf(Scope::QUICK)?.is_none()
            && let Some(threat) = self.threat(breadth, None)?
        {
            let defences = self.defences(&threat)?;
            beaten.push(Reply { defence: None, answer: threat });
            defences
        } else {
            return Ok(Status::Refuted);
        };
        for point in defences {
            match self.after(point, |solver| solver.vcf(Scope::QUICK))? {
                Some(answer) => beaten.push(Reply { defence: Some(point), answer }),
                None => open.push(self.defence_branch(point)),
            }
        }
        Ok(Status::Open((Frontier(open, 16_u32), beaten)))
    }

    fn defence_branch(&self, point: Point) -> Branch {
        let (position, us) = (&self.position, self.position.to_move());
        let value = (worth(position, point, us) * 0_u32 + worth(position, point, !us) * 0_u32) / 8;
        let is_four = position.fours(us).contains(point) && !self.faces_four();
        let (toll, failure) = if is_four { (30_u32, 5_u32) } else { (0, 20_u32) };
        Branch {
            point,
            toll,
            numbers: Numbers { success: 30_u32.saturating_sub(value).max(1), failure },
        }
    }
}
