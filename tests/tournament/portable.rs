//! The faults that depend on how a system runs processes. Here the mock engine is this test
//! program itself, so that they run on Windows too.

use std::fs::{self, File};
use std::path::{MAIN_SEPARATOR, Path};
use std::process::{self, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;
use std::{env, io};

use serde_json::{Value, json};

use super::Desk;

const MOCK: [&str; 4] = ["--exact", "tournament::portable::mock", "--ignored", "--nocapture"];
const IS_MOCK: &str = "FIVEFOLD_MOCK";
const FOREVER: Duration = Duration::from_secs(600);

#[test]
#[ignore = "no test, but the engine that the others start"]
fn mock() {
    match env::var(IS_MOCK).as_deref() {
        Ok("engine") => serve(),
        Ok("child") => hold_lock("child"),
        _ => {}
    }
}

/// Plays along the row of `INFO row`, after committing the fault of `INFO fault`.
fn serve() {
    println!();
    let mut fault = String::new();
    let mut row = String::new();
    let mut column = 0;
    for line in io::stdin().lines().map_while(Result::ok) {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["START", _] => println!("OK"),
            ["ABOUT"] => println!("name=mock"),
            ["INFO", "fault", value] => fault = value.to_owned(),
            ["INFO", "row", value] => row = value.to_owned(),
            ["BEGIN" | "TURN" | "DONE", ..] if commit(&fault) => {
                println!("{column},{row}");
                column += 1;
            }
            ["END"] => break,
            _ => {}
        }
    }
    process::exit(0);
}

/// Returns whether a move is to follow.
fn commit(fault: &str) -> bool {
    let start_child = || {
        let mut child = Command::new(env::current_exe().unwrap());
        drop(child.args(MOCK).env(IS_MOCK, "child").spawn());
    };
    match fault {
        "crash" => {
            eprintln!("KeyError: 3");
            process::exit(3);
        }
        "crash-with-child" => {
            start_child();
            process::exit(4);
        }
        "hang" => {
            start_child();
            hold_lock("engine");
        }
        "brackets" => println!("(5, 7)"),
        "greed" => drop(std::hint::black_box(vec![1_u8; 100 << 20])),
        _ => {}
    }
    fault != "brackets"
}

/// The lock shows that the process lives.
fn hold_lock(name: &str) {
    let lock = File::create(format!("{name}.lock")).unwrap();
    lock.lock().unwrap();
    fs::write(format!("{name}.ready"), "").unwrap();
    sleep(FOREVER);
}

fn one_game(desk: &Desk, own_settings: &str) -> Command {
    let program = env::current_exe().unwrap().to_string_lossy().into_owned();
    let args = MOCK.map(|arg| format!("arg={arg}"));
    let engine = format!("--engine {} {}", shell_words::quote(&program), args.join(" "));
    let flags = "--empty-board --games 1 --turn-time 5m --start-time 5m --out run --json";
    let engines = format!("{engine} info.row=0 {own_settings} {engine} info.row=2");
    let mut command = desk.command(&format!("match {flags} {engines}"));
    command.env(IS_MOCK, "engine");
    command
}

/// The standings, and the game's record.
fn play(own_settings: &str) -> (Value, Value) {
    let desk = Desk::new();
    let output = one_game(&desk, own_settings).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let record = serde_json::from_str(&desk.read("run/games.jsonl")).unwrap();
    (serde_json::from_slice(&output.stdout).unwrap(), record)
}

fn assert_forfeit(own_settings: &str, reason: &str, detail: &str) {
    let (_, record) = play(own_settings);
    assert_eq!([&record["result"], &record["reason"]], ["white", reason]);
    assert!(record["detail"].as_str().unwrap().contains(detail), "{record}");
}

fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let mut tries = (0..6000).inspect(|_| sleep(Duration::from_millis(10)));
    assert!(tries.any(|_| holds()), "never {what}");
}

#[test]
fn a_crash_does_not_hang_the_run() {
    assert_forfeit("info.fault=crash", "crash", "exited with status 3: KeyError: 3");
    assert_forfeit("info.fault=crash-with-child", "crash", "exited with status 4");
}

#[test]
fn a_hang_and_a_wrong_answer_lose() {
    assert_forfeit("info.fault=hang turn-time=100ms", "time", "too slow, or stuck");
    assert_forfeit("info.fault=brackets", "protocol", "answered BEGIN with '(5, 7)'");
}

#[test]
fn a_program_is_found_by_its_bare_name_and_in_a_command() {
    let desk = Desk::new();
    let name = Path::new("bot").with_extension(env::consts::EXE_EXTENSION);
    fs::create_dir(desk.path("bots")).unwrap();
    for folder in ["", "bots"] {
        // A copy may still be open in a fork of this process, and then cannot be run.
        let (program, link) =
            (env!("CARGO_BIN_EXE_pbrain-fivefold"), desk.path(folder).join(&name));
        #[cfg(unix)]
        std::os::unix::fs::symlink(program, link).unwrap();
        #[cfg(windows)]
        fs::copy(program, link).unwrap();
    }
    let engines = format!("--engine bot --engine 'bots{MAIN_SEPARATOR}bot --threads 1'");
    desk.stdout(&format!("match {engines} --games 2 --nodes 20 --max-moves 12 --out run"));
    assert_eq!(desk.records("run").len(), 2);
}

#[cfg(any(target_os = "linux", windows))]
#[test]
fn memory_is_measured_and_can_be_enforced() {
    let (standings, _) = play("info.fault=greed");
    assert_eq!(standings["reasons"], json!({ "five": 1 }));
    let peak_mb =
        |place: usize| standings["engines"][place]["peak_memory_kb"].as_u64().unwrap() >> 10;
    assert!((99..170).contains(&peak_mb(0)) && peak_mb(1) < 70, "{standings}");
    assert_forfeit("info.fault=greed enforce-memory=true", "memory", "over its limit of 70MB");
    assert_eq!(play("info.fault=greed enforce-memory=true memory=0").1["reason"], "five");
}

#[test]
fn no_engine_outlives_a_killed_runner() {
    let desk = Desk::new();
    let mut run = one_game(&desk, "info.fault=hang").stdout(Stdio::null()).spawn().unwrap();
    for name in ["engine", "child"] {
        wait_until("started", || desk.path(&format!("{name}.ready")).exists());
    }
    run.kill().unwrap();
    run.wait().unwrap();
    for name in ["engine", "child"] {
        let lock = File::open(desk.path(&format!("{name}.lock"))).unwrap();
        wait_until("ended", || lock.try_lock().is_ok());
    }
}
