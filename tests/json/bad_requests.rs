use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

use super::answer;

#[test]
fn a_refusal_names_its_cause_and_keeps_its_id() {
    let cases = [
        (r#""moves": "h8""#, "action is missing"),
        (r#""action": "dance""#, r#"action: "dance" is not one of position, "#),
        (r#""action": "analyze", "node": 5"#, "'node' is not a field here: choose from id, "),
        (r#""action": "analyze", "nodes": 0"#, "nodes: 0 is not a whole number from 1"),
        (r#""action": "analyze", "nodes": 1.5"#, "nodes: 1.5 is not a whole number from 1"),
        (r#""action": "analyze", "time_ms": "2s""#, r#"time_ms: "2s" is not a time"#),
        (r#""action": "analyze", "moves": "pass pass""#, "the game is over"),
        (r#""action": "analyze", "moves": "h8", "why_not": "h8""#, "why_not: h8 is occupied"),
        (r#""action": "move", "level": 11"#, "level: '11' is not a level"),
        (r#""action": "move", "increment_ms": 5"#, "increment_ms needs time_left_ms"),
        (r#""action": "position", "moves": "h8 i9 h8""#, "move 3: h8 is occupied"),
        (r#""action": "position", "moves": [[7, 15]]"#, "moves: [7, 15] is off the 15x15 board"),
        (r#""action": "position", "moves": [7, 7]"#, "moves: 7 is not a point"),
        (r#""action": "position", "size": [4, 40]"#, "size: '4x40' is not a board size"),
        (r#""action": "position", "setup": {"black": "a1 a1"}"#, "setup: a1 is occupied"),
        (r#""action": "position", "file": "aDg=", "moves": "h8""#, "'moves' is not a field"),
        (r#""action": "read", "file": "(;B[hh])""#, r#"file: "(;B[hh])" is not base64"#),
        (r#""action": "read", "file": "aDg=", "game": 2"#, "there is no game 2: the file has 1"),
        (r#""action": "maps", "tree": {"nodes": [{}, {"parent": 1}]}"#, "tree: nodes: node 1: its"),
        (r#""action": "write", "format": "rec""#, ".rec files are only read"),
        (r#""action": "choose", "moves": "h8""#, "no step of an opening rule is at hand"),
        (r#""action": "move", "opening_rule": "rif""#, "a step of the opening rule is at hand"),
        (
            r#""action": "rank", "opening_rule": "rif", "choices": "a1""#,
            "choices: Black must place",
        ),
        (r#""action": "maps", "opening_rule": "rif", "moves": "a1""#, "the game does not follow"),
        (r#""action": "review""#, "there are no moves to review"),
    ];
    for (fields, cause) in cases {
        let reply = answer(&format!("{{\"id\": [1,\n2], {fields}}}"));
        assert!(reply["error"].as_str().unwrap().starts_with(cause), "{reply}");
        assert_eq!(reply["id"], json!([1, 2]));
    }
}

fn any_field() -> impl Strategy<Value = String> {
    let names = "rule size moves setup file tree name game level seed depth lines why_not mode all \
                 proof annotated format time_ms time_left_ms notation target opening_rule choices";
    let values = r#"0 1 5 32 -1 1e308 18446744073709551616 true null "" "h8" "pass" "renju" "aDg="
        "sgf" "lib" "rif" "swap2" "\ud800" [] [5,32] [[0,0],null] [[[[]]]] {} {"black":"a1b1c1d1e1"}
        {"nodes":[{}]} {"nodes":[{},{"parent":0,"color":"white","move":"a1"}]}"#;
    let pick = |words: &'static str| prop::sample::select(Vec::from_iter(words.split_whitespace()));
    (pick(names), pick(values)).prop_map(|(name, value)| format!(r#","{name}":{value}"#))
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(19), cases: 1000, ..Config::default() })]

    #[test]
    fn no_request_runs_into_a_bug(
        action in "position|maps|policy|read|write|stop|move|analyze|solve|review|choose|rank",
        fields in prop::collection::vec(any_field(), 0..3),
    ) {
        let searches = !["position", "maps", "policy", "read", "write", "stop"].contains(&action.as_str());
        let limit = if searches { r#","nodes":20"# } else { "" };
        let reply = answer(&format!(r#"{{"id":7,"action":"{action}"{limit}{}}}"#, fields.concat()));
        prop_assert_eq!(&reply["id"], 7);
        prop_assert!(!reply["error"].as_str().is_some_and(|cause| cause.contains("a bug")));
    }
}
