//! Transcripts of `fivefold play` and `fivefold reversi`, typed through a pipe.

mod gomoku;
mod openings;
mod reversi;

use std::fs;
use std::io::Write;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

/// A folder to play in.
struct Room(TempDir);

impl Room {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn start(&self, args: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fivefold"));
        command.args(args.split(' ')).current_dir(&self.0).env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
    }

    /// The transcript of typing `lines`, which have `|` between them.
    fn play(&self, args: &str, lines: &str) -> String {
        let mut child = self.start(args);
        // A subcommand that reads nothing may have left already.
        let _ = child.stdin.take().unwrap().write_all(lines.replace('|', "\n").as_bytes());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    }

    fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().file_name());
        let mut names: Vec<_> = entries.map(|name| name.into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }
}

fn play(args: &str, lines: &str) -> String {
    Room::new().play(args, lines)
}

/// Checks that the parts, with `…` between them, appear in this order.
#[track_caller]
fn expect(transcript: &str, parts: &str) {
    parts.split('…').fold(transcript, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in turn in\n{transcript}")).1
    });
}
