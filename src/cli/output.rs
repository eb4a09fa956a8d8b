//! Where a tool's product goes: never over a file that is not its own, and never half written.

mod kind;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

pub(super) use kind::Kind;

use crate::files;

/// The flag that overrules the care taken here.
#[derive(Clone, Copy, Default, clap::Args)]
pub(super) struct Force {
    /// Replace an output file that this command did not write, or that is read-only
    #[arg(long)]
    force: bool,
}

impl Force {
    pub(super) const YES: Self = Self { force: true };
}

/// A destination that has been checked, before the work that fills it.
pub(super) enum Output<'a> {
    Stdout,
    File(&'a Path),
}

impl<'a> Output<'a> {
    /// The file at `path`, or standard output for `-`.
    pub(super) fn new(path: &'a Path, kind: Kind, force: Force) -> anyhow::Result<Self> {
        if path == Path::new("-") { Ok(Self::Stdout) } else { Self::file(path, kind, force) }
    }

    pub(super) fn file(path: &'a Path, kind: Kind, force: Force) -> anyhow::Result<Self> {
        let name = path.display();
        ensure!(files::folder_of(path).is_dir(), "cannot write {name}: there is no such folder");
        ensure!(!path.is_dir(), "cannot write {name}: it is a folder");
        if !force.force {
            check_harmless(path, kind)?;
        }
        files::check_writable(path).with_context(|| format!("cannot write {name}"))?;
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

fn check_harmless(path: &Path, kind: Kind) -> anyhow::Result<()> {
    let name = path.display();
    ensure!(
        !files::is_read_only(path),
        "{name} is read-only: choose another name, or give --force"
    );
    // In `--sgf *.sgf`, the shell makes the first game the target.
    let has_contents = path.metadata().is_ok_and(|data| data.is_file() && data.len() > 0);
    ensure!(
        !has_contents || kind.is_held_by(path),
        "that would overwrite {name}, which is not known to be this command's own output: \
         choose another name, or give --force"
    );
    ensure!(
        kind.may_be_named(path),
        "the name {name} promises another kind of file than {kind}: choose another name, or give \
         --force"
    );
    Ok(())
}
