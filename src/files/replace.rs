//! The one rule for outputs.
//!
//! An input is never replaced. Any other file that holds something is replaced only on request, or
//! where the old one is kept. Writing the same bytes again is no change.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::rename::{put_in_place, rename};
use super::{filled_draft, folder_of, followed, is_read_only, write_atomically};

/// What writing some bytes to a path would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// The file holds them already.
    Nothing,
    /// There is no file, or an empty one, or a device.
    Fills,
    /// Other contents would be lost.
    Replaces,
}

/// This may read the file, so first rule out a book that is open: see [`is_same_file`].
pub(super) fn effect_of_writing(path: &Path, bytes: &[u8]) -> Effect {
    let length = path.metadata().ok().filter(|data| data.is_file()).map(|data| data.len());
    let is_same = || fs::read(path).is_ok_and(|old| old == bytes);
    match length {
        Some(length) if length == bytes.len() as u64 && is_same() => Effect::Nothing,
        Some(1..) => Effect::Replaces,
        _ => Effect::Fills,
    }
}

/// Writes `bytes`. A different file that was there moves to a free name, which is returned:
/// `games.sgf` becomes `games.old-1.sgf`. A read-only file is refused.
///
/// The caller rules out its own inputs first, with [`is_same_file`] and [`book_files`].
pub(crate) fn write_keeping_old(path: &Path, bytes: &[u8]) -> io::Result<Option<PathBuf>> {
    match effect_of_writing(path, bytes) {
        Effect::Nothing => Ok(None),
        _ if is_read_only(path) => {
            Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"))
        }
        Effect::Fills => write_atomically(path, bytes).map(|()| None),
        Effect::Replaces => swap_in(&followed(path), bytes).map(Some),
    }
}

fn swap_in(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    // The old file moves only once the new one is whole, so a full disk changes nothing.
    let draft = filled_draft(path, bytes)?;
    let kept = reserve_old_name(path)?;
    if let Err(error) = rename(path, &kept) {
        fs::remove_file(&kept).ok();
        return Err(error);
    }
    if let Err(error) = put_in_place(draft, path) {
        rename(&kept, path).ok();
        return Err(error);
    }
    Ok(kept)
}

/// Makes an empty file under the first free name, so that no other process takes it.
fn reserve_old_name(path: &Path) -> io::Result<PathBuf> {
    let mut number = 0_u64;
    loop {
        number += 1;
        // The extension stays last, so that the same program opens it.
        let name = path
            .with_extension(format!("old-{number}"))
            .with_added_extension(path.extension().unwrap_or_default());
        match File::create_new(&name) {
            Ok(_) => return Ok(name),
            // Windows answers "access denied" where a folder has the name.
            Err(_) if name.symlink_metadata().is_ok() => {}
            Err(error) => return Err(error),
        }
    }
}

/// Whether two paths lead to one file, or will once it is made, however they are spelt.
///
/// Neither is opened on Unix, where closing a file drops the locks that SQLite holds on it.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    #[cfg(unix)]
    if let (Ok(one), Ok(other)) = (one.metadata(), other.metadata()) {
        use std::os::unix::fs::MetadataExt;
        return (one.dev(), one.ino()) == (other.dev(), other.ino());
    }
    let (one, other) = (resolved(one), resolved(other));
    // A name that does not exist yet has no letter case of its own on these systems.
    let ignores_case = cfg!(any(windows, target_os = "macos"));
    let lower = |path: &Path| path.to_string_lossy().to_lowercase();
    one == other || ignores_case && lower(&one) == lower(&other)
}

/// A book, and the files that SQLite keeps beside it.
pub(crate) fn book_files(book: &Path) -> [PathBuf; 4] {
    let book = followed(book);
    ["", "-wal", "-shm", "-journal"].map(|suffix| {
        let mut name = book.clone().into_os_string();
        name.push(suffix);
        name.into()
    })
}

/// The path spelt the one way, whether or not its file exists yet.
fn resolved(path: &Path) -> PathBuf {
    let path = followed(path);
    let unborn = || Some(folder_of(&path).canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(unborn).unwrap_or(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_different_file_is_kept_under_a_name_of_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let named = |name| folder.path().join(name);
        let write = |name, text: &str| write_keeping_old(&named(name), text.as_bytes()).unwrap();
        assert_eq!(write("a.b.sgf", "one"), None);
        assert_eq!(write("a.b.sgf", "one"), None);
        assert_eq!(write("a.b.sgf", "two"), Some(named("a.b.old-1.sgf")));
        fs::create_dir(named("a.b.old-2.sgf")).unwrap();
        assert_eq!(write("a.b.sgf", "three"), Some(named("a.b.old-3.sgf")));
        let texts = ["a.b.old-1.sgf", "a.b.old-3.sgf", "a.b.sgf"]
            .map(|name| fs::read_to_string(named(name)).unwrap());
        assert_eq!(texts, ["one", "two", "three"]);

        assert_eq!(write("bare", ""), None);
        assert_eq!(write("bare", "one"), None);
        assert_eq!(write("bare", "two"), Some(named("bare.old-1")));
        assert_eq!(folder.path().read_dir().unwrap().count(), 6);
    }

    #[test]
    fn a_path_may_be_longer_than_the_old_limit_of_windows() {
        let folder = tempfile::tempdir().unwrap();
        let deep = folder.path().join("a".repeat(150)).join("b".repeat(150));
        fs::create_dir_all(&deep).unwrap();
        for text in ["one", "two"] {
            write_keeping_old(&deep.join("game"), text.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(deep.join("game")).unwrap(), text);
        }
    }

    #[test]
    fn a_file_is_known_under_any_spelling_even_before_it_exists() {
        let folder = tempfile::tempdir().unwrap();
        let named = |name| folder.path().join(name);
        fs::create_dir(named("sub")).unwrap();
        assert!(is_same_file(&named("a"), &named("sub/../a")));
        fs::write(named("a"), "").unwrap();
        assert!(is_same_file(&named("a"), &named("sub/../a")));
        assert!(!is_same_file(&named("a"), &named("sub/a")));
    }
}
