//! Reports on a folder that version 1 wrote, which every later release must read.

use serde_json::json;

use crate::{Desk, TESTS};

const JOURNAL: &str = include_str!("fixtures/run-v1/games.jsonl");

fn report() -> String {
    shell_words::join(["report", &format!("{TESTS}/fixtures/run-v1")])
}

#[test]
fn the_standings_come_from_the_records() {
    let standings = Desk::new().json(&report());
    let (new, pairing) = (&standings["engines"][0], &standings["pairings"][0]);
    assert_eq!([&new["wins"], &new["draws"], &new["losses"]], [3, 1, 1]);
    assert_eq!(
        new["time"],
        json!({"moves": 12, "total_ms": 360, "median_ms": 30, "longest_ms": 50})
    );
    assert_eq!(standings["engines"][1]["forfeits"], json!({ "crash": 1 }));
    assert_eq!(pairing["estimate"]["pentanomial"], json!([0, 0, 1, 1, 0]));
    assert_eq!(pairing["without_forfeits"]["pentanomial"], json!([0, 0, 1, 0, 0]));
    assert_eq!(standings["sprt"]["verdict"], "undecided");
    assert_eq!([&standings["games"], &standings["planned"]], [5, 6]);
}

#[test]
fn the_text_shows_the_result_with_and_without_forfeits() {
    let text = Desk::new().stdout(&report());
    assert!(text.contains("new against old: +3 =1 -1, 70.0%\nElo +89 [-34, +239]"), "{text}");
    assert!(text.contains("Without forfeits: Elo +0"), "{text}");
}

#[test]
fn the_page_replaces_only_a_page() {
    let desk = Desk::new();
    for name in ["games.jsonl", "openings.txt", "pbrain-a"] {
        desk.write(name, "precious");
        desk.assert_refused(&format!("{} --html {name}", report()), "would overwrite");
        assert_eq!(desk.read(name), "precious");
    }
    for (name, text) in [("old.HTML", "old"), ("page", "<!doctype html>"), ("empty", "")] {
        desk.write(name, text);
        desk.stdout(&format!("{} --html {name}", report()));
    }
}

#[test]
fn the_page_holds_every_game_and_fetches_nothing() {
    let desk = Desk::new();
    desk.stdout(&format!("{} --html page.html", report()));
    let page = desk.read("page.html");
    assert_eq!(page.matches(r#""names":["#).count(), 5);
    assert!(page.contains(r#""five":"7787"#));
    assert!(!page.contains("src=") && !page.contains("href="));
}

#[test]
fn a_journal_is_read_alone_and_as_an_editor_saves_it() {
    let desk = Desk::new();
    let saved = format!("\u{feff}{}\r\n", JOURNAL.replace('\n', "\r\n"));
    desk.write("copy.jsonl", &saved);
    assert_eq!(desk.json("report copy.jsonl")["pairings"], desk.json(&report())["pairings"]);
}

#[test]
fn a_journal_that_cannot_be_read_is_refused() {
    let desk = Desk::new();
    desk.assert_refused("report .", "games.jsonl");
    desk.write("games.jsonl", &JOURNAL.replace(r#""version":1"#, r#""version":2"#));
    desk.assert_refused("report .", "line 1: it is a record of version 2");
    desk.write("games.jsonl", &"[".repeat(2 << 20));
    desk.assert_refused("report .", "line 1: it is not a game record");
}
