//! Each command that writes, over each kind of file and over its own inputs, with and without
//! `--force`.

use std::fs;
use std::path::{Path, PathBuf};

use super::words;
use crate::common::desk::{Desk, Run};

const BOOK: [&str; 3] = ["own.book", "own.book-wal", "own.book-shm"];
const RUN: [&str; 3] = ["run/games.jsonl", "run/settings.toml", "run/openings.txt"];

/// One of each kind that a user may have. No command below reads these.
const KINDS: [&str; 19] = [
    "five.sgf",
    "five.lib",
    "five.psq",
    "five.rif",
    "five.txt",
    "five.pos",
    "five.jsonl",
    "converted.sgf",
    "converted.txt",
    "other.book",
    "other.weights",
    "other.games",
    "other.toml",
    "list.txt",
    "rapfi.db",
    "table.csv",
    "page.html",
    "picture.svg",
    "notes",
];

/// What a command does about a file of its output's name, unless it is forced.
#[derive(Clone, Copy, PartialEq)]
enum Habit {
    Refuses,
    KeepsOld,
}
use Habit::{KeepsOld, Refuses};

struct Room(Desk);

impl Room {
    fn new() -> Self {
        let room = Self(Desk::new());
        let Self(desk) = &room;
        let copy = |from: &str, to: &str| {
            fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join(from), room.path(to)).unwrap();
        };
        for folder in ["run", "club"] {
            fs::create_dir(room.path(folder)).unwrap();
        }
        for name in RUN {
            copy(&name.replace("run", "tests/tournament/fixtures/run-5489481"), name);
        }
        copy("weights/freestyle.weights", "own.weights");
        copy("weights/renju.weights", "other.weights");
        copy("tests/fixtures/training/version-3.games", "other.games");
        for (name, text) in [
            ("game.sgf", "(;B[hh];W[ig])"),
            ("club/game.sgf", "(;B[hh];W[hg])"),
            ("puzzle.sgf", "(;AB[gh][hh][ih]PL[B])"),
            ("other.toml", "games = 2\n"),
            ("list.txt", "0,0, 1,1\n"),
            ("rapfi.db", "years of work"),
            ("table.csv", "a,b\n"),
            ("page.html", "<!doctype html>\n<p>Our club"),
            ("picture.svg", "<svg/>"),
            ("notes", "Buy stones\n"),
        ] {
            desk.write(name, text);
        }
        for command in [
            "convert a1 b2 -o converted.sgf",
            "convert a1 b2 -o converted.txt",
            "book import own.book game.sgf",
            "book import other.book game.sgf",
        ] {
            desk.stdout(&words(command));
        }
        room
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.0.path().join(name)
    }

    fn bytes(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.path(name)).ok()
    }

    fn run(&self, command: &str) -> Run {
        self.0.pipe(&words(command), "")
    }

    /// Removes the files that were moved aside, and returns their names and contents.
    fn take_kept(&self) -> Vec<(String, Vec<u8>)> {
        let entries = self.path("").read_dir().unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let take = |name: String| {
            let bytes = self.bytes(&name).unwrap();
            fs::remove_file(self.path(&name)).unwrap();
            (name, bytes)
        };
        names.filter(|name| name.contains(".old-")).map(take).collect()
    }

    /// `command` ends with the flag that takes the output's name.
    fn check(&self, command: &str, inputs: &[&str], habit: Habit) {
        for input in inputs {
            self.check_input(command, input);
        }
        for name in KINDS {
            self.check_unforced(command, name, habit);
            self.check_forced(command, name);
        }
    }

    fn check_input(&self, command: &str, input: &str) {
        #[cfg_attr(not(unix), allow(unused_mut))]
        let mut names = vec![input.to_owned(), format!("club/../{input}")];
        #[cfg(unix)]
        if self.path(input).exists() {
            for name in ["soft", "hard"] {
                fs::remove_file(self.path(name)).ok();
                names.push(name.to_owned());
            }
            std::os::unix::fs::symlink(input, self.path("soft")).unwrap();
            fs::hard_link(self.path(input), self.path("hard")).unwrap();
        }
        let before = self.bytes(input);
        for name in names {
            for force in ["", " --force"] {
                let line = format!("{command} {name}{force}");
                let run = self.run(&line);
                assert!(
                    !run.succeeded && run.stderr.contains("is the input"),
                    "{line}: {}",
                    run.stderr
                );
                assert!(self.bytes(input) == before, "{line}");
            }
        }
    }

    fn check_unforced(&self, command: &str, name: &str, habit: Habit) {
        let line = format!("{command} {name}");
        let before = self.bytes(name).unwrap();
        let run = self.run(&line);
        let kept = self.take_kept();
        if run.succeeded {
            let [(kept_as, bytes)] = &kept[..] else { panic!("{line}: no copy is kept") };
            assert!(
                habit == KeepsOld && *bytes == before && run.stderr.contains(kept_as),
                "{line}"
            );
            assert!(self.bytes(name).unwrap() != before, "{line}");
            fs::write(self.path(name), before).unwrap();
        } else {
            // Long work is refused only for its name, which is known before it starts.
            let cause =
                if habit == KeepsOld { "promises another kind" } else { "choose another name" };
            assert!(
                run.stderr.contains(cause) && run.stderr.contains(name),
                "{line}: {}",
                run.stderr
            );
            assert!(kept.is_empty() && self.bytes(name).unwrap() == before, "{line}");
        }
    }

    fn check_forced(&self, command: &str, name: &str) {
        let line = format!("{command} {name} --force");
        let before = self.bytes(name).unwrap();
        let run = self.run(&line);
        // No export holds all that a book does, so none takes a book's place.
        let is_spared = command.starts_with("book export") && name == "other.book";
        assert_eq!(run.succeeded, !is_spared, "{line}: {}", run.stderr);
        assert_eq!(self.bytes(name).unwrap() == before, is_spared, "{line}");
        assert!(self.take_kept().is_empty(), "{line}");
        fs::write(self.path(name), before).unwrap();
    }

    fn check_repeat(&self, command: &str) {
        let line = format!("{command} again");
        self.0.write("again", "");
        let written_at = || {
            self.0.stdout(&words(&line));
            self.path("again").metadata().unwrap().modified().unwrap()
        };
        assert_eq!(written_at(), written_at(), "{line}");
        assert!(!self.bytes("again").unwrap().is_empty() && self.take_kept().is_empty(), "{line}");
    }
}

#[test]
fn commands_that_rewrite_what_is_stored() {
    let room = Room::new();
    for (command, inputs) in [
        ("convert game.sgf --to sgf -o", &["game.sgf"][..]),
        ("convert game.sgf --to lib -o", &["game.sgf"]),
        ("convert game.sgf --to psq -o", &["game.sgf"]),
        ("convert game.sgf h8 --to text -o", &["game.sgf"]),
        ("convert club game.sgf --all --to sgf -o", &["club/game.sgf", "game.sgf"]),
        ("show run --game 1 --svg", &RUN[..1]),
        ("report run --html", &RUN),
        ("report run/games.jsonl --html", &RUN),
        ("train --from own.weights --out", &["own.weights"]),
    ] {
        room.check(command, inputs, Refuses);
        room.check_repeat(command);
    }
}

#[test]
fn book_export() {
    let room = Room::new();
    for format in ["sgf", "lib", "db", "csv"] {
        let command = format!("book export own.book --to {format} -o");
        room.check(&command, &BOOK, Refuses);
        room.check_repeat(&command);
    }
    room.check_input("book export own.book game.sgf --to sgf -o", "game.sgf");
}

#[test]
fn commands_that_search() {
    let room = Room::new();
    let review = "review game.sgf --nodes 20 --threads 1 --weights own.weights";
    let openings =
        "openings --count 1 --nodes 100 --tolerance 5000 --threads 1 --weights own.weights";
    for (command, inputs) in [
        (format!("{review} --sgf"), &["game.sgf", "own.weights"][..]),
        (format!("{review} --html"), &["game.sgf", "own.weights"]),
        ("solve puzzle.sgf --proof".to_owned(), &["puzzle.sgf"]),
        ("puzzles puzzle.sgf --out".to_owned(), &["puzzle.sgf"]),
        ("puzzles puzzle.sgf --html".to_owned(), &["puzzle.sgf"]),
        (format!("{openings} --out"), &["own.weights"]),
    ] {
        room.check(&command, inputs, KeepsOld);
        room.check_repeat(&command);
    }
    for command in ["review h8 --html", "review h8 --sgf", "solve puzzle.sgf --proof"] {
        let with_book = |book| command.replacen(" --", &format!(" --book {book} --"), 1);
        BOOK.iter().for_each(|input| room.check_input(&with_book("own.book"), input));
        room.check_input(&with_book("unborn.book"), "unborn.book");
    }
}

#[test]
fn training() {
    let room = Room::new();
    room.0.stdout(&words("selfplay --out own.games --games 1 --nodes 50 --size 9 --threads 1"));
    fs::copy(room.path("own.games"), room.path("yard.games")).unwrap();
    let command =
        "train own.games --from own.weights --yardstick yard.games --epochs 1 --threads 1 --out";
    room.check(command, &["own.games", "own.weights", "yard.games"], KeepsOld);
    room.check_repeat(command);
}

/// These have no `--force`.
#[test]
fn commands_that_add_to_a_file_take_only_their_own() {
    let room = Room::new();
    for command in [
        "selfplay --games 1 --nodes 50 --size 9 --weights own.weights --out",
        "--weights own.weights --book own.book --log-file",
    ] {
        for name in KINDS.into_iter().chain(["own.weights", "own.book"]) {
            let before = room.bytes(name);
            assert!(room.0.error(&words(&format!("{command} {name}"))).contains(name));
            assert!(room.bytes(name) == before, "{command} {name}");
        }
    }
    assert!(
        room.0.error(&words("--book own.book --log-file own.book-wal")).contains("is the input")
    );
}

#[test]
fn a_saved_game_takes_the_place_of_no_input() {
    let room = Room::new();
    let play = words("play game.sgf --side both --weights own.weights --book own.book");
    for name in ["game.sgf", "puzzle.sgf", "own.weights", "own.book"] {
        let before = room.bytes(name);
        let run = room.0.pipe(&play, &format!("load puzzle.sgf\nsave {name}\ny\n"));
        assert!(run.stdout.contains("is the input") && room.bytes(name) == before, "{name}");
    }
}

#[test]
fn commands_that_fill_a_folder() {
    let room = Room::new();
    room.0.write("club/fivefold.1", "my own page");
    assert!(room.0.error(&words("man --out club")).contains("--force"));
    assert_eq!(room.0.read("club/fivefold.1"), "my own page");
    room.0.stdout(&words("man --out club --force"));
    room.0.stdout(&words("man --out club"));

    let engine = ["--engine", env!("CARGO_BIN_EXE_pbrain-fivefold")];
    let play = |flags| {
        let flags = words(flags);
        room.0.pipe(
            &[&words("match --nodes 20 --max-moves 12")[..], &engine, &engine, &flags].concat(),
            "",
        )
    };
    fs::create_dir_all(room.path("mine/sgf")).unwrap();
    room.0.write("mine/sgf/000001.sgf", "my own game");
    assert!(play("--games 2 --out mine").stderr.contains("it holds sgf/000001.sgf"));
    assert_eq!(room.0.read("mine/sgf/000001.sgf"), "my own game");

    assert!(play("--games 2 --out new").succeeded && play("--games 4 --out new").succeeded);
    assert!(!room.path("new/settings.old-1.toml").exists());
    let edited = room.0.read("new/settings.toml") + "# my remark\n";
    room.0.write("new/settings.toml", &edited);
    assert!(play("--games 6 --out new").stderr.contains("settings.old-1.toml"));
    assert_eq!(room.0.read("new/settings.old-1.toml"), edited);
}
