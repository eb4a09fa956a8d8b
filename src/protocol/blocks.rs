//! The moves that the `YXBLOCK` family has ruled out. They outlast `START`, as the GUI's marks do.

use std::collections::HashSet;

use super::command::BlockEdit;
use super::rejection::Rejection;
use crate::types::{Bitboard, Point};

const MAX_PATHS: usize = 2048;

#[derive(Default)]
pub(super) struct Blocks {
    points: Bitboard,
    /// Games from the empty board, each ending in a move that is not to be played there.
    paths: HashSet<Vec<Point>>,
}

impl Blocks {
    pub(super) fn edit(&mut self, edit: BlockEdit) -> Result<(), Rejection> {
        match edit {
            BlockEdit::AddPoints(points) => self.points.extend(points),
            BlockEdit::RemovePoints(points) => {
                self.points = self.points - Bitboard::from_iter(points)
            }
            BlockEdit::ResetPoints => self.points = Bitboard::EMPTY,
            BlockEdit::AddPath(_) if self.paths.len() == MAX_PATHS => {
                let cause =
                    format!("at most {MAX_PATHS} paths can be blocked: send YXBLOCKPATHRESET");
                return Err(Rejection::Error(cause));
            }
            BlockEdit::AddPath(path) => _ = self.paths.insert(path),
            BlockEdit::RemovePath(path) => _ = self.paths.remove(&path),
            BlockEdit::ResetPaths => self.paths.clear(),
        }
        Ok(())
    }

    /// The points that may not follow `moves`.
    pub(super) fn after(&self, moves: &[Point]) -> Bitboard {
        self.points
            | self.branches(moves).filter(|rest| rest.len() == 1).map(|rest| rest[0]).collect()
    }

    /// Whether a path ends further down the tree, where a search from `moves` will not heed it.
    pub(super) fn reach_beyond(&self, moves: &[Point]) -> bool {
        self.branches(moves).any(|rest| rest.len() > 1)
    }

    fn branches(&self, moves: &[Point]) -> impl Iterator<Item = &[Point]> {
        self.paths.iter().filter_map(move |path| path.strip_prefix(moves))
    }
}
