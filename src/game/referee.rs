//! A judge for games that another program runs.

use super::{Game, Outcome, Setup};
use crate::types::{Color, Error, Foul, Point, Rule, Size};

/// Judges one game after another. Either colour may open, and the end of a game clears the board.
///
/// The default is a 15x15 board on which five or more win.
///
/// ```
/// use fivefold::{Color, Referee, Refusal, Verdict};
///
/// let mut referee = Referee::default();
/// for x in 0..4 {
///     assert_eq!(referee.judge(Color::White, x, 7), Ok(Verdict::Placed));
///     assert_eq!(referee.judge(Color::Black, x, 8), Ok(Verdict::Placed));
/// }
/// assert_eq!(referee.judge(Color::Black, 4, 8), Err(Refusal::OutOfTurn));
///
/// let Verdict::Win(winner, line) = referee.judge(Color::White, 4, 7)? else { panic!() };
/// assert_eq!((winner, line.len()), (Color::White, 5));
/// assert!(referee.game().moves().is_empty());
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Referee {
    game: Game,
}

/// What came of a move that the [`Referee`] accepted. All but `Placed` end the game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The stone stands, and the game goes on.
    Placed,
    /// This colour has won, with the row on these points.
    Win(Color, Vec<Point>),
    /// Black has broken a rule of Renju, so White has won.
    Foul(Foul),
    /// The board is full.
    Draw,
}

/// Why the [`Referee`] refused a move. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The same colour made the last move.
    #[error("it is the other side's turn")]
    OutOfTurn,
    /// The point is taken.
    #[error("the point is occupied")]
    Occupied,
    /// The point lies outside the board.
    #[error("the point is off the board")]
    OffBoard,
}

impl Referee {
    /// A referee for this rule and board. Each side has from 5 to 32 points.
    pub fn new(rule: Rule, width: usize, height: usize) -> Result<Self, Error> {
        Game::new(rule, width, height).map(|game| Self { game })
    }

    /// The game being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Judges a stone of `color` in column `x` and row `y`, counted from 0 at the top left.
    pub fn judge(&mut self, color: Color, x: usize, y: usize) -> Result<Verdict, Refusal> {
        let is_opening = self.game.moves().is_empty();
        if !is_opening && color != self.game.to_move() {
            return Err(Refusal::OutOfTurn);
        }
        let point = Point::new(x, y).filter(|&point| self.game.size().contains(point));
        let point = point.ok_or(Refusal::OffBoard)?;
        if is_opening && color != self.game.to_move() {
            self.clear(color);
        }
        let verdict = match self.game.play(point).map(|()| self.game.outcome()) {
            Ok(None) => return Ok(Verdict::Placed),
            Ok(Some(Outcome::Win(winner))) => {
                Verdict::Win(winner, self.game.winning_line().unwrap_or_default().to_vec())
            }
            Ok(Some(Outcome::Draw)) => Verdict::Draw,
            Err(Error::Forbidden(_, foul)) => Verdict::Foul(foul),
            Err(Error::Occupied(_)) => return Err(Refusal::Occupied),
            Err(error) => unreachable!("the game is on, and the point on its board: {error}"),
        };
        self.clear(Color::Black);
        Ok(verdict)
    }

    fn clear(&mut self, opener: Color) {
        self.game = Game::from_setup(self.game.rule(), self.game.size(), Setup::empty(opener))
            .expect("an empty board breaks no rule");
    }
}

impl Default for Referee {
    fn default() -> Self {
        Self { game: Game::empty(Rule::Freestyle, Size::STANDARD) }
    }
}
