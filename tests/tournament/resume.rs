//! Runs that are stopped, continued, or made in parts.

use serde_json::{Value, json};

use super::mocks::{MATCH, mock, strong, weak};
use super::{Desk, TESTS};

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
        ("--games 1", "games is 2, not 1"),
        ("--rule renju", "rule is freestyle, not renju"),
        ("nodes=5", "engine 2's nodes is unset, not 5"),
        ("--engine sh name=weak", "weak is another engine"),
    ] {
        desk.assert_refused(&format!("{line} {more}"), cause);
    }
    desk.write("book.txt", "h9\n");
    desk.assert_refused(&line, "other openings");
    desk.assert_refused(&line.replace("--openings book.txt", ""), "other openings");
    assert_eq!(desk.json("match --config run/settings.toml --out run")["games"], 2);
    assert_eq!(desk.read("run/games.jsonl"), journal);
}

#[test]
fn a_run_of_version_1_resumes_under_its_stored_names() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("run")).unwrap();
    let fixture =
        |name| std::fs::read_to_string(format!("{TESTS}/fixtures/run-v1/{name}")).unwrap();
    let mock = format!("{TESTS}/mock.sh");
    let settings = fixture("settings.toml")
        .replace("/opt/engines/pbrain-new", &mock)
        .replace("/opt/engines/pbrain-old", &mock)
        .replace("args = []", "args = ['name=other', 'points=0,1 2,1 4,1']")
        .replace(r#"args = ["--quiet"]"#, "args = ['points=0,3 2,3 4,3']")
        .replace("100ms", "5m");
    desk.write("run/settings.toml", &settings);
    desk.write("run/games.jsonl", &fixture("games.jsonl"));
    desk.write("run/openings.txt", &fixture("openings.txt"));
    desk.write(
        "unnamed.toml",
        &settings.replace("name = ", "# ").replace("openings.", "run/openings."),
    );

    assert_eq!(desk.run("match --config unnamed.toml --out run").status.code(), Some(4));
    assert!(desk.read("run/games.jsonl").starts_with(&fixture("games.jsonl")));
    assert_eq!(numbers(&desk), Vec::from_iter(1..=6));
    assert_eq!([&desk.journal()[4]["black"], &desk.journal()[4]["white"]], ["new", "old"]);
    assert_eq!(desk.read("run/settings.toml"), settings);
}

#[test]
fn a_run_grows_by_games_and_by_engines_without_playing_a_game_twice() {
    let desk = Desk::new();
    let [first, second] = [strong(&[]), weak(&[])];
    let [third, fourth] = ["c", "d"].map(|name| format!("{} name={name}", weak(&[])));
    let mut journal = String::new();
    for (games, engines, total) in [
        (1, format!("{first} {second}"), 1),
        (3, format!("{first} {second}"), 3),
        (3, format!("{third} {first} {second}"), 9),
        (5, format!("{first} {second} {third}"), 15),
        (6, format!("{second} {fourth} {third} {first}"), 36),
    ] {
        let line = format!("{MATCH} --max-moves 10 --games {games} {engines}");
        let standings = desk.json(&line);
        assert_eq!([&standings["games"], &standings["planned"]], [total, total]);
        for pairing in standings["pairings"].as_array().unwrap() {
            assert_eq!(pairing["games"], games);
            assert_eq!(pairing["estimate"]["pairs"].as_u64().unwrap_or(0), games / 2);
        }
        assert_eq!(standings, desk.json("report run"));
        assert!(desk.read("run/games.jsonl").starts_with(&journal));
        journal = desk.read("run/games.jsonl");
    }
    assert_eq!(numbers(&desk), Vec::from_iter(1..=36));
    desk.assert_refused(&format!("{MATCH} {first} {second} {third}"), "d is one of its engines");
}

#[test]
fn a_stored_run_that_has_grown_keeps_its_numbering() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("run")).unwrap();
    let settings = include_str!("fixtures/run-grown/settings.toml");
    desk.write("run/settings.toml", &settings.replace("/opt/engines", TESTS));
    desk.write("run/games.jsonl", include_str!("fixtures/run-grown/games.jsonl"));
    desk.json("match --config run/settings.toml --out run");
    let players =
        |record: &Value| ["black", "white"].map(|key| record[key].as_str().unwrap()).concat();
    let games: Vec<_> = desk.journal().iter().map(players).collect();
    assert_eq!(games.join(" "), "ab ba ac ca bc cb ab ba ac ca bc cb");
}

#[test]
fn an_unfinished_run_of_each_release_goes_on_with_its_own_default_openings() {
    let engine = |name: &str, row: u8| {
        let points: Vec<_> = (0..=12).step_by(2).map(|x| format!("{x},{row}")).collect();
        format!("{} name={name}", mock(&[&format!("points={}", points.join(" "))]))
    };
    let line = format!(
        "match --games 8 --max-moves 12 --turn-time 5m --out run {} {}",
        engine("a", 0),
        engine("b", 14)
    );
    let moves =
        |desk: &Desk| desk.journal().iter().map(|it| it["moves"].clone()).collect::<Vec<_>>();
    let mut openings = Vec::new();
    for release in ["e3febbd", "5489481"] {
        let desk = Desk::new();
        std::fs::create_dir(desk.path("run")).unwrap();
        for name in ["settings.toml", "openings.txt", "games.jsonl"] {
            let text = std::fs::read_to_string(format!("{TESTS}/fixtures/run-{release}/{name}"));
            desk.write(&format!("run/{name}"), &text.unwrap().replace("/opt/engines", TESTS));
        }
        let whole = moves(&desk);
        let begun: String = desk.read("run/games.jsonl").split_inclusive('\n').take(3).collect();
        desk.write("run/games.jsonl", &begun);

        assert_eq!(desk.json(&line)["games"], 8);
        assert!(desk.read("run/games.jsonl").starts_with(&begun));
        assert_eq!(moves(&desk), whole);
        assert!(desk.read("run/settings.toml").contains("more-openings = true"));
        assert_eq!(desk.json(&line)["games"], 8);
        openings.push(desk.read("run/openings.txt"));
    }
    // So whatever is embedded, at least one of the runs began with other openings.
    assert_ne!(openings[0], openings[1]);
}

#[test]
fn an_earlier_copy_of_a_run_or_of_its_journal_adds_no_games() {
    let desk = Desk::new();
    let line = format!("{MATCH} --max-moves 10 {} {}", strong(&[]), weak(&[]));
    desk.json(&line);
    std::fs::create_dir(desk.path("copy")).unwrap();
    for name in ["settings.toml", "games.jsonl"] {
        desk.write(&format!("copy/{name}"), &desk.read(&format!("run/{name}")));
    }
    let whole = desk.json(&format!("{line} --games 4 {} name=late", weak(&[])));
    desk.write("lone.jsonl", &desk.read("run/games.jsonl"));
    for folders in ["run copy", "copy run", "lone.jsonl run copy"] {
        assert_eq!(desk.json(&format!("report {folders}")), whole, "{folders}");
    }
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
    let part = desk.json("report 1 3");
    assert_eq!([&merged["finished"], &part["finished"]], [true, false]);
    assert_eq!(
        [&merged["missing_shards"], &part["missing_shards"]],
        [&Value::Null, &json!(["2/3"])]
    );
    assert!(desk.stdout("report 3").contains("Missing shards: 1/3, 2/3."));

    desk.run(&format!("{line} --seed 1 --out more"));
    assert_eq!(desk.json("report 1 2 3 more")["games"], 24);
    desk.run(&format!("{line} --nodes 5 --out odds"));
    desk.assert_refused("report 1 odds", "strong's nodes is 5, not unset");
}
