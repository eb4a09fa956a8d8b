//! Runs the tool on copies of the sample games.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A folder with a copy of each fixture, in which the tool runs.
pub struct Desk(pub TempDir);

pub struct Run {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/games");
        for file in fixtures.read_dir().unwrap().flatten() {
            fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
        }
        Self(folder)
    }

    pub fn pipe(&self, args: &[&str], input: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fivefold"));
        command.args(args).current_dir(self.0.path()).env("NO_COLOR", "1");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Run { succeeded: output.status.success(), stdout, stderr }
    }

    pub fn stdout(&self, args: &[&str]) -> String {
        let run = self.pipe(args, "");
        assert!(run.succeeded, "{args:?}: {}", run.stderr);
        run.stdout
    }

    pub fn error(&self, args: &[&str]) -> String {
        let run = self.pipe(args, "");
        assert!(!run.succeeded, "{args:?}: {}", run.stdout);
        run.stderr
    }

    /// The last line that the command prints with `--json`.
    pub fn json(&self, args: &[&str]) -> Value {
        json_lines(&self.stdout(&[args, &["--json"]].concat())).pop().unwrap()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
