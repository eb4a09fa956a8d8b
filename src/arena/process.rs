//! A child process that is spoken to in lines, and can neither hang us nor outlive us.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::settings::Entrant;
use super::traffic::Traffic;
use crate::files;
use crate::types::StopHandle;

pub(super) const LINE_LIMIT_MB: usize = 1;
/// Unread lines beyond these stay in the pipe, so a flood holds up only its sender.
const QUEUED_LINES: usize = 16;
/// How often a wait looks for Ctrl-C, and for an exit that left the pipe open in a grandchild.
const POLL: Duration = Duration::from_millis(50);
/// How long a process has to exit by itself.
const GRACE: Duration = Duration::from_millis(500);

pub(super) struct Line {
    pub(super) text: String,
    pub(super) arrived: Instant,
}

/// Why no line came.
pub(super) enum Silence {
    Timeout,
    /// The process has exited, or has closed its output and lives on.
    Closed(Option<ExitStatus>),
    EndlessLine,
    Stopped,
}

/// Dropping it kills the process and all that it started.
pub(super) struct Process {
    child: Box<dyn ChildWrapper>,
    stdin: Option<ChildStdin>,
    lines: Receiver<Result<Line, Silence>>,
    traffic: Option<Traffic>,
    /// Until when a process that was asked to end may run.
    grace_ends: Option<Instant>,
}

impl Process {
    pub(super) fn spawn(entrant: &Entrant, traffic: Option<Traffic>) -> io::Result<Self> {
        let mut command = Command::new(&entrant.program);
        command.args(&entrant.args).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(if traffic.is_some() { Stdio::piped() } else { Stdio::null() });
        if let Some(dir) = &entrant.dir {
            command.current_dir(dir);
        }
        #[cfg(unix)]
        let family = process_wrap::std::ProcessGroup::leader();
        #[cfg(windows)]
        let family = process_wrap::std::JobObject;
        let mut child = CommandWrap::from(command).wrap(family).spawn()?;

        let stdin = child.stdin().take();
        let stdout = child.stdout().take();
        let stderr = child.stderr().take();
        let (sender, lines) = mpsc::sync_channel(QUEUED_LINES);
        let process = Self { child, stdin, lines, traffic: traffic.clone(), grace_ends: None };
        if let (Some(stderr), Some(traffic)) = (stderr, traffic.clone()) {
            let note = move |(text, _): (String, _)| traffic.note(Traffic::STDERR, &text);
            thread::Builder::new().spawn(move || read_lines(stderr).for_each(note))?;
        }
        let stdout = stdout.expect("stdout is piped");
        thread::Builder::new().spawn(move || forward(stdout, &sender, traffic.as_ref()))?;
        Ok(process)
    }

    /// Writes whole lines. A failure means that the process is gone, which the next read reports.
    pub(super) fn send(&mut self, lines: &str) {
        if let Some(traffic) = &self.traffic {
            lines.lines().for_each(|line| traffic.note(Traffic::SENT, line));
        }
        self.stdin.take_if(|stdin| stdin.write_all(lines.as_bytes()).is_err());
    }

    /// The next line, if it arrives by `deadline`.
    pub(super) fn read(&mut self, deadline: Instant, stop: &StopHandle) -> Result<Line, Silence> {
        let mut exit = None;
        while !stop.is_stopped() {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.lines.recv_timeout(left.min(POLL)) {
                Ok(Ok(line)) if line.arrived > deadline => return Err(Silence::Timeout),
                Ok(line) => return line,
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Closed(self.exit())),
                Err(_) if exit.is_some() => return Err(Silence::Closed(exit)),
                Err(_) if left.is_zero() => return Err(Silence::Timeout),
                // One more turn of the loop collects its last words.
                Err(_) => exit = self.child.try_wait().ok().flatten(),
            }
        }
        Err(Silence::Stopped)
    }

    /// Sends a last command, and lets the drop wait a little for the process to obey it.
    pub(super) fn dismiss(&mut self, farewell: &str) {
        self.send(farewell);
        self.stdin = None;
        self.grace_ends.get_or_insert(Instant::now() + GRACE);
    }

    fn exit(&mut self) -> Option<ExitStatus> {
        let deadline = Instant::now() + GRACE;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(Duration::from_millis(1)),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Its output closes when it exits.
        while let Some(left) =
            self.grace_ends.and_then(|end| end.checked_duration_since(Instant::now()))
            && self.lines.recv_timeout(left).is_ok()
        {}
        // Both fail only if nothing is left to kill.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

/// Passes on all lines but the chatter, each with its time, so that our delays cost it nothing.
fn forward(stdout: impl Read, to: &SyncSender<Result<Line, Silence>>, traffic: Option<&Traffic>) {
    for (text, is_whole) in read_lines(stdout) {
        let arrived = Instant::now();
        if let Some(traffic) = traffic {
            traffic.note(Traffic::STDOUT, &text);
        }
        if is_whole && (text.is_empty() || text.starts_with("MESSAGE") || text.starts_with("DEBUG"))
        {
            continue;
        }
        let line = if is_whole { Ok(Line { text, arrived }) } else { Err(Silence::EndlessLine) };
        if to.send(line).is_err() {
            return;
        }
    }
}

/// Each line, trimmed, and whether it is whole. One past the limit comes in pieces.
fn read_lines(source: impl Read) -> impl Iterator<Item = (String, bool)> {
    const LIMIT: usize = LINE_LIMIT_MB << 20;
    let mut reader = BufReader::new(source);
    std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        let length = reader.by_ref().take(LIMIT as u64).read_until(b'\n', &mut bytes).ok()?;
        (length > 0).then(|| (files::decode(&bytes).trim().to_owned(), length < LIMIT))
    })
}
