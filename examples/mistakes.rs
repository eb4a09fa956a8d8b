//! Lists the mistakes of each game in a file.
//!
//! `cargo run --example mistakes examples/game.sgf`

use std::error::Error;
use std::path::PathBuf;

use fivefold::{Engine, GameFile, Limits, Monitor, Notation, Options, ReadOptions};

fn main() -> Result<(), Box<dyn Error>> {
    let path = PathBuf::from(std::env::args_os().nth(1).ok_or("name a game file")?);
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let file = GameFile::new(&std::fs::read(&path)?, &extension)?;
    let mut engine = Engine::new(Options::new())?;

    for tree in file.games(ReadOptions::new()) {
        let tree = tree?;
        let review = engine.review(&tree, &Limits::new().nodes(5_000), &mut Monitor::new())?;
        for verdict in review.moves() {
            if let Some((mark, better)) = verdict.mark().zip(verdict.better()) {
                let played = Notation::Letters.name(verdict.played(), tree.size());
                let line = Notation::Letters.line(better.moves(), tree.size());
                println!("{}. {played}: {mark}; better is {line}", verdict.number());
            }
        }
    }
    Ok(())
}
