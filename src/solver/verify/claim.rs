//! A proof's file, read but not yet believed.

use crate::formats::sgf::{self, Node};
use crate::formats::{Overrides, ReadError};
use crate::game::Game;
use crate::types::{Color, Error, Point, Size};

/// The root's property that holds [`FORMAT_VERSION`].
pub(in crate::solver) const VERSION: &str = "PROOF";
pub(in crate::solver) const FORMAT_VERSION: u32 = 1;
/// Marks a defence that reaches a position which is answered earlier in the file.
pub(in crate::solver) const SEEN: &str = "SEEN";

/// That the side to move wins, with each of some first moves.
pub(crate) struct Claim {
    pub(crate) game: Game,
    pub(super) attacks: Vec<Move>,
}

/// A move of either side, and the moves that are given after it.
pub(super) struct Move {
    /// `None` is a pass.
    pub(super) turn: Option<Point>,
    pub(super) is_seen: bool,
    /// Where it stands in the file.
    pub(super) line: usize,
    pub(super) next: Vec<Move>,
}

impl Claim {
    pub(crate) fn read(text: &str, overrides: &Overrides) -> Result<Self, ReadError> {
        let mut trees = sgf::trees(text);
        let root = trees.next().expect("a file has a game or an error")?;
        if trees.next().is_some() {
            return Err(ReadError::new(0, "it holds several games, and a proof is one"));
        }
        if let Some(version) = root.get(VERSION).filter(|v| v.trim().parse() != Ok(FORMAT_VERSION))
        {
            let version = Error::excerpt(version);
            let cause =
                format!("its format is version {version}; this release reads {FORMAT_VERSION}");
            return Err(ReadError::new(root.line, cause));
        }
        let game = sgf::start(&root, overrides)?;
        // Editors put the set-up in any node before the first move.
        let is_last =
            |node: &&Node| node.children.len() != 1 || node.get("B").or(node.get("W")).is_some();
        let top = root.main_line().find(is_last).expect("a line ends");
        let mut attacks = Vec::new();
        add_moves(top, game.to_move(), game.size(), &mut attacks)?;
        if attacks.is_empty() {
            return Err(ReadError::new(0, "it holds no moves"));
        }
        Ok(Self { game, attacks })
    }

    pub(crate) fn first_moves(&self) -> Vec<Point> {
        self.attacks.iter().filter_map(|attack| attack.turn).collect()
    }

    /// How many moves the tree has.
    pub(crate) fn size(&self) -> u64 {
        fn count(moves: &[Move]) -> u64 {
            moves.iter().map(|first| 1 + count(&first.next)).sum()
        }
        count(&self.attacks)
    }
}

/// Adds a node's move to `moves`; or, if it holds only a comment or the like, its children's.
fn add_moves(
    node: &Node,
    mover: Color,
    size: Size,
    moves: &mut Vec<Move>,
) -> Result<(), ReadError> {
    let add_children = |mover, moves: &mut Vec<Move>| {
        node.children.iter().try_for_each(|child| {
            if ["AB", "AW", "AE"].into_iter().any(|name| child.get(name).is_some()) {
                return Err(ReadError::new(child.line, "stones are set up in mid-proof"));
            }
            add_moves(child, mover, size, moves)
        })
    };
    match sgf::node_move(node, size)? {
        None => add_children(mover, moves),
        Some((color, turn)) if color == mover => {
            let mut next = Vec::new();
            add_children(!mover, &mut next)?;
            moves.push(Move { turn, is_seen: node.get(SEEN).is_some(), line: node.line, next });
            Ok(())
        }
        Some((color, _)) => Err(ReadError::new(node.line, format!("{color} moves out of turn"))),
    }
}
