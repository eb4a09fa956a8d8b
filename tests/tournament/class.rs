//! Tournaments between the programs in a folder, some of which do not work.

use std::fs;

use serde_json::{Value, json};

use super::mocks::MATCH;
use super::{Desk, TESTS};

fn bot(points: &str) -> String {
    format!("exec {TESTS}/mock.sh name=Starter 'points={points}'")
}

fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|entry| entry["name"].as_str().unwrap()).collect()
}

#[test]
fn a_class_plays_without_its_broken_bots_until_they_are_mended() {
    let desk = Desk::new();
    for folder in ["class/Dee Jones", "class/eve", "class/__pycache__"] {
        fs::create_dir_all(desk.path(folder)).unwrap();
    }
    let weak = bot("0,9 2,9 4,9 6,9 8,9 0,7 2,7 4,7 6,7 8,7");
    desk.write("class/ann.sh", &bot("0,0 1,0 2,0 3,0 4,0"));
    desk.write("class/bob.sh", "if then");
    desk.write("class/cy.sh", &format!("{weak} 'on_start=echo ERROR 20 only'"));
    desk.write("class/Dee Jones/main.sh", ". ./moves.sh");
    desk.write("class/Dee Jones/moves.sh", &weak);
    desk.write("class/eve/bot.cpp", "");
    desk.write("class/notes.txt", "");
    let line = format!("{MATCH} --entrants class --max-moves 10");
    desk.assert_refused(&line, "bob exited with status 2 before it answered START");

    let line = format!("{line} --skip-broken");
    let (standings, warnings) = desk.json_and_stderr(&line);
    assert_eq!(names(&standings["engines"]), ["Dee Jones", "ann"]);
    assert_eq!(names(&standings["left_out"]), ["bob", "cy", "eve"]);
    assert_eq!(desk.json("report run")["left_out"], standings["left_out"]);
    for cause in ["notes.txt is not entered", "yntax error", "ERROR 20 only", "one program"] {
        assert!(warnings.contains(cause), "{warnings}");
    }
    let csv = desk.stdout(&format!("{line} --csv"));
    assert!(
        csv.contains("\n1,\"ann\",") && csv.contains("\n,\"bob\",,,,,,,,,,,,,\"bob exited"),
        "{csv}"
    );

    // Bob comes late, and Ann is away while he does.
    let ann = desk.read("class/ann.sh");
    desk.write("class/ann.sh", "exit 1");
    desk.write("class/bob.sh", &weak);
    let standings = desk.json(&line);
    assert_eq!(names(&standings["engines"]), ["Dee Jones", "ann", "bob"]);
    assert_eq!([&standings["games"], &standings["planned"]], [4, 4]);
    desk.write("class/ann.sh", &ann);
    assert_eq!(desk.json(&line)["reasons"], json!({ "five": 4, "move_cap": 2 }));
    assert_eq!(desk.journal().len(), 6);
}

#[test]
fn a_class_needs_two_bots_that_start() {
    let desk = Desk::new();
    desk.write("ann.sh", &bot(""));
    desk.write("bob.sh", "exit 1");
    desk.assert_refused(&format!("{MATCH} --entrants . --skip-broken"), "fewer than two");
}
