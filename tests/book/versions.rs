//! The books of earlier releases.

use serde_json::{Value, json};

use super::Desk;
use super::values::BEFORE_FOUL;

/// Whether `now` says all that `then` did. It may have more fields.
fn includes(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(fields)) => fields.iter().all(|(name, it)| includes(&now[name], it)),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| includes(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn a_book_of_each_version_opens_whole() {
    let expected = serde_json::from_str(include_str!("fixtures/v1.json")).unwrap();
    for book in [&include_bytes!("fixtures/v1.book")[..], include_bytes!("fixtures/v2.book")] {
        let desk = Desk::new();
        desk.write("test.book", book);
        let shown = desk.show("h8");
        assert!(includes(&shown, &expected), "{shown}");
        assert_eq!(desk.import("game.sgf", "(;RE[B+];B[hh];W[ig])").known_games, 1);
        desk.run("book check test.book", "").unwrap();
    }
}

/// Version 1 made it with a win by a foul, a win by a mark since cleared, and a game counted twice.
#[test]
fn a_spoilt_book_is_mended_and_keeps_its_work() {
    let desk = Desk::new();
    desk.write("test.book", include_bytes!("fixtures/v1-spoilt.book"));
    let parent = BEFORE_FOUL.strip_suffix(" i9").unwrap();
    for position in
        [&format!("{BEFORE_FOUL} --rule renju"), &format!("{parent} --rule renju"), "h8 i9"]
    {
        let shown = desk.show(position);
        assert!(shown["result"].is_null() && shown["score"].is_i64(), "{position}: {shown}");
        let is_open = |known: &Value| known["result"].is_null();
        assert!(shown["moves"].as_array().unwrap().iter().all(is_open), "{position}: {shown}");
    }
    let shown = desk.show("h8 i9 --games");
    assert!(
        includes(
            &shown,
            &json!({"comment": "kept", "games": {"count": 1, "latest": [{"black": "Ann"}]}})
        ),
        "{shown}"
    );
    desk.run("book check test.book", "").unwrap();
}

#[test]
fn a_book_that_is_only_merged_stays_as_it_is() {
    let desk = Desk::new();
    let old = include_bytes!("fixtures/v1.book");
    desk.import("old.book", old);
    assert_eq!(desk.known("h8").unwrap().comment(), "two\nlines é");
    assert_eq!(desk.read("old.book"), old);
}
