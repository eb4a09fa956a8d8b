//! What a session asks of the game on the table.

use std::io;
use std::path::Path;

use crate::formats::Notation;
use crate::formats::diagram::Diagram;
use crate::search::StopHandle;
use crate::types::{Color, Point, Size};

/// How many points `map` lists.
pub(in crate::cli) const MAP_ROWS: usize = 8;

/// How a game ended.
pub(in crate::cli) struct Ending {
    /// Nobody, in a draw.
    pub(in crate::cli) winner: Option<Color>,
    /// Words to follow "Black wins" or "A draw".
    pub(in crate::cli) how: String,
}

/// A game, and an opponent who can play it. A turn of `None` is a pass.
///
/// An error is told to the player, and must leave the game as it was.
pub(in crate::cli) trait Table {
    /// A game that has been read, and is not yet on the table.
    type Game;

    const NOTATION: Notation;
    /// What the names of saved games end with.
    const EXTENSION: &str;
    /// Whether a player passes only, and without being asked, when there is no move.
    const FORCES_PASSES: bool;

    /// The game and its rule, such as `Renju`.
    fn title(&self) -> String;
    /// The opponent and its strength.
    fn opponent(&self) -> String;
    /// The subcommand and flags that bring back this opponent.
    fn subcommand(&self) -> String;

    fn size(&self) -> Size;
    fn to_move(&self) -> Color;
    fn moves(&self) -> &[Option<Point>];
    /// Whether the side to move has a point to play on.
    fn can_move(&self) -> bool;
    fn ending(&self) -> Option<Ending>;
    fn diagram(&self) -> Diagram;
    /// A line to go under the board.
    fn caption(&self) -> Option<String>;

    fn play(&mut self, turn: Option<Point>) -> anyhow::Result<()>;
    fn undo(&mut self);
    /// Starts again under the same rule, on the same board.
    fn restart(&mut self);

    /// The opponent's move, for a side that [can move](Self::can_move).
    fn choose(&mut self, stop: &StopHandle) -> anyhow::Result<Point>;
    /// The best move at full strength, and a few words on how good it is.
    fn hint(&mut self, stop: &StopHandle) -> anyhow::Result<(Point, String)>;
    /// A heat map, and a table of its best points.
    fn map(&mut self, stop: &StopHandle) -> anyhow::Result<(Diagram, String)>;
    /// Prints the mistakes made so far.
    fn review(&mut self, stop: &StopHandle) -> anyhow::Result<()>;

    /// The contents of a file of this name.
    fn write(&self, path: &Path, resigned: Option<Color>) -> anyhow::Result<String>;
    fn read(&self, path: &Path) -> anyhow::Result<Self::Game>;
    fn replace(&mut self, game: Self::Game);

    fn name(&self, turn: impl Into<Option<Point>>) -> String {
        Self::NOTATION.turn(turn.into(), self.size())
    }

    /// A diagram as it is printed, with a blank line on either side.
    fn framed(diagram: Diagram) -> String {
        format!("\n{}\n", diagram.labels(Self::NOTATION).styled_for(&io::stdout()))
    }
}
