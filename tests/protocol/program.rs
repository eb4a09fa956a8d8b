//! Flags, the program's name, logging and the streams.

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use super::brain::{PROGRAM, command};

/// Whether it succeeded, its stdout and its stderr.
fn run(command: &mut Command, input: &str) -> (bool, String, String) {
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    // A program that refuses to start may have gone already.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

#[test]
fn both_programs_speak_the_protocol_and_keep_stderr_silent() {
    for program in [PROGRAM, env!("CARGO_BIN_EXE_fivefold")] {
        let (success, stdout, stderr) = run(command(program).arg("--force-utf8"), "START 15\nHUH");
        assert!(success && stdout.starts_with("OK\nUNKNOWN"), "{stdout}");
        assert_eq!(stderr, "");
    }
}

#[test]
fn rust_log_traces_the_traffic() {
    let (_, stdout, stderr) = run(command(PROGRAM).env("RUST_LOG", "debug"), "START 15\n");
    assert_eq!(stdout, "OK\n");
    assert!(stderr.contains("> START 15\n") && stderr.contains("< OK\n"), "{stderr}");
}

#[test]
fn a_log_file_collects_the_trace_of_each_run() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("trace.log");
    assert_eq!(run(command(PROGRAM).arg("--log-file").arg(&path), "START 15\n").2, "");
    assert_eq!(run(command(PROGRAM).env("FIVEFOLD_LOG", &path), "START 20\n").2, "");
    let trace = fs::read_to_string(path).unwrap();
    assert!(trace.contains("> START 15\n") && trace.contains("> START 20\n"), "{trace}");

    let (success, _, stderr) = run(command(PROGRAM).arg("--log-file").arg(folder.path()), "");
    assert!(!success && stderr.contains("cannot open the log file"), "{stderr}");
}

#[test]
fn a_log_file_ignores_rust_log_and_an_empty_name_is_none() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("trace.log");
    run(command(PROGRAM).env("RUST_LOG", "error").env("FIVEFOLD_LOG", &path), "START 15\n");
    assert!(fs::read_to_string(path).unwrap().contains("> START 15\n"));
    assert_eq!(run(command(PROGRAM).env("FIVEFOLD_LOG", ""), "START 15\n").1, "OK\n");
}

#[test]
fn a_log_is_not_added_to_weights() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("own.weights");
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/weights/renju.weights"), &path).unwrap();
    let (success, _, stderr) = run(command(PROGRAM).arg("--log-file").arg(&path), "START 15\n");
    assert!(!success && stderr.contains("the log would spoil"), "{stderr}");
}

#[test]
fn info_overrides_the_flag_and_the_flag_the_file_name() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let named = |name: &str| {
        let path = folder.path().join(name.to_owned() + std::env::consts::EXE_SUFFIX);
        // A copy could still be open for writing in another test's child, and so refuse to run.
        fs::hard_link(PROGRAM, &path).or_else(|_| fs::copy(PROGRAM, &path).map(drop)).unwrap();
        path
    };
    let program = named("pbrain-fivefold-level3");
    assert!(run(&mut command(&program), "ABOUT").1.contains("level 3"));
    assert!(run(command(&program).args(["--level", "5"]), "ABOUT").1.contains("level 5"));
    assert!(
        run(command(&program).args(["--level", "5"]), "INFO level 7\nABOUT").1.contains("level 7")
    );

    let (success, _, stderr) = run(&mut command(named("pbrain-fivefold-level11")), "ABOUT");
    assert!(!success && stderr.contains("'11' is not a level"), "{stderr}");
}

#[test]
fn a_closed_stdout_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let (success, _, stderr) = run(command(PROGRAM).stdout(writer), "START 15\nABOUT\n");
    assert!(success && stderr.is_empty(), "{stderr}");
}

#[test]
fn the_seed_of_a_weak_level_comes_by_flag_or_by_info() {
    let reply = |args: &[&str], info: &str| {
        let input = format!("{info}\nSTART 15\nTURN 7,7");
        let stdout = run(command(PROGRAM).args(["--level", "1"]).args(args), &input).1;
        stdout.lines().last().unwrap().to_owned()
    };
    let replies = (0..12).map(|seed| {
        let by_flag = reply(&["--seed", &seed.to_string()], "");
        assert_eq!(reply(&[], &format!("INFO seed {seed}")), by_flag);
        by_flag
    });
    assert!(replies.collect::<HashSet<_>>().len() > 1);
}
