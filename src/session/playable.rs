//! What a session asks of its game, so that Reversi can be played in one too.

use std::time::Duration;

use crate::engine::{Monitor, Plan};
use crate::game::{GameResult, Opening};
use crate::types::{Color, Error, Move, Point};

/// A game that a [`Session`](crate::Session) can hold. It cannot be implemented outside this
/// crate, and [`Game`](crate::Game) is the one public type that has it.
pub trait Playable: Rules {}

/// The best move at full strength.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// Where to play.
    pub point: Point,
    /// A few words on how good it is, such as `it wins by move 31`.
    pub remark: String,
}

/// The methods of [`Playable`]. Like it, they are outside the promise of compatibility.
#[doc(hidden)]
pub trait Rules: Clone {
    /// Who plays the seats that no person takes.
    type Opponent;

    /// Whether a player passes only, and without being asked, when there is no move.
    const FORCES_PASSES: bool;

    fn turn(&self) -> Color;
    fn history(&self) -> &[Option<Point>];
    /// Whether the side to move has a point to play on.
    fn can_move(&self) -> bool;
    fn ending(&self) -> Option<GameResult>;

    fn advance(&mut self, played: Move) -> Result<(), Error>;
    fn retract(&mut self);
    /// Starts again under the same rule, on the same board.
    fn restart(&mut self, opponent: &mut Self::Opponent);

    /// The opponent's move, for a side that can move.
    fn choose(&self, opponent: &mut Self::Opponent, monitor: &mut Monitor) -> Result<Point, Error>;
    fn hint(&self, opponent: &mut Self::Opponent, monitor: &mut Monitor) -> Result<Hint, Error>;

    /// The opponent's choice at an opening's step, in a game that has opening rules.
    fn plan(_: &Opening, _: &mut Self::Opponent, _: &mut Monitor) -> Result<Plan, Error> {
        Err(Error::NoMove)
    }

    /// Shows the time left and the increment to an opponent that can use them.
    fn read_clock(_: &mut Self::Opponent, _time_left: Duration, _increment: Duration) {}
}
