//! What engines say of their moves, and the games that end by it.

use serde_json::{Value, json};

use super::mocks::{MATCH, mock};
use super::{Desk, fivefold};

/// Plays along a row without making five, and says this before each move.
fn talker(row: u8, message: &str) -> String {
    let points: Vec<_> = (0..15).step_by(2).map(|x| format!("{x},{row}")).collect();
    mock(&[&format!("points={}", points.join(" ")), &format!("on_move=echo 'MESSAGE {message}'")])
}

/// The first game, and the warnings.
fn game(black: &str, white: &str, flags: &str) -> (Value, String) {
    let desk = Desk::new();
    let engines = format!("{} {}", talker(0, black), talker(2, white));
    let (_, warnings) =
        desk.json_and_stderr(&format!("{MATCH} --games 1 --max-moves 12 {flags} {engines}"));
    (desk.journal().remove(0), warnings)
}

#[test]
fn each_move_keeps_what_its_engine_said() {
    let (record, _) = game("Speed 1M | Depth 9-12 | Eval -M6 | Node 12K", "hello", "");
    for (key, figure) in [("scores", json!("-M6")), ("depths", json!(9)), ("nodes", json!(12_000))]
    {
        assert_eq!(record[key].as_array().unwrap()[10..], [figure, Value::Null]);
    }
    assert!(game("hello", "hello", "").0.get("scores").is_none());

    let desk = Desk::new();
    desk.json(&format!("match --out run --games 1 {} {}", fivefold("a", 500), fivefold("b", 500)));
    let record = &desk.journal()[0];
    let first = record["opening"].as_u64().unwrap() as usize;
    for key in ["scores", "depths", "nodes"] {
        assert!(record[key][first - 1].is_null() && record[key][first].is_number(), "{record}");
    }
}

#[test]
fn a_game_ends_early_only_when_both_engines_agree() {
    for (black, white, flags, result, reason, stones) in [
        ("ev -700", "ev +M9", "--resign 2,700", "white", "resignation", 4),
        ("ev -699", "ev +M9", "--resign 2,700", "draw", "move_cap", 12),
        ("ev +900", "ev +900", "--resign 2,700", "draw", "move_cap", 12),
        ("ev 10", "ev -3", "--draw 3,10", "draw", "agreement", 6),
        ("ev 10", "ev -3", "--draw 3,10 --draw-after 9", "draw", "agreement", 9),
        ("ev 10", "ev -11", "--draw 3,10", "draw", "move_cap", 12),
    ] {
        let (record, warnings) = game(black, white, flags);
        assert_eq!([&record["result"], &record["reason"]], [result, reason], "{black} {flags}");
        assert_eq!((record["moves"].as_array().unwrap().len(), &*warnings), (stones, ""));
    }
    let (record, warnings) = game("ev 0", "hello", "--draw 1,10");
    assert!(record["reason"] == "move_cap" && warnings.contains("printed no score"), "{warnings}");
}
