//! Generated openings, and our own engine playing from them.

use std::collections::HashSet;

use crate::Desk;

const QUICK: &str = "openings --nodes 200 --tolerance 5000";

#[test]
fn the_seed_alone_decides_the_openings() {
    let desk = Desk::new();
    let generate = |flags| desk.stdout(&format!("{QUICK} --count 20 {flags}"));
    let alone = generate("--threads 1");
    assert_eq!(alone.lines().collect::<HashSet<_>>().len(), 20);
    assert_eq!(alone, generate("--threads 3"));
    assert_ne!(alone, generate("--seed 1"));
}

#[test]
fn openings_that_differ_only_by_symmetry_count_once() {
    // By Burnside's lemma, two stones stand on a 5x5 board in (600 + 4 * 20) / 8 ways.
    let flags = "--size 5 --stones 2 --count 86 --nodes 100 --tolerance 40000";
    let output = Desk::new().run(&format!("openings {flags}"));
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("found only"));
    assert!((10..=85).contains(&String::from_utf8_lossy(&output.stdout).lines().count()));
}

#[test]
fn fivefold_plays_itself_from_its_own_openings() {
    let desk = Desk::new();
    let engine = shell_words::join(["--engine", env!("CARGO_BIN_EXE_pbrain-fivefold")]);
    desk.stdout(&format!("{QUICK} --count 1 --rule renju --format pos --out book.txt"));
    for start in ["--rule renju --openings book.txt", "--rule standard --swap2"] {
        let standings =
            desk.json(&format!("match {engine} {engine} --nodes 300 --max-moves 30 {start}"));
        assert_eq!(standings["pairings"][0]["without_forfeits"]["pairs"], 1, "{standings}");
    }
}
