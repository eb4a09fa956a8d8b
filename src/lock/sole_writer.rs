//! A file that grows under one program's hands, while any other may read it.

use std::fs::File;
use std::io;
use std::path::Path;

/// The file, which is made if need be, or `None` if another writer has it.
#[cfg(not(windows))]
pub(crate) fn open(path: &Path) -> io::Result<Option<File>> {
    super::try_with(path, File::try_lock)
}

/// Here a lock would keep the readers out too.
#[cfg(windows)]
pub(crate) fn open(path: &Path) -> io::Result<Option<File>> {
    use std::os::windows::fs::OpenOptionsExt;

    const SHARE_READ: u32 = 1;
    const SHARING_VIOLATION: i32 = 32;
    match super::options().share_mode(SHARE_READ).open(path) {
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
