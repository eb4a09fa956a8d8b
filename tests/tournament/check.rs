//! `fivefold check` on Fivefold, on the starter bot, and on that bot with a beginner's mistakes.

use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use super::Desk;
use super::mocks::strong;

const STARTER: &str = include_str!("../../examples/bot.py");
/// Limits that a sound brain meets however busy the machine.
const LENIENT: &str = "--turn-time 100ms --tolerance 1m --start-time 1m";

/// The interpreter itself, since a version manager's wrapper is slow to start.
static PYTHON: LazyLock<Option<String>> = LazyLock::new(|| {
    let output = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    assert!(output.is_ok() || std::env::var_os("CI").is_none(), "CI must have python3");
    let output = output.inspect_err(|_| eprintln!("skipped: there is no python3")).ok()?;
    Some(String::from_utf8(output.stdout).unwrap().trim().to_owned())
});

/// The exit status, and the checks that failed.
fn check(desk: &Desk, arguments: &str) -> (i32, Vec<Value>) {
    let mut command = desk.command(&format!("check {arguments} --json"));
    let output = command.env_remove("PYTHONUNBUFFERED").output().unwrap();
    let findings: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(findings["passed"], output.status.success());
    let checks = findings["checks"].as_array().unwrap().iter();
    let failed = checks.filter(|check| check["status"] == "failed");
    (output.status.code().unwrap(), failed.cloned().collect())
}

/// A desk with the starter bot, edited; or `None` if there is no Python to run it, outside CI.
fn starter_with(right: &str, wrong: &str) -> Option<Desk> {
    assert!(STARTER.contains(right), "{right}");
    let desk = Desk::new();
    std::os::unix::fs::symlink(PYTHON.as_ref()?, desk.path("python3")).unwrap();
    desk.write("bot.py", &STARTER.replacen(right, wrong, 1));
    Some(desk)
}

/// The first required check to fail has this name, and says these words somewhere.
fn assert_advice(right: &str, wrong: &str, flags: &str, name: &str, words: &[&str]) {
    let Some(desk) = starter_with(right, wrong) else { return };
    let (status, failed) = check(&desk, &format!("'python3 -S bot.py' {flags}"));
    let first = failed.iter().find(|check| check["required"] == true);
    let first = first.unwrap_or_else(|| panic!("'{wrong}' passes"));
    assert_eq!((status, first["name"].as_str()), (1, Some(name)), "{first}");
    assert!(words.iter().all(|words| first.to_string().contains(words)), "{first}");
}

#[test]
fn fivefold_passes_under_any_rule_and_size() {
    let fivefold = shell_words::quote(env!("CARGO_BIN_EXE_pbrain-fivefold"));
    for flags in ["--rule renju --swap2", "--rule caro --size 20x9", "--size 5", "--size 32"] {
        let (status, failed) =
            check(&Desk::new(), &format!("{fivefold} nodes=300 {LENIENT} {flags}"));
        assert_eq!((status, failed), (0, Vec::new()), "{flags}");
    }
}

#[test]
fn the_starter_bot_passes() {
    let Some(desk) = starter_with("", "") else { return };
    let text = desk.stdout(&format!("check 'python3 -S bot.py' {LENIENT}"));
    assert!(text.ends_with("\nStarter does all that the protocol requires.\n"), "{text}");
}

#[test]
fn what_is_optional_is_named_and_does_not_fail() {
    let Some(desk) = starter_with("say('name=", "('name=") else { return };
    let (status, failed) = check(&desk, &format!("'python3 -S bot.py' {LENIENT}"));
    assert_eq!((status, failed.len()), (0, 1));
    assert_eq!(
        [&failed[0]["name"], &failed[0]["required"]],
        [&"ABOUT".into(), &Value::Bool(false)]
    );
}

#[test]
fn a_message_with_a_line_break_gets_a_warning() {
    let broken = "    say('MESSAGE depth\\n10')\n    x, y = choose";
    let Some(desk) = starter_with("    x, y = choose", broken) else { return };
    let (status, failed) = check(&desk, &format!("'python3 -S bot.py' {LENIENT}"));
    assert_eq!((status, failed.len()), (0, 1));
    assert_eq!((&failed[0]["name"], &failed[0]["received"][0]), (&"messages".into(), &"10".into()));
}

#[test]
fn mistakes_in_starting_get_their_advice() {
    for (right, wrong, words) in [
        ("def main() -> None:", "def main()", ["SyntaxError", "Mend what ends it"]),
        (", flush=True", "", ["holds its answers back", "flush"]),
        ("print(line, ", "print(line, end='', ", ["no line end", "line feed"]),
        (r#"say("OK")"#, r#"say("> ok")"#, ["> ok", "in capitals and with no prompt"]),
    ] {
        assert_advice(right, wrong, LENIENT, "START", &words);
    }
}

#[test]
fn mistakes_in_the_protocol_get_their_advice() {
    let bare = r#"command, _, argument = line.rstrip("\n").partition(" ")"#;
    for (right, wrong, name, words) in [
        ("pass  #", "say('OK')  #", "INFO", ["it answered INFO", "nothing at all"]),
        ("pass  #", "int(argument.split()[1])  #", "INFO", ["ValueError", "need not be a number"]),
        (r#"f"{x},{y}""#, "str((x, y))", "BEGIN", ["(7, 7)", "no brackets"]),
        (r#""BOARD":"#, r#""BORED":"#, "BOARD", ["UNKNOWN BOARD", "until DONE"]),
        (
            "stones = read_board()",
            "stones = read_board(); max(stones)",
            "empty BOARD",
            ["ValueError", "first move"],
        ),
        (r#"command, _, argument = line.strip().partition(" ")"#, bare, "CRLF", ["BEGIN", "Strip"]),
        (
            "    x, y = choose",
            "    say('thinking')\n    x, y = choose",
            "output",
            ["thinking", "DEBUG"],
        ),
        ("print(line, ", r"print(line, end='\r', ", "output", ["CR alone", "LF"]),
    ] {
        assert_advice(right, wrong, LENIENT, name, &words);
    }
}

#[test]
fn illegal_moves_get_their_advice() {
    for (right, wrong, words) in [
        ("{x},{y}", "{y},{x}", "swap x and y"),
        ("{x},{y}", "{x + 1},{y + 1}", "from 0, not from 1"),
        ("stones[x, y] = MINE", "pass", "your own move"),
        ("stones[x, y] = THEIRS", "pass", "the stone of TURN"),
        ("stones[x, y] = side", "pass", "each stone of BOARD"),
    ] {
        assert_advice(right, wrong, LENIENT, "legal moves", &[words]);
    }
    assert_advice(
        "",
        "",
        &format!("{LENIENT} --rule renju"),
        "fouls",
        &["overline", "six in a row"],
    );
    assert_advice("", "", &format!("{LENIENT} --swap2"), "SWAP2BOARD", &["three points"]);
    assert_advice("", "", &format!("{LENIENT} --size 20x15"), "START", &["20 columns and 15 rows"]);
}

#[test]
fn broken_limits_get_their_advice() {
    let choice = "    x, y = choose";
    let first = |line: &str| format!("    {line}\n{choice}");
    let strict = "--start-time 1m --tolerance 2s";
    assert_advice(choice, &first("__import__('time').sleep(60)"), strict, "BEGIN", &["too slow"]);
    assert_advice("            return\n", "            pass\n", strict, "END", &["still running"]);
    if cfg!(target_os = "linux") {
        let greedy = first("table = b'1' * 90_000_000");
        assert_advice(
            choice,
            &greedy,
            &format!("{LENIENT} --memory 70MB"),
            "memory",
            &["over its limit of 70MB"],
        );
    }
}

#[test]
fn it_ends_whatever_the_brain_does() {
    let desk = Desk::new();
    let limits = "--start-time 1s --turn-time 100ms --tolerance 100ms";
    let floods = ["on_move=yes", "on_move=yes MESSAGE", "on_move=cat /dev/zero"];
    let mocks = floods.map(|flood| strong(&[flood]).replace("--engine", ""));
    for brain in ["./missing", "true", "'sleep 600'", "yes", "cat", &mocks[0], &mocks[1], &mocks[2]]
    {
        assert_eq!(check(&desk, &format!("{brain} {limits}")).0, 1, "{brain}");
    }
    desk.assert_refused("check python3 bot.py", r#"as in "python3 bot.py""#);
}
