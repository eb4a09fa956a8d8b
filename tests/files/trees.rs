//! Variations and notes: they survive every command, and can be walked.

use serde_json::json;

use super::{QUICK, words};
use crate::common::desk::{Desk, json_lines};

/// Its main line ends in an illegal move.
const NOTES: &str = "(;GM[4]RU[Sakata]GN[Final]XY[1][2]RE[B+R];B[hh]TR[hh];C[aside];W[hg]LB[if:A][aa:far]\
    (;B[gg];W[fi]ZZ[];B[hh]C[slip])(;B[if]C[side line];W[ig]))";
const PARTS: [&str; 11] = [
    "RU[Sakata]",
    "GN[Final]",
    "XY[1][2]",
    "TR[hh]",
    "C[aside]",
    "LB[if:A][aa:far]",
    "ZZ[]",
    "C[slip]",
    "B[if]",
    "side line",
    "W[ig]",
];

#[test]
fn every_variation_and_property_survives() {
    let desk = Desk::new();
    desk.write("notes.sgf", NOTES);
    desk.stdout(&words("convert notes.sgf -o converted.sgf"));
    desk.stdout(&words("convert notes.sgf five.psq --all -o joined.sgf"));
    desk.stdout(&[&words("review notes.sgf --sgf reviewed.sgf"), &QUICK[..]].concat());
    desk.stdout(
        &[&words("review notes.sgf --variation 2 --move 3 --sgf part.sgf"), &QUICK[..]].concat(),
    );
    desk.pipe(
        &words("play notes.sgf --side both"),
        "save same\na1\nsave longer\nundo\nundo\nsave shorter\n",
    );
    for (name, moves) in [
        ("converted", 4),
        ("joined", 4),
        ("reviewed", 4),
        ("part", 4),
        ("same", 4),
        ("longer", 5),
        ("shorter", 3),
    ] {
        let name = format!("{name}.sgf");
        let text = desk.read(&name);
        assert!(PARTS.iter().all(|part| text.contains(part)), "{name}: {text}");
        assert_eq!(desk.json(&["show", &name])["moves"].as_array().unwrap().len(), moves, "{name}");
    }
    assert!(
        desk.read("reviewed.sgf").contains("RE[B+R]") && !desk.read("longer.sgf").contains("RE[")
    );
    assert!(desk.read("part.sgf").contains("C[side line\n"));
}

#[test]
fn show_lists_the_continuations_of_a_position_named_by_its_moves() {
    let desk = Desk::new();
    let expected = "\
Comment: Title
         First line
         Second line
Continuations:
  h9*    A
  i9     斜  weaker
Labels: g9 x
";
    let text = desk.stdout(&words("show five.lib h10"));
    assert!(text.ends_with(expected), "{text}");
    let position = desk.json(&words("show five.lib h10"));
    let second = json!({"move": [8, 6], "label": "斜", "comment": "weaker", "mark": null, "highlighted": false});
    assert_eq!(position["continuations"][1], second);
    assert_eq!(position["labels"], json!([{"point": [6, 6], "label": "x"}]));
    assert_eq!(desk.json(&["show", "five.lib", ""])["continuations"][0]["move"], json!([7, 5]));
    assert_eq!(desk.stdout(&words("convert five.lib h10i9 pass --to text")), "h10 i9 pass\n");

    let error = desk.error(&words("analyze five.lib h10 a1"));
    assert!(error.contains("no a1 as move 2: it has h9 i9"), "{error}");
    assert!(desk.error(&words("show lost.lib h10")).contains("lost.lib: there is no such file"));
}

#[test]
fn a_library_goes_through_sgf_unchanged() {
    let desk = Desk::new();
    desk.stdout(&words("convert five.lib -o library.sgf"));
    desk.stdout(&words("convert library.sgf -o again.lib"));
    let bytes = |name| std::fs::read(desk.0.path().join(name)).unwrap();
    assert_eq!(bytes("again.lib"), bytes("five.lib"));

    desk.stdout(&words("convert five.lib -o chinese.lib --to-encoding gbk"));
    assert!(!desk.stdout(&words("show chinese.lib h10")).contains('斜'));
    assert!(desk.stdout(&words("show chinese.lib h10 --encoding gbk")).contains('斜'));
}

#[test]
fn a_player_picks_games_from_a_collection() {
    let desk = Desk::new();
    assert_eq!(desk.json(&words("show five.rif --player kask"))["black"], "O'Hara");
    assert_eq!(desk.json(&words("show five.rif --player mai --game 2"))["black"], "Maire Kask");
    assert_eq!(desk.stdout(&words("convert five.rif --player mai")).matches("Mai Põld").count(), 2);
    let reviews =
        desk.stdout(&[&words("review five.rif --player hara --json"), &QUICK[..]].concat());
    let numbers: Vec<_> =
        json_lines(&reviews).iter().map(|review| review["game"].clone()).collect();
    assert_eq!(numbers, [1, 2]);
    for command in ["show five.rif --player nobody", "convert five.rif --player nobody"] {
        assert!(desk.error(&words(command)).contains("no game of 'nobody'"));
    }
    assert!(desk.pipe(&words("convert five.rif"), "").stderr.contains("has more games"));
}
