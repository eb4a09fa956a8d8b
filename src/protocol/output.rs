//! Writing replies, a whole line at a time.

use std::fmt::Display;
use std::io::{self, Write};

/// Keeps the first failure for [`Output::check`], so that a search's callback can write too.
pub(super) struct Output {
    writer: Box<dyn Write + Send>,
    failure: Option<io::Error>,
}

impl Output {
    pub(super) fn new(writer: impl Write + Send + 'static) -> Self {
        Self { writer: Box::new(writer), failure: None }
    }

    pub(super) fn line(&mut self, line: impl Display) {
        if self.failure.is_none() {
            log::debug!("< {line}");
            // One write for each line, since qpiskvork does not join the pieces.
            let written = self.writer.write_all(format!("{line}\n").as_bytes());
            self.failure = written.and_then(|()| self.writer.flush()).err();
        }
    }

    /// Writes text for a person to read, as a `MESSAGE` for each of its lines.
    pub(super) fn message(&mut self, text: impl Display) {
        text.to_string().lines().for_each(|line| self.line(format_args!("MESSAGE {line}")));
    }

    pub(super) fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub(super) fn check(&mut self) -> io::Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }
}
