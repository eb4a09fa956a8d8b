//! A file that a command is to write: checked before the work, and written by the rule after it.

use std::io;
use std::path::{Path, PathBuf};

use super::replace::{Effect, effect_of_writing, is_same_file, write_keeping_old};
use super::{check_writable, folder_of, is_device, is_read_only, write_atomically};

/// What becomes of a file with other contents that has the output's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OldFile {
    /// It stays, and the output is refused.
    Stays,
    /// It moves to a numbered name. This is for long work, which a late refusal would waste.
    MovesAside,
    /// It is lost, as the user has asked.
    Goes,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum WriteError {
    #[error("{} is the input, which is never overwritten: choose another name", .0.display())]
    Input(PathBuf),
    #[error("that would overwrite {}: choose another name, or give --force", .0.display())]
    Taken(PathBuf),
    #[error("{} is read-only: choose another name, or give --force", .0.display())]
    ReadOnly(PathBuf),
    #[error("cannot write {}", .0.display())]
    Unwritable(PathBuf, #[source] io::Error),
}

pub(crate) struct Destination {
    path: PathBuf,
    old_file: OldFile,
}

impl Destination {
    /// Refuses at once whatever can be known without the contents.
    pub(crate) fn new(
        path: &Path,
        inputs: &[PathBuf],
        old_file: OldFile,
    ) -> Result<Self, WriteError> {
        let unwritable = |error| WriteError::Unwritable(path.to_owned(), error);
        if !folder_of(path).is_dir() {
            return Err(unwritable(io::Error::other("there is no such folder")));
        }
        if path.is_dir() {
            return Err(unwritable(io::Error::other("it is a folder")));
        }
        check_not_input(path, inputs)?;
        if old_file == OldFile::MovesAside && is_read_only(path) {
            return Err(WriteError::ReadOnly(path.to_owned()));
        }
        check_writable(path).map_err(unwritable)?;
        Ok(Self { path: path.to_owned(), old_file })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Writes the file whole or not at all. Returns the new name of an old one that moved aside.
    pub(crate) fn write(&self, bytes: &[u8]) -> Result<Option<PathBuf>, WriteError> {
        let path = &self.path;
        let unwritable = |error| WriteError::Unwritable(path.clone(), error);
        if self.old_file == OldFile::MovesAside {
            return write_keeping_old(path, bytes).map_err(unwritable);
        }
        let stays = self.old_file == OldFile::Stays;
        match effect_of_writing(path, bytes) {
            Effect::Nothing => Ok(None),
            _ if stays && is_read_only(path) => Err(WriteError::ReadOnly(path.clone())),
            Effect::Replaces if stays => Err(WriteError::Taken(path.clone())),
            _ => write_atomically(path, bytes).map(|()| None).map_err(unwritable),
        }
    }
}

/// Fails if writing to `path` would change one of the `inputs`.
pub(crate) fn check_not_input(path: &Path, inputs: &[PathBuf]) -> Result<(), WriteError> {
    // A terminal is read and written at once, and loses nothing by it.
    if !is_device(path) && inputs.iter().any(|input| is_same_file(input, path)) {
        return Err(WriteError::Input(path.to_owned()));
    }
    Ok(())
}
