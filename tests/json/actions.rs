use base64::prelude::{BASE64_STANDARD, Engine as _};
use fivefold::{Engine, GameFile, Options, ReadOptions, StopHandle, verify_proof};
use serde_json::{Value, json};

use super::{ENDLESS, answer, ask};

#[test]
fn moves_may_be_text_names_or_pairs() {
    let position = |moves| ask(json!({"action": "position", "moves": moves}));
    let expected = position(json!([[7, 7], null, [8, 6]]));
    assert_eq!(expected["legal"].as_array().unwrap().len(), 223);
    for moves in [json!("1. H8 pass 2. i9"), json!("7,7 PASS 8,6"), json!(["h8", "pass", [8, 6]])] {
        assert_eq!(position(moves), expected);
    }
    let top_down = json!({"action": "Position", "notation": "top-down", "moves": "h8 pass i7"});
    assert_eq!(ask(top_down), expected);
}

#[test]
fn a_search_by_nodes_repeats_whatever_came_before() {
    let mut engine = Engine::new(Options::new()).unwrap();
    let mut lines = |nodes| {
        let request = json!({"action": "analyze", "moves": "h8 i9", "nodes": nodes}).to_string();
        let reply = engine.answer(&request, &StopHandle::new(), &|_| panic!("nobody asked"));
        serde_json::from_str::<Value>(&reply).unwrap()["lines"].take()
    };
    let first = lines(1e3);
    assert_ne!(lines(2e4), first);
    assert_eq!(lines(1e3), first);
}

#[test]
fn a_polled_handle_stops_an_endless_search() {
    let mut engine = Engine::new(Options::new()).unwrap();
    let reply = engine.answer(ENDLESS, &StopHandle::polling(|| true), &|_| {});
    assert!(reply.ends_with(r#""final":true}"#));
}

#[test]
fn a_tree_carries_all_that_its_file_held() {
    let sgf = r"(;RU[renju]SZ[15]PB[木村]RE[W+Resign]GN[x]AB[aa:ab]AE[cc]PL[W]LB[hh:A][oo:B]
        (;W[hh]C[12ms
        a \] b]BM[2]XY[1][2];B[];C[only words];W[zz])(;W[ig]HO[1]N[t]C[t]))";
    let file = BASE64_STANDARD.encode(sgf);
    let read = ask(json!({"action": "read", "file": file}));
    assert_eq!((&read["variations"], &read["moves"]), (&json!(2), &json!([[7, 7], null])));
    assert!(read["warnings"][0].as_str().unwrap().contains("move 3"));

    let written = ask(json!({"action": "write", "format": "sgf", "tree": read["tree"]}));
    let mut again = ask(json!({"action": "read", "file": written["file"]}));
    assert_eq!(again["tree"].take(), read["tree"]);
}

#[test]
fn a_proof_that_is_sent_is_valid() {
    let setup = json!({"black": "h8 i8 j9 j10", "white": "a1 a15 o1 o15"});
    let proof = ask(json!({"action": "solve", "setup": setup, "proof": true}))["proof"].take();
    let written = ask(json!({"action": "write", "format": "sgf", "tree": proof}));
    let sgf = BASE64_STANDARD.decode(written["file"].as_str().unwrap()).unwrap();
    let file = GameFile::new(&sgf, "sgf").unwrap();
    let tree = file.games(ReadOptions::new()).next().unwrap().unwrap();
    assert!(verify_proof(&tree, &mut Default::default()).unwrap().is_valid());
}

#[test]
fn the_engine_plays_through_each_opening_rule_and_a_file_keeps_its_choices() {
    for rule in ["soosorv8", "taraguchi10", "yamaguchi", "swap2"] {
        let mut choices: Vec<Value> = Vec::new();
        let request = |action: &str, choices: &[Value]| json!({"action": action, "opening_rule": rule, "choices": choices});
        while !ask(request("position", &choices))["opening"]["step"].is_null() {
            let mut choose = request("choose", &choices);
            choose["nodes"] = 2000.into();
            choose["seed"] = 1.into();
            choices.extend(ask(choose)["choices"].as_array().unwrap().clone());
        }
        let mut write = request("write", &choices);
        write["format"] = "sgf".into();
        write["moves"] = "a1 o15".into();
        let read = ask(json!({"action": "read", "file": ask(write)["file"]}));
        assert_eq!(read["opening"]["choices"], json!(choices));
        assert_eq!(read["moves"].as_array().unwrap().last(), Some(&json!([14, 0])));
    }
}

#[test]
fn a_move_passes_where_every_empty_point_is_forbidden() {
    let black = "a1 b1 c1 e1 f1";
    let is_white = |x: usize, y: usize| (x + 2 * y) % 4 < 2;
    let rest = || (0..4).flat_map(|y| (0..6).map(move |x| [x, y]));
    let mut black: Vec<Value> = black.split(' ').map(Value::from).collect();
    black.extend(rest().filter(|&[x, y]| !is_white(x, y)).map(|point| json!(point)));
    let white: Vec<_> = rest().filter(|&[x, y]| is_white(x, y)).collect();
    let setup = json!({"black": black, "white": white, "to_move": "black"});
    let reply = ask(json!({"action": "move", "rule": "renju", "size": [6, 5], "setup": setup}));
    assert_eq!((&reply["move"], &reply["name"]), (&Value::Null, &json!("pass")));
}

#[test]
fn a_record_goes_on_from_the_step_where_it_ends() {
    let file = BASE64_STANDARD.encode("(;OR[1:soosorv8];B[hh];W[hg];B[ih];W[gh])");
    let then = |choices| json!({"action": "position", "file": file, "then": choices});
    let reply = ask(then("count 2 swap offer g9 i9 keep g9"));
    assert_eq!((&reply["opening"]["swapped"], &reply["moves"][4]), (&json!(true), &json!([6, 6])));
    let error = answer(&then("count 9").to_string())["error"].take();
    assert!(error.as_str().unwrap().contains("from 1 to 8"), "{error}");
}

#[test]
fn a_game_with_too_many_nodes_is_refused() {
    let file = BASE64_STANDARD.encode("h8 i9");
    let read =
        |limit| answer(&json!({"action": "read", "file": file, "max_nodes": limit}).to_string());
    assert_eq!(read(3)["error"], Value::Null);
    assert_eq!(read(2)["error"], "the game has more than the limit of 2 nodes");
}

#[test]
fn the_book_is_shown_only_where_there_is_one() {
    let request = r#"{"action": "book", "moves": "h8 i9"}"#;
    assert!(answer(request)["error"].as_str().unwrap().contains("--book"));

    let folder = tempfile::tempdir().unwrap();
    let mut engine = Engine::new(Options::new().book(folder.path().join("my.book"))).unwrap();
    let mut reply = |request| {
        serde_json::from_str::<Value>(&engine.answer(request, &StopHandle::new(), &|_| {})).unwrap()
    };
    let found = reply(r#"{"action": "analyze", "moves": "h8 i9", "nodes": 2000}"#);
    assert_eq!(reply(request)["score"], found["lines"][0]["score"]);
}
