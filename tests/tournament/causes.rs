//! What the runner says of an engine that fails, and which unusual engines it lets play.

use serde_json::json;

use super::faults::{assert_forfeits, assert_wins};
use super::mocks::{MATCH, mock, strong, weak};
use super::{Desk, TESTS};

#[test]
fn a_suggestion_is_played() {
    let echo = r#"on_line=[ "$command" != PLAY ] || echo "$argument""#;
    assert_wins(&strong(&[r"form=SUGGEST %s\n", echo]), "");
}

#[test]
fn lines_may_end_in_cr_alone() {
    assert_wins(&strong(&[r"form=%s\r", r"on_start=printf 'OK\r'; continue"]), "");
}

/// The clock of `MATCH` would take five minutes.
#[test]
fn a_wrong_answer_loses_at_once() {
    let bracketed = strong(&[r"form=(%s)\n"]);
    assert_forfeits(&bracketed, "protocol", "with '(0,0)': expected x,y such as 7,7");
    let refuses = |what| format!("on_line=case $command in {what}) echo UNKNOWN; continue; esac");
    let nameless = strong(&[r"form=I play %s\n", &refuses("ABOUT")]);
    assert_forfeits(&nameless, "protocol", "with 'I play 0,0'");
    if cfg!(target_os = "linux") {
        assert_forfeits(&strong(&[r"form=[%s]\n", "name="]), "protocol", "with '[0,0]'");
    }
    for (flags, detail) in [
        ("", "answered BOARD with 'UNKNOWN': expected x,y"),
        ("--swap2", "answered SWAP2BOARD with 'UNKNOWN': expected SWAP, or points"),
    ] {
        let desk = Desk::new();
        let engines = format!("{} {}", strong(&[&refuses("*BOARD")]), weak(&[]));
        desk.json(&format!("match --turn-time 5m --games 1 --out run {flags} {engines}"));
        let record = &desk.journal()[0];
        assert_eq!(record["reason"], "protocol");
        assert!(record["detail"].as_str().unwrap().contains(detail), "{record}");
    }
}

#[test]
fn a_line_that_only_looks_like_a_wrong_answer_does_not_lose() {
    let slow = "on_move=echo '(5, 7)'; [ -e slept ] || sleep 3; : >slept";
    assert_wins(&strong(&[slow]), "");
    let refuses_info = r#"on_line=[ "$command" != INFO ] || echo "UNKNOWN INFO""#;
    assert_wins(&strong(&[refuses_info, "on_move=sleep 0.5"]), "");
}

#[test]
fn a_crash_shows_the_end_of_stderr_once() {
    let desk = Desk::new();
    let traceback = r"on_move=printf 'Traceback\n  line 7\nKeyError: \033[2J3\n' >&2; exit 1";
    let line = format!("{MATCH} --games 4 {} {}", strong(&[traceback]), weak(&[]));
    let (standings, warnings) = desk.json_and_stderr(&line);
    assert_eq!(standings["engines"][0]["forfeits"], json!({ "crash": 4 }));
    assert_eq!(desk.journal()[3]["detail"], "exited with status 1: KeyError:  [2J3");
    assert_eq!(warnings.matches("forfeits").count(), 1, "{warnings}");
    assert!(warnings.contains("| Traceback\n  |   line 7\n"), "{warnings}");

    let broken = "--engine sh arg=-c 'arg=echo SyntaxError >&2; exit 1'";
    desk.assert_refused(&format!("match {broken} {}", weak(&[])), "START:\n  | SyntaxError");
}

#[test]
fn an_engine_s_complaint_is_shown_once() {
    let complains = strong(&["on_move=echo ERROR no book for move $#"]);
    let (_, warnings) = Desk::new().json_and_stderr(&format!("{MATCH} {complains} {}", weak(&[])));
    assert_eq!(warnings, "warning: game 1: strong wrote 'ERROR no book for move 0'\n");
}

#[test]
fn a_complaint_before_its_name_does_not_hide_the_name() {
    let desk = assert_wins(&strong(&["on_about=echo ERROR no book"]), "");
    assert_eq!(desk.journal()[0]["black"], "strong");
}

#[test]
fn output_that_is_never_flushed_is_named_before_the_first_game() {
    let desk = Desk::new();
    desk.write("bot.sh", &format!("all=$({TESTS}/mock.sh); echo \"$all\""));
    let line = format!("{MATCH} --engine 'sh bot.sh' {}", weak(&[]));
    desk.assert_refused(&line, "holds its answers back until it exits; flush");
}

#[test]
fn a_loss_on_time_tells_slow_from_deaf_and_mute() {
    let second_move = |what| format!(r#"on_move=[ "$command" != TURN ] || {{ {what}; }}"#);
    let limit = "turn-time=1s tolerance=0";
    for (engine, detail) in [
        (strong(&[&second_move("sleep 1.7")]), "within 1000 ms: too slow"),
        (strong(&[&second_move("sleep 600")]), "too slow, or stuck"),
        (strong(&[&second_move("return")]), "it ignored TURN"),
        (strong(&["form=%s"]), "it wrote '0,0' with no line end"),
    ] {
        assert_forfeits(&format!("{engine} {limit}"), "time", detail);
    }
}

#[test]
fn names_tell_the_script_the_level_and_what_else_differs() {
    let desk = Desk::new();
    for folder in ["ann", "bob"] {
        std::fs::create_dir(desk.path(folder)).unwrap();
    }
    for script in ["ann/bot.sh", "bob/bot.sh", "other.sh"] {
        desk.write(script, &format!("exec {TESTS}/mock.sh"));
    }
    let fivefold = shell_words::quote(env!("CARGO_BIN_EXE_pbrain-fivefold"));
    let ours =
        ["info.level=1", "nodes=1", "nodes=2"].map(|own| format!("--engine {fivefold} {own}"));
    let scripts =
        "--engine 'sh ann/bot.sh' --engine 'sh bob/bot.sh' --engine '/bin/sh -e other.sh'";
    // The shard has no game to play.
    let line = format!("{MATCH} --gauntlet --shard 9/9 {} {scripts} {}", mock(&[]), ours.join(" "));
    let standings = desk.json(&line);
    let names = standings["engines"].as_array().unwrap().iter().map(|engine| &engine["name"]);
    let scripts = ["mock.sh", "bot.sh (ann)", "bot.sh (bob)", "other.sh"];
    let ours = ["Fivefold level 1", "Fivefold (1 nodes)", "Fivefold (2 nodes)"];
    assert_eq!(Vec::from_iter(names), [&scripts[..], &ours].concat());
}
