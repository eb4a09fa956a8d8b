//! Imported games: how they are counted, listed and filtered.

use serde_json::{Value, json};

use super::Desk;

const GAMES: [&str; 5] = [
    "(;PB[Anu Kõrv]PW[Bo]DT[2024-05-02]EV[Cup]RE[B+]C[a quick one];B[hh];W[ig];B[kh];W[cm])",
    "(;PB[Bo]PW[Anu Kõrv]DT[2026-01-09]RE[0];B[hh];W[gi])",
    "(;PB[Anu Kõrv]PW[Cy]DT[2025-12-31]RE[W+];B[hh];W[hg])",
    "(;PB[Cy]PW[Bo];B[hh])",
    "(;RE[W+];B[kh];W[cm];B[hh];W[ig])",
];

fn filled() -> Desk {
    let desk = Desk::new();
    desk.import("games.sgf", GAMES.concat());
    desk
}

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn games_are_counted_by_move_and_by_position() {
    let desk = filled();
    let counts = |moves| desk.known(moves).map(|known| (known.games(), known.results()));
    assert_eq!(counts("h8"), Some((4, [1, 1, 1])));
    assert_eq!(counts("h8 g9"), Some((2, [0, 1, 1])));
    assert_eq!(counts("h8 i9 k8 c3"), Some((1, [0, 0, 1])));
    assert_eq!(desk.show("h8 i9 k8 c3")["games"]["count"], 2);
}

#[test]
fn a_game_counts_once_however_files_are_grouped() {
    let expected = filled().show("h8 --games");
    for commands in [
        &["spring.sgf year.sgf"][..],
        &["year.sgf", "spring.sgf"],
        &["spring.sgf", "year.sgf year.sgf"],
    ] {
        let desk = Desk::new();
        desk.write("spring.sgf", GAMES[..2].concat());
        desk.write("year.sgf", GAMES.concat());
        for files in commands {
            desk.run(&format!("book import test.book {files}"), "").unwrap();
        }
        assert_eq!(desk.show("h8 --games"), expected, "{commands:?}");
    }
}

#[test]
fn a_runs_journal_and_its_sgf_files_are_the_same_games() {
    let desk = Desk::new();
    let program = env!("CARGO_BIN_EXE_fivefold");
    let engine = |name| ["--engine", program, name, "nodes=100"];
    let run =
        [&["match", "--games", "2", "--out", "run"][..], &engine("name=a"), &engine("name=b")];
    assert!(desk.spawn(&run.concat()).wait_with_output().unwrap().status.success());
    let imported = desk.run("book import test.book run/games.jsonl run/sgf", "").unwrap();
    assert!(imported.contains("games counted: 2; games that were counted before: 2"), "{imported}");
}

#[test]
fn an_exported_line_is_no_game() {
    let desk = Desk::new();
    desk.import("game.sgf", GAMES[0]);
    let line = desk.run("book export test.book", "").unwrap();
    assert_eq!(desk.import("line.sgf", line).games, 0);
}

#[test]
fn the_latest_games_are_listed_with_their_own_notes() {
    let shown = filled().show("h8 --games=3");
    let latest = &shown["games"]["latest"];
    assert_eq!(column(latest, "date"), json!(["2026-01-09", "2025-12-31", "2024-05-02"]));
    assert_eq!(column(latest, "result"), json!(["draw", "white", "black"]));
    assert_eq!(column(latest, "note"), json!(["", "", "a quick one"]));
    assert_eq!(filled().show("")["comment"], "");
}

#[test]
fn a_players_habits_are_one_command_and_one_request() {
    let desk = filled();
    assert_eq!(desk.show("h8 --player korv")["games"]["count"], 3);
    let shown = desk.show("h8 --player KORV --color white");
    assert_eq!(shown["games"]["players"], json!(["Anu Kõrv"]));
    assert_eq!(column(&shown["moves"], "drawn"), json!([1]));

    let request =
        json!({"action": "book", "moves": "h8", "player": "korv", "color": "white", "games": 20});
    let reply = desk.run("json --book test.book", &format!("{request}\n")).unwrap();
    let reply: Value = serde_json::from_str(&reply).unwrap();
    assert_eq!([&reply["moves"], &reply["games"]], [&shown["moves"], &shown["games"]]);

    let error = desk.run("book show test.book h8 --player Nobody", "").unwrap_err();
    assert!(error.contains("no game of 'Nobody'"), "{error}");
}
