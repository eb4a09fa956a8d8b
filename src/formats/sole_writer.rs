//! A file that grows under one program's hands, while any other may read it.

use std::fs::{File, OpenOptions};
use std::io;
use std::path::Path;

/// The file, which is made if need be, or `None` if another writer has it.
pub(crate) fn open(path: &Path) -> io::Result<Option<File>> {
    open_alone(File::options().read(true).write(true).create(true).truncate(false), path)
}

#[cfg(not(windows))]
fn open_alone(options: &mut OpenOptions, path: &Path) -> io::Result<Option<File>> {
    use std::fs::TryLockError;

    let file = options.open(path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// Here a lock would keep the readers out too.
#[cfg(windows)]
fn open_alone(options: &mut OpenOptions, path: &Path) -> io::Result<Option<File>> {
    use std::os::windows::fs::OpenOptionsExt;

    const SHARE_READ: u32 = 1;
    const SHARING_VIOLATION: i32 = 32;
    match options.share_mode(SHARE_READ).open(path) {
        Err(error) if error.raw_os_error() == Some(SHARING_VIOLATION) => Ok(None),
        opened => opened.map(Some),
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn others_may_read_but_not_write_until_it_is_closed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("growing");
        let mut file = open(&path).unwrap().unwrap();
        file.write_all(b"so far").unwrap();
        assert_eq!(std::fs::read(&path).unwrap(), b"so far");
        assert!(open(&path).unwrap().is_none());
        drop(file);
        assert_eq!(open(&path).unwrap().unwrap().metadata().unwrap().len(), 6);
    }
}
