//! The book: through the library, the protocol and `fivefold book`.

mod commands;
mod engine;
mod explorer;
mod files;
mod protocol;
mod repertoire;
mod safety;
mod sharing;
mod values;
mod versions;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use fivefold::{Book, BookMove, Game, Imported, Notation, Point, ReadOptions, Rule, Size};
use serde_json::Value;

/// A folder to work in, whose book is `test.book`.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        std::fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    fn book(&self) -> Book {
        Book::open(self.path("test.book")).unwrap()
    }

    fn import(&self, name: &str, contents: impl AsRef<[u8]>) -> Imported {
        let path = self.write(name, contents);
        self.book().import(&[path], ReadOptions::new(), None, &mut |_| true).unwrap()
    }

    /// What the book has on the last of these moves.
    fn known(&self, moves: &str) -> Option<BookMove> {
        let mut game = game(moves);
        let last = game.moves().last().copied().flatten().unwrap();
        game.undo();
        let entry = self.book().entry(&game).unwrap();
        let is_it =
            |known: &&BookMove| known.point() == last || known.mirror_images().contains(&last);
        entry.moves().iter().find(is_it).cloned()
    }

    fn spawn(&self, args: &[&str]) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fivefold"));
        command
            .args(args)
            .current_dir(self.0.path())
            .env_remove("FIVEFOLD_LOG")
            .env_remove("RUST_LOG");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    /// Stdout if the program succeeds, and otherwise stderr.
    fn run(&self, args: &str, input: &str) -> Result<String, String> {
        let mut child = self.spawn(&args.split_whitespace().collect::<Vec<_>>());
        // A program that refuses to start may have gone already.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    /// What `book show` says of a position, with any flags after it.
    fn show(&self, args: &str) -> Value {
        let shown = self.run(&format!("book show test.book {args} --json"), "");
        serde_json::from_str(&shown.unwrap()).unwrap()
    }

    /// The replies to commands, with `;` for each line end, on 15x15 with the book open.
    fn talk(&self, commands: &str) -> String {
        let input = format!("START 15\n{}\n", commands.replace(';', "\n"));
        let replies = self.run("--book test.book", &input).unwrap();
        replies.strip_prefix("OK\n").unwrap().replace("MESSAGE DATABASE ", "")
    }
}

fn point(name: &str) -> Point {
    Notation::Letters.parse(name, Size::STANDARD).unwrap()
}

fn game(moves: &str) -> Game {
    let mut game = Game::new(Rule::Freestyle, 15, 15).unwrap();
    moves.split_whitespace().for_each(|name| game.play(point(name)).unwrap());
    game
}

/// Moves as the protocol lists them after a command.
fn listed(moves: &str) -> String {
    moves.split_whitespace().map(|name| format!(";{}", point(name))).collect::<String>() + ";done"
}
