//! Locks on files, which are made if need be. The system ends a lock in whatever way the process
//! ends. Windows lets nobody else read a locked file.

pub(crate) mod sole_writer;

use std::fs::{File, OpenOptions, TryLockError};
use std::io;
use std::path::Path;

/// It is held until it is dropped.
pub(crate) struct Lock(File);

impl Lock {
    /// Waits until nobody else has it.
    pub(crate) fn wait(path: &Path) -> io::Result<Self> {
        let file = options().open(path)?;
        file.lock()?;
        Ok(Self(file))
    }

    /// `None` if another has it.
    pub(crate) fn try_alone(path: &Path) -> io::Result<Option<Self>> {
        Ok(try_with(path, File::try_lock)?.map(Self))
    }

    /// Any number may hold it in this way at once. `None` if another has it alone.
    pub(crate) fn try_shared(path: &Path) -> io::Result<Option<Self>> {
        Ok(try_with(path, File::try_lock_shared)?.map(Self))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Windows may take its time to unlock a file that is only closed.
        let _ = self.0.unlock();
    }
}

fn try_with(path: &Path, lock: fn(&File) -> Result<(), TryLockError>) -> io::Result<Option<File>> {
    let file = options().open(path)?;
    match lock(&file) {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// Windows refuses to lock a file that is open only for appending. NFS wants it readable for a
/// shared lock, and writable for the other kind.
fn options() -> OpenOptions {
    File::options().read(true).write(true).create(true).truncate(false).clone()
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use std::io::{Read, Write};

    use super::*;

    #[test]
    fn a_locked_file_is_open_to_read_and_to_overwrite_as_windows_demands() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("lock");
        std::fs::write(&path, "abc").unwrap();
        let lock = Lock::try_alone(&path).unwrap().unwrap();
        let mut file = &lock.0;
        let mut rest = String::new();
        file.write_all(b"x").unwrap();
        file.read_to_string(&mut rest).unwrap();
        assert_eq!(rest, "bc");
        assert!(
            Lock::try_alone(&path).unwrap().is_none() && Lock::try_shared(&path).unwrap().is_none()
        );
        drop(lock);
        assert!(Lock::try_alone(&path).unwrap().is_some());
    }
}
