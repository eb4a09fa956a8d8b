//! Where a tool's product goes: never over a file of another kind, and never half written.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::input::open_game_file;
use crate::{Format, GameFile, ReadOptions, files};

/// What a tool writes.
#[derive(Clone, Copy)]
pub(super) enum Kind<'a> {
    Page,
    Picture,
    Game(Format),
    /// What this function recognises in a file.
    Other(&'a dyn Fn(&Path) -> bool),
}

/// A destination that has been checked, before the work that fills it.
pub(super) enum Output<'a> {
    Stdout,
    File(&'a Path),
}

impl<'a> Output<'a> {
    /// The file at `path`, or standard output for `-`.
    pub(super) fn new(path: &'a Path, kind: Kind) -> anyhow::Result<Self> {
        if path == Path::new("-") { Ok(Self::Stdout) } else { Self::file(path, kind) }
    }

    pub(super) fn file(path: &'a Path, kind: Kind) -> anyhow::Result<Self> {
        let name = path.display();
        ensure!(files::folder_of(path).is_dir(), "cannot write {name}: there is no such folder");
        ensure!(!path.is_dir(), "cannot write {name}: it is a folder");
        // In `--html *.psq`, the shell makes the first game the target.
        let has_contents = path.metadata().is_ok_and(|data| data.is_file() && data.len() > 0);
        ensure!(
            !has_contents || kind.is_named_by(path) || kind.is_held_by(path),
            "that would overwrite {name}, which is another kind of file: choose another name"
        );
        Ok(Self::File(path))
    }

    /// The file's path, spelt the one way, whether or not it exists yet.
    pub(super) fn target(&self) -> Option<PathBuf> {
        let Self::File(path) = self else { return None };
        let unborn = || Some(files::folder_of(path).canonicalize().ok()?.join(path.file_name()?));
        path.canonicalize().ok().or_else(unborn)
    }

    pub(super) fn write(&self, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
        let Self::File(path) = self else { return Ok(io::stdout().write_all(contents.as_ref())?) };
        files::write_atomically(path, contents)
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

impl Kind<'_> {
    fn is_named_by(self, path: &Path) -> bool {
        match (self, files::extension(path).as_str()) {
            (Self::Page, "html" | "htm") | (Self::Picture, "svg") => true,
            (Self::Game(format), extension) => Format::from_extension(extension) == Some(format),
            _ => false,
        }
    }

    fn is_held_by(self, path: &Path) -> bool {
        match self {
            Self::Page => starts_with(path, b"<!doctype html"),
            Self::Picture => starts_with(path, b"<svg"),
            Self::Game(format) => open_game_file(path).is_ok_and(|file| holds(&file, format)),
            Self::Other(is_held_by) => is_held_by(path),
        }
    }
}

/// Any text passes for move text, until it is read.
fn holds(file: &GameFile, format: Format) -> bool {
    let is_readable = || file.games(ReadOptions::new()).all(|game| game.is_ok());
    file.format() == format && (format != Format::MoveText || is_readable())
}

fn starts_with(path: &Path, signature: &[u8]) -> bool {
    let mut start = vec![0; signature.len()];
    let is_read = File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    is_read && start.eq_ignore_ascii_case(signature)
}
