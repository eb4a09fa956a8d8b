//! Reversi in the dialogue.

use std::path::Path;

use crate::cli::play::variant::Variant;
use crate::reversi::{Game, Placement, Position, record};
use crate::session::Round;
use crate::{Color, Diagram, Monitor, Notation, Session, Size};

pub(super) struct Reversi {
    pub(super) session: Session<Game>,
    /// The flag that weakens the opponent.
    pub(super) depth: Option<u32>,
}

impl Reversi {
    fn position(&self) -> &Position {
        self.session.game().position()
    }
}

impl Variant for Reversi {
    type Game = Game;
    type Loaded = Game;

    const NOTATION: Notation = record::NOTATION;
    const EXTENSION: &str = "reversi";

    fn session(&self) -> &Session<Game> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<Game> {
        &mut self.session
    }

    fn title(&self) -> String {
        let is_free = self.position().placement() == Placement::Free;
        if is_free { "Free Reversi" } else { "Reversi" }.to_owned()
    }

    fn opponent(&self) -> String {
        "Fivefold".to_owned()
    }

    fn subcommand(&self) -> String {
        let depth = self.depth.map(|depth| format!(" --depth {depth}"));
        format!("reversi play{}", depth.unwrap_or_default())
    }

    fn size(&self) -> Size {
        self.position().size()
    }

    fn diagram(&self) -> Diagram {
        self.session.game().diagram()
    }

    fn caption(&self) -> Option<String> {
        let [black, white] = Color::BOTH.map(|color| self.position().count(color));
        (!self.position().is_over()).then(|| format!("Black {black}, White {white}."))
    }

    fn map(&mut self, monitor: &mut Monitor) -> anyhow::Result<(Diagram, String)> {
        let game = self.session.game().clone();
        Ok(self.session.opponent_mut().map(&game, monitor))
    }

    fn review(&mut self, monitor: &mut Monitor) -> anyhow::Result<String> {
        let game = self.session.game().clone();
        Ok(self.session.opponent_mut().review(&game, monitor))
    }

    fn write(&self, _: &Path) -> anyhow::Result<Vec<u8>> {
        Ok(record::write(self.session.game()).into_bytes())
    }

    fn read(&self, path: &Path) -> anyhow::Result<Game> {
        record::read(path, self.session.game())
    }

    fn load(&mut self, game: Game) -> anyhow::Result<()> {
        self.session.replace_round(Round::new(game));
        Ok(())
    }
}
