//! Two levels play a game, which is printed as a board and as SGF.
//!
//! `cargo run --example self_play`

use std::error::Error;

use fivefold::{Engine, Format, Game, GameTree, Level, Limits, Monitor, Notation, Options, Rule};

fn main() -> Result<(), Box<dyn Error>> {
    let levels = [Level::new(6)?, Level::new(3)?];
    let mut engine = Engine::new(Options::new())?;
    let mut game = Game::new(Rule::Standard, 15, 15)?;

    while game.outcome().is_none() {
        let level = levels[game.to_move()];
        let choice = engine.choose_move(&game, level, None, &Limits::new(), &mut Monitor::new())?;
        game.play(choice.best_move())?;
    }

    let mut tree = GameTree::new(&game);
    tree.info_mut().players = levels.map(|level| format!("level {level}"));
    println!("{game}\n");
    print!("{}", String::from_utf8(Format::Sgf.write(&tree, Notation::Letters)?)?);
    Ok(())
}
