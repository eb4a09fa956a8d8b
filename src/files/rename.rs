//! Renaming. Windows refuses it while another program, such as a virus scanner, has either file
//! open, and that is likeliest just after a write.

use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

use tempfile::TempPath;

const RETRIES: usize = 40;
const PAUSE: Duration = Duration::from_millis(25);

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| fs::rename(from, to))
}

/// On Windows, `TempPath::persist` takes no long path, and replaces no file that is being read.
pub(super) fn put_in_place(mut draft: TempPath, path: &Path) -> io::Result<()> {
    rename(&draft, path)?;
    draft.disable_cleanup(true);
    Ok(())
}

fn patiently(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for _ in 0..RETRIES {
        match attempt() {
            Err(error) if may_be_in_use(&error) => thread::sleep(PAUSE),
            result => return result,
        }
    }
    attempt()
}

fn may_be_in_use(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

#[cfg(all(test, windows))]
mod tests {
    use std::os::windows::fs::OpenOptionsExt;

    use super::*;

    #[test]
    fn a_rename_outlasts_a_program_that_holds_either_file() {
        let folder = tempfile::tempdir().unwrap();
        let [from, to] = ["from", "to"].map(|name| folder.path().join(name));
        for held in [&from, &to] {
            fs::write(&from, "new").unwrap();
            fs::write(&to, "old").unwrap();
            let mut scanner = fs::File::options().read(true).share_mode(0).open(held).ok();
            let attempt = || fs::rename(&from, &to).inspect_err(|_| drop(scanner.take().unwrap()));
            patiently(attempt).unwrap();
            assert!(scanner.is_none(), "the first attempt succeeded");
            assert_eq!(fs::read_to_string(&to).unwrap(), "new");
        }
    }
}
