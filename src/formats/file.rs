//! Reading and writing whole files safely.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

/// Reads at most `limit_mb` megabytes, and refuses anything longer.
pub(crate) fn read_limited(source: impl Read, limit_mb: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if source.take((limit_mb << 20) + 1).read_to_end(&mut bytes)? as u64 > limit_mb << 20 {
        let cause = format!("it is larger than the limit of {limit_mb} MB");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    Ok(bytes)
}

/// Text from UTF-8, or from UTF-16 with a byte-order mark. Bad bytes are replaced.
pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Reads a text file of at most `limit_mb` megabytes.
pub(crate) fn read_text(path: &Path, limit_mb: u64) -> io::Result<String> {
    Ok(decode(&read_limited(File::open(path)?, limit_mb)?))
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Replaces `path` whole or not at all, even if the process is killed.
pub(crate) fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    // A device or a pipe must be written to, not replaced.
    if path.exists() && !path.is_file() {
        return std::fs::write(path, contents);
    }
    // A link stays, and the file that it leads to is replaced.
    let target = path.is_symlink().then(|| path.canonicalize().ok()).flatten();
    let path = target.as_deref().unwrap_or(path);
    // `create_new` gives the usual permissions, where a temporary file would be private.
    let create = |path: &Path| File::create_new(path);
    let mut file = tempfile::Builder::new().make_in(folder_of(path), create)?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(contents.as_ref())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
