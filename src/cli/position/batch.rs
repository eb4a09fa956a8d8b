//! Many games at once: those of several files, or of a folder.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::{ChosenLine, PositionArgs, legal_part, open};
use crate::cli::common::warn;
use crate::cli::input::has_game_extension;
use crate::{GameFile, GameTree, ReadError, files};

/// The most games taken from one file.
const MAX_GAMES: usize = 100_000;

/// A game, or why it could not be read.
pub(in crate::cli) struct Found {
    pub(in crate::cli) file: Option<String>,
    /// Its place in the file, from 1.
    pub(in crate::cli) number: usize,
    pub(in crate::cli) record: anyhow::Result<ChosenLine>,
}

impl PositionArgs {
    /// Whether the arguments name a folder or several files, and no one game in them.
    pub(in crate::cli) fn is_batch(&self) -> bool {
        let paths = self.paths();
        paths.len() > 1 || self.game.is_none() && paths.iter().any(|path| path.is_dir())
    }

    /// The one game that [`PositionArgs::record`] gives, and where it is from.
    pub(in crate::cli) fn one_game(&self) -> anyhow::Result<Found> {
        let file = self.paths().first().map(|path| path.display().to_string());
        Ok(Found { file, number: self.game.unwrap_or(1) as usize, record: Ok(self.record()?) })
    }

    /// Every game of every file. One that cannot be read does not keep out the others.
    pub(in crate::cli) fn every_game(&self) -> anyhow::Result<Vec<Found>> {
        ensure!(self.game.is_none(), "--game picks one game of one file");
        if self.is_set_up() {
            return Ok(vec![self.one_game()?]);
        }
        if self.paths().is_empty() {
            let (name, source) = self.source()?;
            return Ok(self.games_of(&name, &source, None));
        }
        let games = |path: &PathBuf| {
            let name = path.display().to_string();
            match open(path) {
                Ok(source) => self.games_of(&name, &source, Some(&name)),
                Err(error) => vec![Found { file: Some(name), number: 1, record: Err(error) }],
            }
        };
        Ok(self.files()?.iter().flat_map(games).collect())
    }

    /// Warns if writing this game leaves out variations of its file, and none was chosen.
    pub(in crate::cli) fn warn_of_variations(&self, found: &Found) {
        if let (Ok(ChosenLine { variations: count @ 2.., .. }), None) =
            (&found.record, self.variation)
        {
            let file = found.file.as_ref().map(|file| format!("{file}: ")).unwrap_or_default();
            warn(format!(
                "{file}game {} has {count} variations, and only the first is written: \
                 --variation N chooses another",
                found.number
            ));
        }
    }

    /// The files named, and the game files in each folder named.
    pub(super) fn files(&self) -> anyhow::Result<Vec<PathBuf>> {
        let files =
            |path: &Path| if path.is_dir() { game_files(path) } else { Ok(vec![path.into()]) };
        Ok(self.paths().into_iter().map(files).collect::<anyhow::Result<Vec<_>>>()?.concat())
    }

    fn games_of(&self, name: &str, source: &GameFile, file: Option<&str>) -> Vec<Found> {
        let found = |(number, tree): (usize, Result<GameTree, ReadError>)| {
            let read = || {
                ensure!(number <= MAX_GAMES, "it passes the limit of {MAX_GAMES} games");
                self.cut(legal_part(name, &tree?, self.variation_index(), self.notation())?)
            };
            let record = read().with_context(|| format!("cannot read {name}"));
            Found { file: file.map(str::to_owned), number, record }
        };
        (1..=MAX_GAMES + 1).zip(source.games(self.board.read_options())).map(found).collect()
    }
}

/// A folder's games by name; or a tournament's journal alone, which its other files repeat.
fn game_files(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let journal = folder.join(files::JOURNAL);
    if journal.exists() {
        return Ok(vec![journal]);
    }
    let entries = folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))?;
    let is_game = |path: &PathBuf| path.is_file() && has_game_extension(path);
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).filter(is_game).collect();
    files.sort();
    ensure!(!files.is_empty(), "{} holds no game files", folder.display());
    Ok(files)
}
