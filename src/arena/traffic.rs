//! A log of all that one engine process was told and said.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Instant;

/// Keeps an engine that floods its output from filling the disk.
const LIMIT_BYTES: usize = 16 << 20;

/// Clones write to the same file.
#[derive(Clone)]
pub(super) struct Traffic {
    opened: Instant,
    /// The file, and how many more bytes it may take.
    file: Arc<Mutex<(File, usize)>>,
}

impl Traffic {
    pub(super) const SENT: char = '>';
    pub(super) const STDOUT: char = '<';
    pub(super) const STDERR: char = '!';

    pub(super) fn create(path: &Path) -> io::Result<Self> {
        let file = Arc::new(Mutex::new((File::create(path)?, LIMIT_BYTES)));
        Ok(Self { opened: Instant::now(), file })
    }

    pub(super) fn note(&self, direction: char, line: &str) {
        let (file, room) = &mut *self.file.lock().expect("no thread panics while it logs");
        if *room == 0 {
            return;
        }
        let seconds = self.opened.elapsed().as_secs_f64();
        let mut entry = format!("{seconds:9.4} {direction} {line}\n");
        *room = room.saturating_sub(entry.len());
        if *room == 0 {
            entry = "The log is cut here, at its limit.\n".to_owned();
        }
        if let Err(error) = file.write_all(entry.as_bytes()) {
            log::warn!("a traffic log ends early: {error}");
            *room = 0;
        }
    }
}
