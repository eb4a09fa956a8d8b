use crate::types::{Color, Point};

/// Stones that stand on the board before the first move, in any number, and whose turn it is.
///
/// ```
/// use fivefold::{Color, Game, Rule, Setup, Size};
///
/// let setup = Setup::new(["7,7".parse()?, "8,8".parse()?], ["7,8".parse()?]);
/// let game = Game::from_setup(Rule::Renju, Size::STANDARD, setup)?;
/// assert_eq!(game.to_move(), Color::White);
/// # Ok::<(), fivefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Setup {
    pub(crate) black: Vec<Point>,
    pub(crate) white: Vec<Point>,
    /// Cells of a continuous game that nobody can use. They act as the edge does.
    pub(crate) dead: Vec<Point>,
    pub(crate) to_move: Color,
}

impl Setup {
    /// These stones, with White to move if Black has more of them, and otherwise Black.
    pub fn new(
        black: impl IntoIterator<Item = Point>,
        white: impl IntoIterator<Item = Point>,
    ) -> Self {
        let black = Vec::from_iter(black);
        let white = Vec::from_iter(white);
        let to_move = if black.len() > white.len() { Color::White } else { Color::Black };
        Self { black, white, dead: Vec::new(), to_move }
    }

    /// An empty board on which `to_move` opens.
    pub(crate) fn empty(to_move: Color) -> Self {
        Self::new([], []).with_turn(to_move)
    }

    /// The same stones with this colour to move.
    pub fn with_turn(self, to_move: Color) -> Self {
        Self { to_move, ..self }
    }

    /// One colour's stones.
    pub fn stones(&self, color: Color) -> &[Point] {
        [&self.black, &self.white][color]
    }

    /// Who makes the first move.
    pub fn to_move(&self) -> Color {
        self.to_move
    }
}

impl Default for Setup {
    /// An empty board with Black to move.
    fn default() -> Self {
        Self::empty(Color::Black)
    }
}
