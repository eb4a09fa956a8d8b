//! Reading and writing files safely, for the programs. The core of the library takes bytes.

mod destination;
mod rename;
mod replace;
pub(crate) mod shell;

use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::path::{Component, Path, PathBuf, Prefix};

pub(crate) use destination::{Destination, OldFile, check_not_input};
pub(crate) use replace::{book_files, is_same_file, write_keeping_old};
use tempfile::{NamedTempFile, TempPath};

/// The journal's name in a tournament's folder.
pub(crate) const JOURNAL: &str = "games.jsonl";

/// A path's extension in lower case, or nothing.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The next line with its ending, or `None` at the end of input. Of a line over `limit` bytes,
/// only enough is kept to show that it is too long.
pub(crate) fn read_line(input: &mut impl BufRead, limit: usize) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input.take(limit as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > limit && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}

/// Reads at most `limit_mb` megabytes, and refuses anything longer.
pub(crate) fn read_limited(source: impl Read, limit_mb: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if source.take((limit_mb << 20) + 1).read_to_end(&mut bytes)? as u64 > limit_mb << 20 {
        return Err(too_large(limit_mb));
    }
    Ok(bytes)
}

/// Like [`read_limited`], but a file that is too long is refused before it is read.
pub(crate) fn read_file(file: &File, limit_mb: u64) -> io::Result<Vec<u8>> {
    if file.metadata()?.len() > limit_mb << 20 {
        return Err(too_large(limit_mb));
    }
    read_limited(file, limit_mb)
}

fn too_large(limit_mb: u64) -> io::Error {
    let cause = format!("it is larger than the limit of {limit_mb} MB");
    io::Error::new(io::ErrorKind::FileTooLarge, cause)
}

/// Up to this many of a file's first bytes; none if it cannot be read.
pub(crate) fn read_start(path: &Path, length: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(length).read_to_end(&mut bytes));
    read.map_or(Vec::new(), |_| bytes)
}

/// Text from UTF-8, or from UTF-16 with a byte-order mark. Bad bytes are replaced.
pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Reads a text file of at most `limit_mb` megabytes.
pub(crate) fn read_text(path: &Path, limit_mb: u64) -> io::Result<String> {
    Ok(decode(&read_file(&File::open(path)?, limit_mb)?))
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether a file is marked as not to be written, which replacing it would not heed.
pub(crate) fn is_read_only(path: &Path) -> bool {
    path.metadata().is_ok_and(|data| data.is_file() && data.permissions().readonly())
}

/// Whether the path leads to something other than a file, such as a terminal or a pipe.
fn is_device(path: &Path) -> bool {
    is_windows_device(path) || path.exists() && !path.is_file()
}

/// Those such as `NUL` and `CON` are known by name alone, as they have no metadata.
fn is_windows_device(path: &Path) -> bool {
    // `con.sgf` is meant for a file, though older versions of Windows take it for the device.
    let whole = std::path::absolute(path).ok().filter(|_| path.extension().is_none());
    let Some(Component::Prefix(start)) = whole.as_ref().and_then(|it| it.components().next())
    else {
        return false;
    };
    matches!(start.kind(), Prefix::DeviceNS(name) if !name.to_string_lossy().ends_with(':'))
}

/// Tries whether [`write_atomically`] could write there, and leaves nothing behind.
fn check_writable(path: &Path) -> io::Result<()> {
    match path.metadata() {
        _ if is_device(path) => Ok(()),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ if path.to_string_lossy().ends_with(std::path::is_separator) => {
            Err(io::ErrorKind::IsADirectory.into())
        }
        _ => draft_beside(&followed(path)).map(drop),
    }
}

/// Replaces `path` whole or not at all, even if the process is killed.
pub(crate) fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    // A device or a pipe must be written to, not replaced. Windows will not even truncate one.
    if is_device(path) {
        return File::options().write(true).open(path)?.write_all(contents.as_ref());
    }
    let path = followed(path);
    let draft = filled_draft(&path, contents.as_ref())?;
    // Windows does not move one file over another that is read-only.
    if cfg!(windows) && is_read_only(&path) {
        let mut permissions = path.metadata()?.permissions();
        #[expect(clippy::permissions_set_readonly_false, reason = "only Unix opens it to all")]
        permissions.set_readonly(false);
        std::fs::set_permissions(&path, permissions)?;
    }
    rename::put_in_place(draft, &path)
}

/// A link stays, and the file that it leads to is replaced.
fn followed(path: &Path) -> PathBuf {
    path.is_symlink().then(|| path.canonicalize().ok()).flatten().unwrap_or(path.to_owned())
}

/// The file that is to take the place of `path`, whole, closed and on the disk.
fn filled_draft(path: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let mut draft = draft_beside(path)?;
    if let Ok(old) = path.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft.into_temp_path())
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    // `create_new` gives the usual permissions, where a temporary file would be private.
    tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))
}
