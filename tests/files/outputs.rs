//! Slips in naming an output, and outputs that meet trouble.

use std::fs;
use std::process::{Command, Stdio};

use super::words;
use crate::common::desk::Desk;

const REVIEW: &str = "review --nodes 200 --threads 1";

#[track_caller]
fn assert_spared(desk: &Desk, command: &str, name: &str) {
    let before = fs::read(desk.0.path().join(name)).unwrap();
    let error = desk.error(&words(command));
    assert!(error.contains("--force") && error.contains(name), "{command}: {error}");
    assert_eq!(fs::read(desk.0.path().join(name)).unwrap(), before);
}

#[test]
fn a_wildcard_does_not_lose_the_first_game() {
    let desk = Desk::new();
    let game = "(;FF[4]GM[4]CA[UTF-8]RU[4]SZ[15];B[hh]C[a year's notes];W[ig])";
    desk.write("a.sgf", game);
    desk.write("b.sgf", "(;B[hh];W[ii])");
    assert_spared(&desk, "convert --all -o a.sgf b.sgf five.sgf", "a.sgf");
    let run = desk.pipe(&words(&format!("{REVIEW} --sgf a.sgf b.sgf")), "");
    assert!(run.succeeded && run.stderr.contains("a.old-1.sgf"), "{}", run.stderr);
    assert_eq!(desk.read("a.old-1.sgf"), game);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_on_standard_input_is_an_input() {
    let desk = Desk::new();
    let game = desk.read("five.sgf");
    let mut tool = Command::new(env!("CARGO_BIN_EXE_fivefold"));
    tool.args(words("convert - --move 1 -o five.sgf --force")).current_dir(&desk.0);
    let output =
        tool.stdin(fs::File::open(desk.0.path().join("five.sgf")).unwrap()).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("is the input"));
    assert_eq!(desk.read("five.sgf"), game);
}

#[test]
fn a_closed_pipe_cuts_no_file_short() {
    let desk = Desk::new();
    desk.write("club.sgf", &"(;B[hh];W[ii];B[jj])".repeat(6));
    let review = format!("{REVIEW} club.sgf --all");
    desk.stdout(&words(&format!("{review} --html whole.html")));
    for (number, printed) in ["", " --json", " --sgf -"].into_iter().enumerate() {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut tool = Command::new(env!("CARGO_BIN_EXE_fivefold"));
        tool.args(words(&format!("{review} --html {number}.html{printed}"))).current_dir(&desk.0);
        assert!(tool.stdout(writer).stderr(Stdio::null()).status().unwrap().success());
        assert!(desk.read(&format!("{number}.html")) == desk.read("whole.html"), "{printed}");
    }
}

#[test]
fn a_read_only_file_is_spared() {
    let desk = Desk::new();
    desk.stdout(&words("convert h8 -o kept.sgf"));
    let path = desk.0.path().join("kept.sgf");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
    assert_spared(&desk, "convert i9 -o kept.sgf", "kept.sgf");
    assert_spared(&desk, "review h8 --time 1h --sgf kept.sgf", "kept.sgf");
    desk.stdout(&words("convert h8 -o kept.sgf"));
    let transcript = desk.pipe(&words("play --side both"), "a1\nsave kept.sgf\ny\n").stdout;
    assert!(transcript.contains("is read-only") && desk.read("kept.sgf").contains("B[hh]"));
}

#[test]
fn a_name_may_not_promise_another_kind() {
    let desk = Desk::new();
    for command in [
        "show h8 --svg x.png",
        "convert h8 --to psq -o x.sgf",
        "review h8 --sgf x.html",
        "review h8 --html x.pdf",
    ] {
        assert!(desk.error(&words(command)).contains("promises another kind"), "{command}");
    }
}

#[test]
fn an_output_may_be_the_null_device() {
    let desk = Desk::new();
    let null = if cfg!(windows) { "NUL" } else { "/dev/null" };
    let count_files = || desk.0.path().read_dir().unwrap().count();
    let before = count_files();
    for command in ["convert h8 --to sgf -o".to_owned(), format!("{REVIEW} h8 --sgf")] {
        desk.stdout(&words(&format!("{command} {null}")));
        assert_eq!(count_files(), before, "{command}");
    }
}

/// Not even root can make a file in `/proc`. Each of these would work for hours.
#[cfg(target_os = "linux")]
#[test]
fn an_unwritable_output_is_found_before_the_work() {
    let desk = Desk::new();
    let games = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/training/version-1.games");
    for mut command in [
        words("review h8 i9 --time 1h --sgf"),
        words("review h8 i9 --time 1h --html"),
        words("openings --count 1000000 --out"),
        words("solve h8 h9 i8 i9 --time 1h --all --proof"),
        vec!["train", games, "--epochs", "60000", "--out"],
    ] {
        command.push("/proc/out");
        assert!(desk.error(&command).starts_with("error: cannot write /proc/out"), "{command:?}");
    }
}

#[cfg(unix)]
#[test]
fn escapes_in_names_stay_text() {
    let desk = Desk::new();
    let name = "a\x1b]0;title\x07.sgf";
    desk.write(name, "(;PB[\x1b[2J]RU[\x1b[2J];B[hh]C[\x1b[2J])");
    desk.write("edited.jsonl", &desk.read("five.jsonl").replace("alpha", r"\u001b[2Jalpha"));
    for command in [
        format!("{REVIEW} {name}"),
        format!("show {name}"),
        format!("show missing{name}"),
        "report edited.jsonl".to_owned(),
    ] {
        let mut tool = Command::new(env!("CARGO_BIN_EXE_fivefold"));
        let run = tool.args(words(&command)).current_dir(&desk.0).env_remove("NO_COLOR");
        let output = run.env("CLICOLOR_FORCE", "1").output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(text.contains("?]0;") || text.contains("?[2J"), "{command}: {text}");
        assert!(!text.contains("\x1b]") && !text.contains("\x1b[2J"), "{command}: {text}");
    }
}
