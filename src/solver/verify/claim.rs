//! A tree in the form of a proof, not yet believed.

use crate::game::tree::Nodes;
use crate::game::{Game, GameTree, Node, NodeId};
use crate::types::{Error, Move, Point, ReadError};

/// The root's property that holds [`FORMAT_VERSION`].
pub(in crate::solver) const VERSION: &str = "PROOF";
pub(in crate::solver) const FORMAT_VERSION: u32 = 1;
/// Marks a defence that reaches a position which is answered earlier in the file.
pub(in crate::solver) const SEEN: &str = "SEEN";

/// That the side to move wins, with each of some first moves.
pub(crate) struct Claim {
    pub(crate) game: Game,
    /// Below the root, nothing but moves of the two sides in turn.
    pub(super) moves: Nodes,
}

impl Claim {
    pub(crate) fn of(tree: &GameTree) -> Result<Self, ReadError> {
        check_version(&tree[NodeId::ROOT])?;
        if let Some(cause) = tree.unknown_rule() {
            return Err(ReadError::new(tree[NodeId::ROOT].source_line(), cause));
        }
        let game = tree.start(NodeId::ROOT)?;
        // Editors put the set-up in any node before the first move.
        let ends_setup = |&id: &NodeId| tree.children(id).count() != 1 || tree[id].mover.is_some();
        let top = tree.main_line().find(ends_setup).expect("a line ends");

        let mut moves = Nodes::new(Node::default());
        let mut waiting = vec![(top, NodeId::ROOT, game.to_move())];
        while let Some((id, mut parent, mut mover)) = waiting.pop() {
            let node = &tree[id];
            let refuse = |cause: String| ReadError::new(node.source_line(), cause);
            if id != top && node.sets_up_stones() {
                return Err(refuse("stones are set up in mid-proof".to_owned()));
            }
            // A node with only a comment, or the like, hands its children to its parent.
            if node.move_by(mover).map_err(refuse)?.is_some() {
                parent = moves.push(parent, node.clone());
                mover = !mover;
            }
            let first = waiting.len();
            waiting.extend(tree.children(id).map(|child| (child, parent, mover)));
            waiting[first..].reverse();
        }
        if moves.first_child(NodeId::ROOT).is_none() {
            return Err(ReadError::new(0, "it holds no moves"));
        }
        Ok(Self { game, moves })
    }

    pub(crate) fn first_moves(&self) -> Vec<Point> {
        self.moves.children(NodeId::ROOT).filter_map(|attack| self.point(attack)).collect()
    }

    /// How many moves the tree has.
    pub(crate) fn size(&self) -> u64 {
        self.moves.len() as u64 - 1
    }

    /// Where a move is played; `None` for a pass.
    pub(super) fn point(&self, id: NodeId) -> Option<Point> {
        self.moves[id].played.and_then(Move::point)
    }
}

fn check_version(root: &Node) -> Result<(), ReadError> {
    match root.property(VERSION) {
        Some(version) if version.trim().parse() != Ok(FORMAT_VERSION) => {
            let version = Error::excerpt(version);
            let cause =
                format!("its format is version {version}; this release reads {FORMAT_VERSION}");
            Err(ReadError::new(root.source_line(), cause))
        }
        _ => Ok(()),
    }
}
