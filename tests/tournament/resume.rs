//! Runs that are stopped, continued, or made in parts.

use serde_json::{Value, json};

use crate::Desk;
use crate::mocks::{MATCH, strong, weak};

fn numbers(desk: &Desk) -> Vec<u64> {
    desk.journal().iter().map(|record| record["game"].as_u64().unwrap()).collect()
}

/// What does not depend on how long the moves took.
fn totals(standings: &Value) -> [&Value; 4] {
    ["games", "pairings", "reasons", "sprt"].map(|key| &standings[key])
}

#[test]
fn a_killed_run_plays_only_the_missing_games() {
    let desk = Desk::new();
    // As Black it waits for a file, which holds up games 1 and 3.
    let stalls = strong(&["on_move=[ -n \"$taken\" ] || until [ -e go ]; do sleep 0.05; done"]);
    let line = format!("{MATCH} --games 4 --max-moves 10 {stalls} {0} {0}", weak(&[]));
    let mut run = desk.start(&format!("{line} --concurrency 2"));
    desk.wait_for("run/games.jsonl", 1);
    desk.assert_refused(&line, "another run is using this folder");
    run.kill().unwrap();
    run.wait().unwrap();
    assert_eq!(numbers(&desk), [2]);

    let before = desk.read("run/games.jsonl");
    desk.write("go", "");
    let resumed = desk.json(&line);
    assert!(desk.read("run/games.jsonl").starts_with(&before));
    assert_eq!(numbers(&desk), Vec::from_iter(1..=12));
    assert_eq!(resumed["reasons"], json!({ "five": 8, "move_cap": 4 }));
    assert_eq!(resumed, desk.json("report run"));
}

#[test]
fn a_last_line_that_was_cut_short_is_mended() {
    let desk = Desk::new();
    let line = format!("{MATCH} --games 3 {} {}", strong(&[]), weak(&[]));
    let whole = desk.json(&line);
    let journal = desk.read("run/games.jsonl");
    let two_lines = journal.trim_end().rfind('\n').unwrap();
    for length in [journal.len() - 1, journal.len() - 30, two_lines + 2, two_lines, 5] {
        desk.write("run/games.jsonl", &journal[..length]);
        assert_eq!(totals(&desk.json(&line)), totals(&whole));
        assert_eq!(numbers(&desk), [1, 2, 3]);
    }

    for damaged in [journal.replacen('{', "", 1), journal.replace('\n', "\r")] {
        desk.write("run/games.jsonl", &damaged);
        desk.assert_refused(&line, "games.jsonl: line 1");
        assert_eq!(desk.read("run/games.jsonl"), damaged);
    }
}

#[test]
fn other_settings_are_refused_with_the_difference() {
    let desk = Desk::new();
    desk.write("book.txt", "h8\n");
    let engines = format!("{} {}", strong(&[]), weak(&[]));
    let line = format!("match --turn-time 5m --out run --openings book.txt {engines}");
    desk.json(&line);
    let journal = desk.read("run/games.jsonl");
    for (more, cause) in [
        ("--games 4", "games is 2, not 4"),
        ("--rule renju", "rule is freestyle, not renju"),
        ("nodes=5", "engine 2's nodes is unset, not 5"),
        ("--engine sh", "the number of engines is 2, not 3"),
    ] {
        desk.assert_refused(&format!("{line} {more}"), cause);
    }
    desk.write("book.txt", "h9\n");
    desk.assert_refused(&line, "other openings");
    assert_eq!(desk.json("match --config run/settings.toml --out run")["games"], 2);
    assert_eq!(desk.read("run/games.jsonl"), journal);
}

#[test]
fn shards_merge_into_the_whole_run() {
    let desk = Desk::new();
    let (strong, weak) = (strong(&[]), weak(&[]));
    let line =
        format!("match --empty-board --turn-time 5m --games 12 --sprt 0,200 {strong} {weak}");
    for shard in 1..=3 {
        assert_eq!(desk.json(&format!("{line} --shard {shard}/3 --out {shard}"))["games"], 4);
    }
    let whole = serde_json::from_slice(&desk.run(&line.replace("match", "match --json")).stdout);
    let merged = desk.json("report 3 1 2 1");
    assert_eq!(totals(&merged), totals(&whole.unwrap()));
    assert_eq!(merged["sprt"]["pairs"], 6);
    assert_eq!([&merged["finished"], &desk.json("report 1 3")["finished"]], [true, false]);

    desk.run(&format!("{line} --seed 1 --out more"));
    assert_eq!(desk.json("report 1 2 3 more")["games"], 24);
    desk.run(&format!("{line} --nodes 5 --out odds"));
    desk.assert_refused("report 1 odds", "strong's nodes is 5, not unset");
}
