//! A value follows from what is in the book now, along legal moves.

use serde_json::Value;

use super::{Desk, listed};

/// In Renju, h8 is a double three here.
pub const BEFORE_FOUL: &str = "f8 g9 g8 i10 h9 f7 h10 i9";
/// A legal way to the stones that h8 would make.
const AFTER_FOUL: &str = "h8 g9 f8 i10 g8 f7 h9 i9 h10";

fn value(shown: &Value) -> [Value; 4] {
    ["score", "depth", "result", "line"].map(|field| shown[field].clone())
}

#[test]
fn a_foul_lends_no_value() {
    let desk = Desk::new();
    let run =
        |command: &str| desk.run(&format!("{command} --rule renju --book test.book"), "").unwrap();
    run(&format!("analyze {BEFORE_FOUL} --depth 4"));
    let before = value(&desk.show(BEFORE_FOUL));
    run(&format!("analyze {AFTER_FOUL} --depth 6"));
    assert_eq!(desk.show(AFTER_FOUL)["result"], "black");
    desk.run("book backup test.book", "").unwrap();

    let shown = desk.show(BEFORE_FOUL);
    assert_eq!(value(&shown), before);
    let foul = shown["moves"].as_array().unwrap().last().unwrap();
    assert!(foul["legal"] == false && foul["score"].is_null(), "{foul}");
    assert_ne!(desk.show(BEFORE_FOUL.strip_suffix(" i9").unwrap())["result"], "black");
}

#[test]
fn a_cleared_mark_leaves_nothing_behind() {
    let desk = Desk::new();
    let analyze = |moves: &str, depth: u32| {
        desk.run(&format!("analyze {moves} --depth {depth} --book test.book"), "").unwrap()
    };
    let mark =
        |tag: i32| desk.talk(&format!("yxedittvddatabase 1 {tag} 0 0{}", listed("h8 i9 a15")));
    analyze("h8", 4);
    analyze("h8 i9", 4);
    let values = || ["h8", "h8 i9"].map(|moves| value(&desk.show(moves)));
    let before = values();

    mark(b'w'.into());
    // It is shallower, so nothing that it finds by itself counts for more than the first.
    analyze("h8 i9", 2);
    assert_eq!(desk.show("h8 i9")["result"], "black");
    mark(-1);
    assert_eq!(values(), before);
}

#[test]
fn a_proof_keeps_the_shortest_known_win() {
    const WIN: &str = "--black f10,j10,h9,g8,h8,i8,g7,f6 --white g10,i10,g9,i9,j9,j8,f7,g6 --to-move black --rule renju";
    let desk = Desk::new();
    desk.run(&format!("analyze {WIN} --depth 10 --book test.book"), "").unwrap();
    assert_eq!(desk.show(WIN)["win_in"], 9);
    desk.run(&format!("solve {WIN} --book test.book"), "").unwrap();
    let shown = desk.show(WIN);
    assert!(shown["win_in"] == 9 && shown["proved"] == true, "{shown}");
}

#[test]
fn a_pass_is_a_move() {
    let desk = Desk::new();
    desk.import("a.sgf", "(;B[hh];W[];B[hg];W[gg];B[ig])");
    desk.run("analyze h8 pass h9 g9 i9 --depth 3 --book test.book", "").unwrap();
    desk.run("book backup test.book", "").unwrap();
    let pass = &desk.show("h8")["moves"][0];
    assert!(pass["move"].is_null() && pass["score"].as_i64().unwrap() < 0, "{pass}");
    assert!(desk.run("book show test.book h8", "").unwrap().contains("\npass "));
}

#[test]
fn check_lists_a_wrong_value_and_mends_it_if_asked() {
    let desk = Desk::new();
    desk.run("analyze h8 i9 --depth 4 --book test.book", "").unwrap();
    let right = desk.show("h8 i9");
    let sql = rusqlite::Connection::open(desk.path("test.book")).unwrap();
    let spoilt = sql.execute("UPDATE positions SET value = NULL WHERE value NOTNULL", []).unwrap();

    for _ in 0..2 {
        assert!(desk.run("book check test.book", "").unwrap_err().contains("--mend"));
    }
    let mended = desk.run("book check test.book --mend", "").unwrap();
    assert!(mended.ends_with(&format!("values mended: {spoilt}\n")), "{mended}");
    assert_eq!(desk.show("h8 i9"), right);
    desk.run("book check test.book", "").unwrap();
}
