//! Files that are large, or that a crash has left behind.

use std::fs::{self, File};

use super::words;
use crate::common::desk::Desk;

/// Makes a file longer with zeros, which take no room on the disk.
fn pad(desk: &Desk, name: &str, bytes: u64) {
    let file = File::options().append(true).open(desk.0.path().join(name)).unwrap();
    file.set_len(file.metadata().unwrap().len() + bytes).unwrap();
}

#[test]
fn a_journal_of_any_length_is_read_as_far_as_it_is_needed() {
    let desk = Desk::new();
    let game = desk.read("five.jsonl");
    desk.write("long.jsonl", &(game.repeat(6) + &game.replace("alpha", "seventh")));
    pad(&desk, "long.jsonl", 300 << 20);
    assert_eq!(desk.json(&words("show long.jsonl --game 7"))["black"], "seventh");
    assert!(desk.error(&words("show long.jsonl --game 8")).contains("line 8: it is longer than"));
}

#[test]
fn a_file_past_its_limit_is_refused_unread() {
    let desk = Desk::new();
    pad(&desk, "five.rif", 300 << 20);
    for command in ["show five.rif", "verify five.rif"] {
        assert!(desk.error(&words(command)).contains("limit of 256 MB"));
    }
    desk.write("huge.games", "FFGAMES");
    pad(&desk, "huge.games", 3 << 30);
    for command in ["train huge.games --out new.weights", "selfplay --out huge.games"] {
        assert!(desk.error(&words(command)).contains("limit of 2048 MB"));
    }
}

#[test]
fn self_play_that_ends_in_zeros_keeps_its_whole_games() {
    let desk = Desk::new();
    let selfplay = words("selfplay --out run.games --games 3 --nodes 50 --size 9 --threads 1");
    desk.stdout(&selfplay);
    let path = desk.0.path().join("run.games");
    let whole = fs::read(&path).unwrap();
    for torn in [0, 1, 5] {
        fs::write(&path, [&whole[..whole.len() - torn], &[0; 4096]].concat()).unwrap();
        assert!(desk.json(&selfplay)["new_games"].as_u64().unwrap() <= 1);
        assert_eq!(fs::read(&path).unwrap(), whole);
    }
}
