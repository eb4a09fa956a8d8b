//! An output replaces only the same command's own work.

use std::fs;

use crate::desk::Desk;
use crate::words;

const OLD_HEAD: &str = "(;FF[4]GM[4]CA[UTF-8]RU[0]SZ[15]";
const REVIEW: &str = "review --nodes 200 --threads 1";
const OPENINGS: &str = "openings --count 1 --nodes 100 --tolerance 5000 --threads 1";
const SOLVE: &str = "solve --black g8 h8 i8 --to-move black";

#[track_caller]
fn assert_spared(desk: &Desk, command: &str, name: &str) {
    let before = fs::read(desk.0.path().join(name)).unwrap();
    let error = desk.error(&words(command));
    assert!(error.contains("--force") && error.contains(name), "{command}: {error}");
    assert_eq!(fs::read(desk.0.path().join(name)).unwrap(), before);
}

#[test]
fn a_wildcard_does_not_make_the_first_game_the_output() {
    let desk = Desk::new();
    desk.write("b.sgf", "(;B[hh];W[ii])");
    let converted = desk.stdout(&["convert", "h8 i9"]);
    desk.pipe(&words("play --side both"), "h8\nsave played.sgf\n");
    for game in
        ["(;B[hh])", &converted, &desk.read("played.sgf"), &format!("{OLD_HEAD}\n;B[hh])\n")]
    {
        desk.write("a.sgf", game);
        assert_spared(&desk, &format!("{REVIEW} --sgf a.sgf b.sgf five.sgf"), "a.sgf");
        assert_spared(&desk, "convert --all -o a.sgf b.sgf five.sgf", "a.sgf");
        assert_spared(&desk, "solve --proof a.sgf b.sgf", "a.sgf");
    }
}

#[test]
fn a_users_file_is_spared_though_it_has_the_right_extension() {
    let desk = Desk::new();
    for (name, text, command) in [
        ("notes.txt", "Buy stones\n", "convert h8 -o"),
        ("game.txt", "h8 i9 # my best\n", "convert h8 -o"),
        ("game.txt", "h8 i9 j10\n", &format!("{OPENINGS} --out")),
        ("game.sgf", "(;B[hh])", "convert h8 -o"),
        ("game.sgf", &format!("{OLD_HEAD};B[hh](;W[ii])(;W[hi]))"), "convert h8 -o"),
        ("game.psq", "Piskvorky 15x15, 11:11, 0\n8,8,0\na\nb\n-1\n1,Renju\n", "convert h8 -o"),
        ("index.html", "<!doctype html>\n<p>Our club", &format!("{REVIEW} h8 --html")),
        ("logo.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>", "show h8 --svg"),
    ] {
        desk.write(name, text);
        assert_spared(&desk, &format!("{command} {name}"), name);
        desk.stdout(&words(&format!("{command} {name} --force")));
        assert_ne!(desk.read(name), text);
    }
    assert_spared(&desk, "convert h8 -o five.lib", "five.lib");
    assert!(desk.error(&words("convert five.sgf -o five.sgf --force")).contains("is the input"));
}

#[test]
fn a_script_may_write_its_own_output_again() {
    let desk = Desk::new();
    for moves in ["h8", "h8i9"] {
        for command in [
            format!("convert {moves} -o out.sgf"),
            format!("convert {moves} -o out.psq"),
            format!("convert {moves} -o out.txt"),
            format!("convert {moves} --all -o all.sgf"),
            format!("show {moves} --svg out.svg"),
            format!("{REVIEW} {moves} --sgf review.sgf --html out.html"),
            format!("{SOLVE} --proof proof.sgf"),
            format!("{OPENINGS} --out openings.txt"),
            format!("{OPENINGS} --format pos --size 20 --out list.txt"),
            "convert five.sgf -o out.lib".to_owned(),
        ] {
            desk.stdout(&words(&command));
        }
    }
    assert!(desk.read("out.sgf").contains("AP[Fivefold:") && desk.read("out.txt") == "h8 i9\n");
}

#[test]
fn and_over_that_of_the_first_release() {
    let desk = Desk::new();
    let game = format!("{OLD_HEAD}\n;B[aa])\n");
    for (old, command) in [
        (game.clone(), "convert h8 -o".to_owned()),
        (game.repeat(2), "convert h8 --all -o".to_owned()),
        (format!("{OLD_HEAD}\n;B[aa]C[Black's chance: 9%])\n"), format!("{REVIEW} h8 --sgf")),
        (format!("{OLD_HEAD}PL[B]PROOF[1]\n;B[aa])\n"), format!("{SOLVE} --proof")),
    ] {
        desk.write("old.sgf", &old);
        desk.stdout(&words(&format!("{command} old.sgf")));
        assert!(!desk.read("old.sgf").contains("B[aa]"));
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
        let mut tool = std::process::Command::new(env!("CARGO_BIN_EXE_fivefold"));
        let run = tool.args(words(&command)).current_dir(&desk.0).env_remove("NO_COLOR");
        let output = run.env("CLICOLOR_FORCE", "1").output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(text.contains("?]0;") || text.contains("?[2J"), "{command}: {text}");
        assert!(!text.contains("\x1b]") && !text.contains("\x1b[2J"), "{command}: {text}");
    }
}
