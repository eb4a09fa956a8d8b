//! Games that Black lost by playing a forbidden point. No [`Game`] accepts that move, so a record
//! that is read as far as it is legal ends just before it.

use super::{GameTree, Node, NodeId};
use crate::game::{Cause, Game, GameResult, Outcome};
use crate::types::{Color, Error, Point, ReadError};

impl GameTree {
    /// The last move up to `end`, if it is a foul and the moves before it are legal.
    pub(super) fn foul_at(&self, end: NodeId) -> Option<Point> {
        let last = self.nodes.path(end).into_iter().rfind(|&id| self[id].mover.is_some())?;
        let point = self[last].played?.point()?;
        let before = self.position(self.parent(last)?).ok()?;
        (self[last].mover == Some(Color::Black) && is_foul(&before, point)).then_some(point)
    }

    /// The record and its main line, both with the foul that ended the game, if one did.
    pub(crate) fn with_closing_foul(&self) -> Result<(Self, Game), ReadError> {
        let end = self.nodes.end_of_main_line();
        let mut tree = self.clone();
        let (mut game, foul) = match (self.game(), self.foul_at(end)) {
            (Ok(game), _) => {
                let foul = self.cut_foul.or(self.stated_foul()).filter(|&at| is_foul(&game, at));
                let Some(foul) = foul else { return Ok((tree, game)) };
                tree.nodes.push(end, Node::of_move(Color::Black, foul));
                (game, foul)
            }
            (Err(_), Some(foul)) => (self.replay(end, Default::default())?.game, foul),
            (Err(illegal), None) => return Err(illegal),
        };
        game.place(foul).expect("a forbidden point is empty");
        if tree.info.result.cause().is_none()
            && self.outcome(&game) != Some(Outcome::Win(Color::Black))
        {
            tree.info.result = GameResult::new(Outcome::Win(Color::White), Cause::Foul);
        }
        Ok((tree, game))
    }

    /// A tournament's journal names the point in its result, and not among the moves.
    fn stated_foul(&self) -> Option<Point> {
        let reason = self.info.result.reason();
        reason.strip_prefix("foul: ")?.split(' ').next()?.parse().ok()
    }
}

fn is_foul(game: &Game, point: Point) -> bool {
    matches!(game.check(point), Err(Error::Forbidden(..)))
}
