//! Scripted engines, as `--engine` arguments.

use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::Value;

use super::{Desk, TESTS};
use crate::common::hangup::heeding_hangup;

/// Limits that no mock meets by accident, however busy the machine.
pub const MATCH: &str = "match --empty-board --turn-time 5m --start-time 5m --out run";

/// `mock.sh` with these assignments; settings of the engine may follow it.
pub fn mock(assignments: &[&str]) -> String {
    let args = assignments.iter().map(|text| format!("arg={text}"));
    let program = ["--engine".to_owned(), format!("{TESTS}/mock.sh")];
    shell_words::join(program.into_iter().chain(args))
}

/// Makes five along the top edge in five moves.
pub fn strong(assignments: &[&str]) -> String {
    mock(&[&["name=strong", "points=0,0 1,0 2,0 3,0 4,0"], assignments].concat())
}

/// Never makes five, and never stops one.
pub fn weak(assignments: &[&str]) -> String {
    let points = "points=0,9 2,9 4,9 6,9 8,9 0,7 2,7 4,7 6,7 8,7 0,5 2,5";
    mock(&[&["name=weak", points], assignments].concat())
}

/// Sends a signal to processes that the test has started, in the order of their ids here.
pub fn signal(name: &str, ids: &str) {
    let signal: Signal = format!("SIG{name}").parse().unwrap();
    for id in ids.split_whitespace() {
        // It may have ended already.
        let _ = kill(Pid::from_raw(id.parse().unwrap()), signal);
    }
}

pub fn wait_for_end(id: &str) {
    for _ in 0..3000 {
        let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
        if matches!(state.trim_ascii().first(), None | Some(b'Z')) {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("{id} lives on");
}

impl Desk {
    /// The journal of `run`, in the order of the schedule.
    pub fn journal(&self) -> Vec<Value> {
        self.records("run")
    }

    pub fn start(&self, line: &str) -> Child {
        let mut command = self.command(line);
        heeding_hangup(&mut command).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
    }

    /// Waits until a file has so many whole lines.
    pub fn wait_for(&self, name: &str, lines: usize) {
        let count =
            || fs::read_to_string(self.path(name)).unwrap_or_default().matches('\n').count();
        for _ in 0..30_000 {
            if count() >= lines {
                return;
            }
            thread::sleep(Duration::from_millis(10));
        }
        panic!("{name} never got {lines} lines");
    }
}
