//! Matches in which the engines open by a rule.

use super::Desk;
use super::mocks::{strong, weak};

fn fivefold_twice() -> String {
    let engine = shell_words::join(["--engine", env!("CARGO_BIN_EXE_pbrain-fivefold")]);
    format!("match {engine} name=a {engine} name=b --nodes 300 --max-moves 12 --out run")
}

#[test]
fn fivefold_opens_by_every_rule_and_the_record_keeps_the_choices() {
    for (name, rule) in [
        ("rif", "renju"),
        ("yamaguchi", "renju"),
        ("soosorv8", "renju"),
        ("taraguchi10", "renju"),
        ("swap2", "standard"),
        ("swap-after-three", "standard"),
        ("swap-after-one", "freestyle"),
    ] {
        let desk = Desk::new();
        let command = format!("{} --opening-rule {name}", fivefold_twice());
        let standings = desk.json(&command);
        assert_eq!(standings["pairings"][0]["without_forfeits"]["pairs"], 1, "{standings}");
        assert_eq!(desk.json(&command)["pairings"], standings["pairings"], "it resumes");

        for (number, record) in (1..).zip(desk.read("run/games.jsonl").lines()) {
            let record: serde_json::Value = serde_json::from_str(record).unwrap();
            let opener = &record[if name == "swap2" { "swap2" } else { "steps" }]["opener"];
            let sgf = desk.stdout(&format!("convert run --game {number}"));
            let choices = sgf.split_once("OC[").unwrap().1.split_once(']').unwrap().0;
            assert_eq!(
                choices.matches("swap").count() % 2 == 1,
                *opener == record["white"],
                "{sgf}"
            );
            assert!(record["rule"] == rule && sgf.contains(&format!("OR[1:{name}]")), "{sgf}");
        }
    }
}

#[test]
fn an_answer_that_the_step_does_not_allow_loses() {
    for (answer, reason, detail) in [
        ("CHOOSE 0,0", "illegal_move", "must place a stone on the centre"),
        ("CHOOSE 7,7 SWAP", "illegal_move", "into the opponent's turn"),
        ("CHOOSE", "illegal_move", "no choice"),
        ("7,7", "protocol", "without CHOOSE"),
        ("UNKNOWN", "protocol", "expected CHOOSE"),
    ] {
        let desk = Desk::new();
        let engines = format!("{} {}", strong(&[&format!("opening={answer}")]), weak(&[]));
        desk.run(&format!(
            "match --opening-rule taraguchi10 --turn-time 5m --games 1 --out run {engines}"
        ));
        let record = &desk.journal()[0];
        assert_eq!([&record["result"], &record["reason"]], ["white", reason], "{record}");
        assert!(record["detail"].as_str().unwrap().contains(detail), "{record}");
    }
}

#[test]
fn settings_that_do_not_fit_the_rule_are_refused() {
    let desk = Desk::new();
    for (flags, cause) in [
        ("--opening-rule rif --size 8", "at least 9x9"),
        ("--opening-rule rif --empty-board", "choose one"),
        ("--opening-rule rif --swap2", "choose one"),
        ("--opening-rule swap1", "names two rules"),
    ] {
        desk.assert_refused(&format!("{} {flags}", fivefold_twice()), cause);
    }
}
