//! Writes a proof as an SGF tree, in the form that `docs/solver.md` describes.

use std::collections::HashSet;

use super::Proof;
use super::proof::{five_point, futile_defence, play};
use super::verify::{FORMAT_VERSION, SEEN, VERSION};
use crate::formats::sgf::{self, Node};
use crate::game::{Game, Setup};
use crate::types::{Color, Key, Point};

/// Trees with more attacks than this give each position's answer only once.
const MOST_IN_FULL: u32 = 10_000;
/// Well within what the SGF reader takes.
const MOST_MOVES: usize = 1_500_000;

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the proof is larger than the limit of {MOST_MOVES} moves")]
pub(crate) struct TooLarge;

/// The file for `proofs`, which are wins from `game` with different first moves.
pub(crate) fn proof_text(game: &Game, proofs: &[Proof]) -> Result<String, TooLarge> {
    let size = proofs.iter().fold(0_u32, |size, proof| size.saturating_add(proof.size));
    write(game, proofs, size > MOST_IN_FULL)
}

pub(super) fn write(game: &Game, proofs: &[Proof], abridges: bool) -> Result<String, TooLarge> {
    let stones = |color| game.size().points().filter(move |&p| game.stone(p) == Some(color));
    let [black, white] = Color::BOTH.map(|color| stones(color).collect());
    let setup = Setup { black, white, ..Setup::empty(game.to_move()) };
    let mut root = sgf::root(game.rule(), game.size(), &setup).with(VERSION, FORMAT_VERSION);
    let mut writer = Writer { game: game.clone(), answered: HashSet::new(), moves: 0 };
    for proof in proofs {
        root.children.push(writer.attack(proof, abridges)?);
    }
    Ok(format!("{root}\n"))
}

struct Writer {
    game: Game,
    /// The positions whose answers are in the file so far.
    answered: HashSet<Key>,
    moves: usize,
}

impl Writer {
    fn attack(&mut self, proof: &Proof, abridges: bool) -> Result<Node, TooLarge> {
        self.node(Some(proof.attack), |writer, mut node| {
            for reply in proof.ranked_replies() {
                // The answer to a pass is replayed against other moves, so it must be whole.
                let abridges = abridges && reply.defence.is_some();
                node.children.push(writer.node(reply.defence, |writer, node| {
                    if abridges && !writer.answered.insert(writer.key()) {
                        return Ok(node.with(SEEN, ""));
                    }
                    Ok(node.with_line([writer.attack(&reply.answer, abridges)?].into_iter()))
                })?);
            }
            if node.children.is_empty() && writer.game.outcome().is_none() {
                node.children.push(writer.ending(proof.attack)?);
            }
            Ok(node)
        })
    }

    /// What follows a four that cannot be stopped: a block, if one is legal, and the five.
    fn ending(&mut self, four: Point) -> Result<Node, TooLarge> {
        let is_block = |&point: &Point| self.game.grid().wins(point, !self.game.to_move());
        let block = futile_defence(&self.game, four).filter(is_block);
        self.node(block, |writer, node| {
            let five = writer.node(five_point(&writer.game), |_, five| Ok(five))?;
            Ok(node.with_line([five].into_iter()))
        })
    }

    /// The node of a move, completed while that move is on the board.
    fn node(
        &mut self,
        turn: Option<Point>,
        complete: impl FnOnce(&mut Self, Node) -> Result<Node, TooLarge>,
    ) -> Result<Node, TooLarge> {
        self.moves += 1;
        if self.moves > MOST_MOVES {
            return Err(TooLarge);
        }
        let node = sgf::move_node(self.game.to_move(), turn);
        play(&mut self.game, turn);
        let node = complete(self, node);
        self.game.undo();
        node
    }

    fn key(&self) -> Key {
        let points = self.game.moves().iter().flatten();
        let stones = points.filter_map(|&point| Some(Key::stone(point, self.game.stone(point)?)));
        stones.fold(Key::default(), |key, stone| key ^ stone)
    }
}
