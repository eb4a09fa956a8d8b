//! Signals, and terminals that go away.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::words;
use crate::common::desk::Desk;
use crate::common::hangup::heeding_hangup;

const TOOL: &str = env!("CARGO_BIN_EXE_fivefold");

fn send(child: &Child, signal: Signal) {
    kill(Pid::from_raw(child.id() as i32), signal).unwrap();
}

fn wait_for(output: &mut impl Read, text: &str) {
    let mut seen = Vec::new();
    while !seen.ends_with(text.as_bytes()) {
        let mut byte = [0];
        output.read_exact(&mut byte).unwrap();
        seen.extend(byte);
    }
}

/// `play` on a terminal, at its prompt after one move.
fn playing(desk: &Desk) -> (Child, File) {
    let pty = nix::pty::openpty(None, None).unwrap();
    // Unlike the originals, copies are not inherited.
    let [mut screen, terminal] =
        [pty.master, pty.slave].map(|end| File::from(end.try_clone().unwrap()));
    let end = || terminal.try_clone().unwrap();
    let mut play = Command::new(TOOL);
    play.args(words("play --side both")).current_dir(&desk.0).env("TERM", "xterm");
    let child = heeding_hangup(&mut play).stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
    wait_for(&mut screen, "1. Black>");
    screen.write_all(b"h8\r").unwrap();
    wait_for(&mut screen, "2. White>");
    (child, screen)
}

#[test]
fn play_saves_and_leaves_when_it_is_told_to_at_its_prompt() {
    for signal in [Signal::SIGTERM, Signal::SIGINT, Signal::SIGHUP] {
        let desk = Desk::new();
        let (mut child, mut screen) = playing(&desk);
        send(&child, signal);
        wait_for(&mut screen, "The game is saved");
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert!(desk.read("unfinished-1.sgf").contains("B[hh]"));
    }
}

#[test]
fn play_saves_when_its_terminal_closes() {
    let desk = Desk::new();
    let (mut child, screen) = playing(&desk);
    drop(screen);
    assert_ne!(child.wait().unwrap().code(), Some(101), "it panicked");
    assert!(desk.read("unfinished-1.sgf").contains("B[hh]"));
}

#[cfg(target_os = "linux")]
#[test]
fn an_unwritable_stderr_is_no_panic() {
    let desk = Desk::new();
    for (command, status) in [("show missing.sgf", 1), ("convert variations.sgf", 0)] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let run =
            Command::new(TOOL).args(words(command)).current_dir(&desk.0).stderr(full).output();
        assert_eq!(run.unwrap().status.code(), Some(status));
    }
}

#[test]
fn work_goes_on_under_nohup() {
    let desk = Desk::new();
    let brain = env!("CARGO_BIN_EXE_pbrain-fivefold");
    let rest = words("--games 2 --nodes 500");
    for command in [
        words("selfplay --out run.games --games 20 --nodes 100 --threads 1"),
        words("train run.games --out run.weights --epochs 2 --threads 1"),
        words("review five.psq --nodes 5000 --threads 1"),
        [&["match", "--engine", brain, "--engine", brain], &rest[..]].concat(),
    ] {
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"trap '' HUP; echo deaf; exec "$@""#, "sh", TOOL]).args(&command);
        shell.current_dir(&desk.0).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = shell.spawn().unwrap();
        wait_for(child.stdout.as_mut().unwrap(), "deaf\n");
        while child.try_wait().unwrap().is_none() {
            send(&child, Signal::SIGHUP);
            thread::sleep(Duration::from_millis(5));
        }
        assert!(child.wait().unwrap().success(), "{command:?}");
    }
}
