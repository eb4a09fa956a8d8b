//! Repeated games and mirrored openings, between engines that always play alike.

use serde_json::{Value, json};

use super::{Desk, fivefold};

#[test]
fn two_games_over_and_over_give_no_verdict() {
    let desk = Desk::new();
    let engines = format!("{} {}", fivefold("weak", 200), fivefold("strong", 300));
    let (status, standings) =
        desk.outcome(&format!("match {engines} --empty-board --sprt 0,10 --reuse --out run"));
    let sprt = &standings["sprt"];
    assert_eq!(
        (status, &sprt["verdict"], &sprt["cause"]),
        (4, &json!("undecided"), &json!("no_new_evidence"))
    );
    assert_eq!(sprt["evidence"], json!({"openings": 1, "games": 2, "independent_pairs": 1.0}));
    assert_eq!(standings["games"], 20);
    assert_eq!(desk.outcome("report run"), (status, standings));
    assert!(desk.stdout("report run").contains("no new evidence"));
}

#[test]
fn mirrored_openings_leave_the_interval_wide() {
    let desk = Desk::new();
    desk.write("book", "c3d5e4\nb9c8e9d10\n");
    let engines = format!("{} {}", fivefold("a", 300), fivefold("b", 310));
    let (standings, warnings) = desk.json_and_stderr(&format!(
        "match {engines} --openings book --games 32 --max-moves 60 --reuse"
    ));
    assert!(warnings.contains("the openings repeat after 4 games"), "{warnings}");
    let estimate = &standings["pairings"][0]["estimate"];
    assert_eq!([&estimate["pairs"], &estimate["evidence"]["openings"]], [16, 2]);
    assert!(estimate["evidence"]["independent_pairs"].as_f64().unwrap() < 6.0, "{estimate}");
    let bound = |key: &str, unbounded: f64| estimate[key].as_f64().unwrap_or(unbounded);
    assert!(bound("elo_low", -1e9) < -50.0 && bound("elo_high", 1e9) > 50.0, "{estimate}");
}

#[test]
fn default_openings_go_on_past_the_embedded_ones_alike_on_every_shard() {
    let desk = Desk::new();
    let engines = format!("{} {}", fivefold("a", 1), fivefold("b", 2));
    let line =
        format!("match {engines} --games 408 --max-moves 8 --reuse --journal-only --concurrency 4");
    let standings = desk.json(&format!("{line} --out run"));
    assert_eq!(standings["pairings"][0]["estimate"]["evidence"]["openings"], 204);
    assert!(!desk.path("run/sgf").exists() && !desk.path("run/psq").exists());
    let kept = desk.read("run/more-openings.jsonl");
    assert_eq!(kept.lines().count(), 4);

    let last_moves = |folder: &str| desk.records(folder).last().unwrap()["moves"].clone();
    desk.json(&format!("{line} --out part --shard 102/102"));
    assert_eq!(last_moves("part"), last_moves("run"));
    desk.json(&format!("{line} --out other --shard 102/102 --seed 1"));
    assert_ne!(last_moves("other"), last_moves("run"));

    // The folder's opening stands, as it would if another release had made it.
    let first_games: String = desk
        .read("part/games.jsonl")
        .split_inclusive('\n')
        .filter(|it| !it.contains(r#""game":408"#))
        .collect();
    desk.write("part/games.jsonl", &first_games);
    desk.write("part/more-openings.jsonl", "{\"round\":203,\"opening\":\"-7,-7, 7,7\"}\n{\"rou");
    desk.json(&format!("{line} --out part --shard 102/102"));
    assert_eq!(last_moves("part").as_array().unwrap()[..2], [json!([0, 0]), json!([14, 14])]);
}

#[test]
fn stored_games_are_judged_again_under_other_bounds() {
    let desk = Desk::new();
    let engines = format!("{} {} info.level=1 info.seed=1", fivefold("a", 300), fivefold("b", 300));
    desk.json(&format!("match {engines} --games 60 --reuse --out run"));
    let verdict = |flags: &str| {
        let (status, standings) = desk.outcome(&format!("report run {flags}"));
        (status, standings["sprt"]["verdict"].clone())
    };
    assert_eq!(verdict(""), (0, Value::Null));
    assert_eq!(verdict("--sprt 0,100"), (0, json!("h1")));
    assert_eq!(verdict("--sprt 0,1 --alpha 1e-30"), (4, json!("undecided")));
    desk.assert_refused("report run --alpha 0.1", "--sprt");

    let engines = format!("{} info.level=1 info.seed=1 {}", fivefold("b", 300), fivefold("a", 300));
    let text = desk.run(&format!("match {engines} --sprt 0,5 --reuse")).stdout;
    assert!(String::from_utf8(text).unwrap().contains("b is weaker than a."));
}
