//! Pauses, shutdowns and kills of the runner, none of which is an engine's fault.

use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use super::Desk;
use super::mocks::{MATCH, signal, strong, wait_for_end, weak};

/// It notes its process, and moves once the test has noted as many lines in `go`.
const OBEDIENT: &str = "on_move=echo $$ >>asked; \
    until [ -e free ] || [ $(wc -l <go) -ge $(wc -l <asked) ]; do sleep 0.01; done";

#[test]
fn fifty_pauses_record_no_forfeit() {
    // Ten runs at once take five pauses each, one in each move of a game.
    std::thread::scope(|scope| {
        for run in 0..10 {
            scope.spawn(move || pause_each_move(["TSTP", "STOP"][run % 2], run >= 5));
        }
    });
}

fn pause_each_move(stop_signal: &str, stops_engine: bool) {
    let desk = Desk::new();
    desk.write("go", "");
    let engine = format!("{} turn-time=2s tolerance=0", strong(&[OBEDIENT]));
    let mut command = desk.command(&format!("{MATCH} --games 1 {engine} {}", weak(&[])));
    // As a shell's job, since an orphaned group takes no Ctrl-Z.
    let run = command.process_group(0).stdout(Stdio::piped()).spawn().unwrap();
    for moves in 1..=5 {
        desk.wait_for("asked", moves);
        let asked = desk.read("asked");
        let engine = asked.lines().last().filter(|_| stops_engine).unwrap_or_default();
        let stopped = format!("{engine} {}", run.id());
        signal(stop_signal, &stopped);
        desk.write("go", &"\n".repeat(moves));
        sleep(Duration::from_millis(2100));
        signal("CONT", &stopped);
    }
    assert!(run.wait_with_output().unwrap().status.success());
    assert_eq!(desk.json("report run")["reasons"], json!({ "five": 1 }));
}

#[test]
fn a_game_is_played_again_if_its_engine_wakes_too_late() {
    let desk = Desk::new();
    desk.write("go", "");
    let engine = format!("{} turn-time=3s", strong(&[OBEDIENT]));
    let run = desk.start(&format!("{MATCH} --games 1 {engine} {}", weak(&[])));
    desk.wait_for("asked", 1);
    signal("STOP", &format!("{} {}", desk.read("asked").trim(), run.id()));
    sleep(Duration::from_millis(500));
    desk.write("free", "");
    signal("CONT", &run.id().to_string());
    assert!(run.wait_with_output().unwrap().status.success());
    assert_eq!(desk.json("report run")["reasons"], json!({ "five": 1 }));
}

#[test]
fn fifty_shutdowns_record_no_forfeit() {
    let desk = Desk::new();
    // One engine dies of the signal, and the other catches it and exits.
    let hangs = "on_move=echo $$ >>asked; read -r never";
    let engines = [strong(&[hangs]), weak(&["on_start=trap 'exit 0' TERM INT HUP", hangs])];
    let line = format!("{MATCH} --concurrency 2 {}", engines.join(" "));
    for shutdown in 0..50 {
        desk.write("asked", "");
        let run = desk.start(&line);
        desk.wait_for("asked", 2);
        let name = ["TERM", "HUP", "KILL"][shutdown % 3];
        signal(name, &desk.read("asked"));
        sleep(Duration::from_millis(shutdown as u64));
        signal(name, &run.id().to_string());
        assert!(!run.wait_with_output().unwrap().status.success());
        assert_eq!(desk.read("run/games.jsonl"), "");
    }
}

#[test]
fn engines_and_their_children_end_when_the_runner_is_killed() {
    let desk = Desk::new();
    let hangs = "on_move=trap '' HUP TERM PIPE; sleep 600 & echo $$ $! >pids; wait";
    let mut run = desk.start(&format!("{MATCH} {} {}", strong(&[hangs]), weak(&[])));
    desk.wait_for("pids", 1);
    run.kill().unwrap();
    run.wait().unwrap();
    desk.read("pids").split_whitespace().for_each(wait_for_end);
}

#[cfg(target_os = "linux")]
#[test]
fn our_own_brain_stops_thinking_when_both_its_pipes_are_closed() {
    use std::io::{Read, Write};
    use std::process::Command;

    let mut brain = Command::new(env!("CARGO_BIN_EXE_pbrain-fivefold"));
    let mut brain = brain.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let request = "START 15\nINFO timeout_turn 900000\nBOARD\n7,7,1\n8,8,2\n7,9,1\n7,8,2\nDONE\n";
    brain.stdin.take().unwrap().write_all(request.as_bytes()).unwrap();
    brain.stdout.take().unwrap().read_exact(&mut [0; 3]).unwrap();
    wait_for_end(&brain.id().to_string());
    assert!(brain.wait().unwrap().success());
}
