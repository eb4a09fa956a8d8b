//! `fivefold match`, `report`, `rate`, `check` and `openings`, run as a user runs them.

#[cfg(unix)]
mod builds;
#[cfg(unix)]
mod causes;
#[cfg(unix)]
mod check;
#[cfg(unix)]
mod class;
mod evidence;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod games;
#[cfg(unix)]
mod mocks;
#[cfg(unix)]
mod opening_rules;
mod openings;
mod portable;
mod rate;
mod report;
#[cfg(unix)]
mod resume;
#[cfg(unix)]
mod scores;
mod sharing;
#[cfg(unix)]
mod signals;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tournament");

/// Fivefold itself, as an `--engine` argument. With so few nodes its games are quick, and repeat.
fn fivefold(name: &str, nodes: u32) -> String {
    let settings = [format!("name={name}"), format!("nodes={nodes}")];
    shell_words::join(["--engine", env!("CARGO_BIN_EXE_fivefold"), &settings[0], &settings[1]])
}

/// A scratch folder to run commands in.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    /// `fivefold` with the arguments of a line, which is split as a shell would.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fivefold"));
        command.args(shell_words::split(line).unwrap()).current_dir(self.0.path());
        command
    }

    fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    /// The output of a command that has to succeed, or to end with an SPRT's verdict.
    fn stdout(&self, line: &str) -> String {
        let output = self.run(line);
        let is_verdict = line.starts_with("report") && matches!(output.status.code(), Some(3 | 4));
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() || is_verdict, "{stderr}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.stdout(&format!("{line} --json"))).unwrap()
    }

    /// The standings of a run that has to succeed, and its warnings.
    fn json_and_stderr(&self, line: &str) -> (Value, String) {
        let output = self.run(&format!("{line} --json"));
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{stderr}");
        (serde_json::from_slice(&output.stdout).unwrap(), stderr)
    }

    /// The exit status and the standings, whatever the verdict.
    fn outcome(&self, line: &str) -> (i32, Value) {
        let output = self.run(&format!("{line} --json"));
        let standings = serde_json::from_slice(&output.stdout);
        let stderr = String::from_utf8_lossy(&output.stderr);
        (output.status.code().unwrap(), standings.unwrap_or_else(|_| panic!("{line}: {stderr}")))
    }

    /// The games of a folder, in the order of the schedule.
    fn records(&self, folder: &str) -> Vec<Value> {
        let parse = |line| serde_json::from_str::<Value>(line).unwrap();
        let journal = self.read(&format!("{folder}/games.jsonl"));
        let mut records: Vec<_> = journal.lines().map(parse).collect();
        records.sort_by_key(|record| record["game"].as_u64());
        records
    }

    fn assert_refused(&self, line: &str, cause: &str) {
        let output = self.run(line);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(matches!(output.status.code(), Some(1 | 2)), "{line}: {message}");
        assert!(output.stdout.is_empty() && message.contains(cause), "{line}: {message}");
    }
}
