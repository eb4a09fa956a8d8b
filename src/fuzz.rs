//! A seeded mutation fuzzer for all that reads untrusted bytes. It is not coverage-guided.
//!
//! `FIVEFOLD_FUZZ_SECONDS=600 cargo test --lib fuzz -- --nocapture` runs it for ten minutes.

use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::formats::{Format, GameFile, ReadOptions, openings};
use crate::game::{GameTree, Notation};
use crate::types::{Random, Rule, Size};
use crate::{files, protocol};

const QUICK_INPUTS: usize = 2_000;
const LONGEST_PARENT: usize = 600;
const LONGEST_INPUT: usize = 1 << 14;
/// Thousands of times what an input takes, so that a loaded machine is not taken for a hang.
const HANG: Duration = Duration::from_secs(30);

const SESSION: &str = "START 15\nINFO rule 4\nINFO timeout_turn 100\nBOARD\n7,7,1\n8,8,2\nDONE\n\
    TURN 6,6\nRECTSTART 20,15\nSWAP2BOARD\n7,7\nDONE\nYXBLOCK\n1,1\nDONE\nYXNBEST 3\nTAKEBACK 6,6\n\
    PLAY 1,2\nYXBOARD\n0,0,3\nDONE\nYXSHOWFORBID\nINFO max_memory 83886080\nABOUT\nEND\n";
const TOKENS: [&str; 36] = [
    "(",
    ")",
    ";",
    "[",
    "]",
    "\\",
    ":",
    ",",
    "\n",
    "\r",
    " ",
    "-",
    ".",
    "0",
    "-1",
    "32",
    "33",
    "255",
    "4294967296",
    "-9223372036854775808",
    "18446744073709551615",
    "\u{feff}",
    "棋",
    "\0",
    "pass",
    "af32",
    "(;B[]",
    ";W[FF]",
    "AB[aa:FF]",
    "AE[ee]",
    "SZ[32:5]",
    "RU[4]",
    "C[1ms\n]",
    "DONE",
    "{\"",
    "0,0, 1,-1, -2,0",
];

#[test]
fn no_input_panics_or_hangs_a_reader() {
    let number = |name| env::var(name).ok().map(|text| text.parse::<u64>().expect(name));
    let duration = number("FIVEFOLD_FUZZ_SECONDS").map(Duration::from_secs);
    let seed = number("FIVEFOLD_FUZZ_SEED").unwrap_or(1);

    // The worker announces each input before trying it, so the last one heard of is at fault.
    let (announce, announced) = mpsc::sync_channel(64);
    let worker =
        thread::spawn(move || fuzz(seed, duration, &|input| announce.send(input).unwrap()));
    let mut last = Vec::new();
    let mut count = 0u64;
    let end = loop {
        match announced.recv_timeout(HANG) {
            Ok(input) => (last, count) = (input, count + 1),
            Err(end) => break end,
        }
    };
    assert_ne!(end, RecvTimeoutError::Timeout, "a reader hangs on {}", last.escape_ascii());
    assert!(worker.join().is_ok(), "a reader panics on {}", last.escape_ascii());
    println!("{count} inputs from seed {seed}");
}

fn fuzz(seed: u64, duration: Option<Duration>, announce: &dyn Fn(Vec<u8>)) {
    const CORPUS: usize = 512;
    let started = Instant::now();
    let mut random = Random::seed_from_u64(seed);
    let mut corpus = samples();
    let kept = corpus.len();
    let goes_on = |&count: &usize| duration.map_or(count < QUICK_INPUTS, |d| started.elapsed() < d);
    for _ in (0..).take_while(goes_on) {
        let mut input = corpus.choose(&mut random).unwrap().clone();
        for _ in 0..random.random_range(1..=4) {
            mutate(&mut input, &corpus, &mut random);
        }
        announce(input.clone());
        // An input that is still a game is bred from, which lets changes pile up.
        if read_as_everything(&input, &mut random) && input.len() < LONGEST_PARENT {
            corpus.push(input);
            if corpus.len() > CORPUS {
                corpus.truncate(kept);
            }
        }
    }
}

fn samples() -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/games");
    let mut samples: Vec<_> =
        folder.read_dir().unwrap().map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    samples.sort();
    samples.extend(std::iter::repeat_n(SESSION.into(), 4));
    samples
}

fn mutate(input: &mut Vec<u8>, corpus: &[Vec<u8>], random: &mut Random) {
    let span = |bytes: &[u8], random: &mut Random| {
        let start = random.random_range(0..=bytes.len());
        let longest = 1 << random.random_range(0..7);
        start..bytes.len().min(start + random.random_range(0..=longest))
    };
    let target = span(input, random);
    let replacement = match random.random_range(0..7) {
        0 => Vec::new(),
        1 => target.clone().map(|_| random.random()).collect(),
        2 => {
            target.clone().map(|_| *b"0123456789abcdefghijklmno".choose(random).unwrap()).collect()
        }
        3 => input[target.clone()].repeat(if random.random_ratio(1, 50) { 4_000 } else { 2 }),
        4 => {
            let donor = corpus.choose(random).unwrap();
            donor[span(donor, random)].to_vec()
        }
        _ => TOKENS.choose(random).unwrap().as_bytes().to_vec(),
    };
    input.splice(target, replacement);
    input.truncate(LONGEST_INPUT);
}

/// Gives the input to every reader, whatever it looks like. Returns whether one took all of it.
fn read_as_everything(input: &[u8], random: &mut Random) -> bool {
    let size = Size::new(random.random_range(0..=32), random.random_range(0..=32)).ok();
    let rule = Rule::ALL.get(random.random_range(0..10)).copied();
    let notation = *[Notation::Letters, Notation::TopDown].choose(random).unwrap();
    let given_size = size.filter(|_| random.random_ratio(1, 4));
    let options = ReadOptions::new().rule(rule).size(given_size).notation(notation);
    let variation = usize::from(random.random_ratio(1, 10));

    protocol::count_commands(input);
    let text = files::decode(input);
    let _ = openings::parse(&text, rule.unwrap_or_default(), size.unwrap_or(Size::STANDARD));

    let formats = ["psq", "rec", "sgf", "sav", "jsonl", "txt", "pos"].map(Format::from_extension);
    let forced = formats.map(|format| GameFile::with_format(input, format.unwrap()));
    let mut is_game = false;
    for file in forced.into_iter().chain([GameFile::new(input, "")]).flatten() {
        for tree in file.games(options).flatten() {
            assert_eq!(through_sgf(&tree).variation_count(), tree.variation_count());
            let Ok((line, illegal)) = tree.extract_line(variation, notation) else { continue };
            is_game |= illegal.is_none() && file.format() != Format::Pos;
            assert_eq!(through_sgf(&line).game(), Ok(line.game().unwrap()));
        }
    }
    is_game
}

fn through_sgf(tree: &GameTree) -> GameTree {
    let bytes = Format::Sgf.write(tree, Notation::default()).unwrap();
    let file = GameFile::with_format(&bytes, Format::Sgf).unwrap();
    file.games(ReadOptions::new()).next().unwrap().unwrap()
}
