//! Generated openings, and our own engine playing from them.

use std::collections::HashSet;

use super::Desk;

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
    // Two stones stand on a 5x5 board in 85 ways, so 30 draws are all but sure to hit one twice.
    let text = Desk::new().stdout(&format!("{QUICK} --size 5 --stones 2 --count 30"));
    let least_image = |line: &str| {
        let offsets: Vec<i8> = line.split(',').map(|word| word.trim().parse().unwrap()).collect();
        let mirrors = [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter();
        let images = mirrors.flat_map(|(sx, sy)| {
            let [bx, by, wx, wy] =
                [offsets[0] * sx, offsets[1] * sy, offsets[2] * sx, offsets[3] * sy];
            [[bx, by, wx, wy], [by, bx, wy, wx]]
        });
        images.min()
    };
    assert_eq!(text.lines().map(least_image).collect::<HashSet<_>>().len(), 30);
}

#[test]
fn fivefold_plays_itself_from_its_own_openings() {
    let desk = Desk::new();
    let engine = shell_words::join(["--engine", env!("CARGO_BIN_EXE_pbrain-fivefold")]);
    desk.stdout(&format!("{QUICK} --count 1 --rule renju --format POS --out book.txt"));
    for start in ["--rule renju --openings book.txt", "--rule standard --swap2"] {
        let standings =
            desk.json(&format!("match {engine} {engine} --nodes 300 --max-moves 30 {start}"));
        assert_eq!(standings["pairings"][0]["without_forfeits"]["pairs"], 1, "{standings}");
    }
}

#[test]
fn the_list_is_refused_a_name_of_another_kind() {
    let desk = Desk::new();
    desk.stdout("train --out own.weights");
    desk.assert_refused(&format!("{QUICK} --out own.weights"), "own.weights promises");
    desk.write("games.jsonl", "{\"version\":1}");
    desk.assert_refused(&format!("{QUICK} --out games.jsonl"), "games.jsonl promises");
    for _ in 0..2 {
        desk.stdout(&format!("{QUICK} --count 1 --out book"));
    }
    desk.assert_refused(&format!("{QUICK} --out ."), "it is a folder");
}
