//! A running engine, and the words to talk to it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use fivefold::Point;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_pbrain-fivefold");
/// Limits under which a search ends only if something stops it.
pub const ENDLESS: &str = "INFO max_node -1\nINFO timeout_turn 3600000";
/// This only turns a hang into a failure; no test measures time.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Brain {
    child: Child,
    lines: Receiver<String>,
    /// Its current folder, where a book may appear.
    _folder: tempfile::TempDir,
    /// The `MESSAGE` and `INFO` lines that came before the last reply.
    pub messages: Vec<String>,
}

/// The program, with pipes for its streams and no logging asked for.
pub fn command(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    command.env_remove("RUST_LOG").env_remove("FIVEFOLD_LOG");
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    command
}

impl Brain {
    pub fn launch() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut child = command(PROGRAM).current_dir(&folder).spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        Self { child, lines, _folder: folder, messages: Vec::new() }
    }

    /// An engine on an empty 15x15 board, which thinks briefly and repeatably.
    pub fn started() -> Self {
        let mut brain = Self::launch();
        assert_eq!(brain.ask("INFO max_node 3000\nSTART 15"), "OK");
        brain
    }

    #[cfg(target_os = "linux")]
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn send(&mut self, text: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{text}").unwrap();
    }

    pub fn line(&mut self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("the engine should have said more")
    }

    /// The next line that a manager would act on.
    pub fn reply(&mut self) -> String {
        self.messages.clear();
        loop {
            match self.line() {
                line if line.starts_with("MESSAGE ") || line.starts_with("INFO ") => {
                    self.messages.push(line);
                }
                line => return line,
            }
        }
    }

    pub fn ask(&mut self, text: &str) -> String {
        self.send(text);
        self.reply()
    }

    pub fn ask_move(&mut self, text: &str) -> Point {
        let reply = self.ask(text);
        reply.parse().unwrap_or_else(|_| panic!("{reply:?} is no move, after {text:?}"))
    }

    /// Sends something that must get no reply, and checks that none is outstanding either.
    pub fn tell(&mut self, text: &str) {
        let reply = self.ask(&format!("{text}\nABOUT"));
        assert!(reply.starts_with("name="), "unwanted {reply:?} after {text:?}");
    }

    /// Whether a message before the last reply contained `text`.
    pub fn said(&self, text: &str) -> bool {
        self.messages.iter().any(|message| message.contains(text))
    }

    /// The board as `SHOW` draws it.
    pub fn diagram(&mut self) -> Vec<String> {
        self.tell("SHOW");
        self.messages.clone()
    }

    /// Ends the input, and returns what is written from then until a clean exit.
    pub fn finish(mut self) -> Vec<String> {
        drop(self.child.stdin.take());
        let rest = std::iter::from_fn(|| match self.lines.recv_timeout(PATIENCE) {
            Err(mpsc::RecvTimeoutError::Timeout) => panic!("the engine should have exited"),
            line => line.ok(),
        });
        let rest = rest.collect();
        assert!(self.child.wait().unwrap().success());
        rest
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A command such as `BOARD` with the engine's stones, then its opponent's.
pub fn board(head: &str, own: &str, theirs: &str) -> String {
    list(head, &format!("{} {}", stones(own, 1), stones(theirs, 2)))
}

pub fn stones(points: &str, field: u8) -> String {
    points.split_whitespace().map(|point| format!("{point},{field} ")).collect()
}

/// A command with a line for each word of `items`, and `DONE`.
pub fn list(head: &str, items: &str) -> String {
    let lines = [head].into_iter().chain(items.split_whitespace()).chain(["DONE"]);
    lines.collect::<Vec<_>>().join("\n")
}
