//! Solves a set-up position, checks the proof, and says whether the solution is the only one.
//!
//! `cargo run --example puzzle`

use std::error::Error;

use fivefold::{Color, Engine, Game, Limits, Monitor, Notation, Options, Rule, Setup, Size};
use fivefold::{SolveMode, verify_proof};

fn main() -> Result<(), Box<dyn Error>> {
    let points = |text| Notation::Letters.parse_points(text, Size::STANDARD);
    let setup = Setup::new(points("f8 g8 h8 i9 i10")?, points("e8 g9 h10 k6")?);
    let game = Game::from_setup(Rule::Renju, Size::STANDARD, setup.with_turn(Color::Black))?;
    println!("{game}\n");

    let engine = Engine::new(Options::new())?;
    let limits = Limits::new().nodes(100_000);
    let solution = engine.solve_all(&game, SolveMode::Vcf, &limits, &mut Monitor::new())?;
    print!("{}", solution.to_text(Notation::Letters));

    if let Some(proof) = solution.proof()? {
        print!("{}", verify_proof(&proof, &mut Monitor::new())?.to_text(Notation::Letters));
    }
    Ok(())
}
