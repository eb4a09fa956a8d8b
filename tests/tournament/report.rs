//! Reports on a folder that version 1 wrote, which every later release must read.

use serde_json::json;

use super::{Desk, TESTS};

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
    assert!(text.contains("new against old: +3 =1 -1, 70.0%\nElo +89 ["), "{text}");
    // Its second opening mirrors its first.
    assert!(text.contains("1 distinct opening and 4 distinct games, worth 1.1 indep"), "{text}");
    assert!(text.contains("Without forfeits: Elo +0"), "{text}");
}

#[test]
fn an_anchor_puts_the_ratings_on_its_scale() {
    let desk = Desk::new();
    let elo = |standings: &serde_json::Value, place: usize, key: &str| {
        standings["engines"][place]["rating"][key].as_f64().unwrap()
    };
    let free = desk.json(&report());
    let anchored = desk.json(&format!("{} --anchor 'old = 1500'", report()));
    assert_eq!(["elo", "elo_low", "elo_high"].map(|key| elo(&anchored, 1, key)), [1500.0; 3]);
    let lead = elo(&free, 0, "elo") - elo(&free, 1, "elo");
    assert!((elo(&anchored, 0, "elo") - 1500.0 - lead).abs() < 1e-6);
    assert!(elo(&anchored, 0, "elo_low") < 1400.0);
    assert!(desk.stdout(&format!("{} --anchor old=1500", report())).contains("1500 fixed"));
    for (anchors, cause) in [
        ("--anchor older=1500", r#"which are ["new", "old"]"#),
        ("--anchor old=1 --anchor old=2", "anchored twice"),
        ("--anchor old=NaN", "such as old=1500"),
        ("--anchor old", "such as old=1500"),
    ] {
        desk.assert_refused(&format!("{} {anchors}", report()), cause);
    }
}

#[test]
fn names_stay_text_in_csv() {
    let desk = Desk::new();
    let renamed = JOURNAL.replace("new", r#"=HYPERLINK(\"x\",1)"#).replace("old", r"a,b\nc");
    desk.write("games.jsonl", &renamed);
    let csv = desk.stdout("report . --csv");
    let rows: Vec<_> = csv.lines().collect();
    assert!(rows[0].starts_with("rank,name,elo,elo_low,elo_high,games,wins,draws,losses,score,"));
    assert!(rows[1].starts_with(r#"1,"'=HYPERLINK(""x"",1)",36,"#), "{csv}");
    assert!(rows[1].ends_with(",5,3,1,1,0.7000,0,30,50,,"), "{csv}");
    assert!(rows[2].starts_with(r#"2,"a,b c",-36,"#) && rows.len() == 3, "{csv}");
}

#[test]
fn the_page_replaces_nothing_unasked() {
    let desk = Desk::new();
    for name in ["games.jsonl", "openings.txt", "pbrain-a", "index.html"] {
        desk.write(name, "precious");
        desk.assert_refused(&format!("{} --html {name}", report()), "--force");
        assert_eq!(desk.read(name), "precious");
    }
    let page = desk.stdout(&format!("{} --html", report()));
    for (name, text) in [("old.HTML", &*page), ("page", &page), ("empty", "")] {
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
