//! `fivefold play`: a game in the terminal. Reversi shares its [`session`].

mod command;
mod console;
mod gomoku;
pub(super) mod input;
mod saving;
pub(super) mod session;
pub(super) mod side;
pub(super) mod table;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use self::gomoku::Gomoku;
use self::side::Side;
use super::common::{self, EngineArgs};
use super::position;
use crate::engine::level::Level;
use crate::formats::Overrides;
use crate::game::Game;
use crate::types::{Rule, Size};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A game file to play on from
    file: Option<PathBuf>,
    /// The side that you play
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    side: Side,
    /// The engine's strength, from 1 to 10
    #[arg(long, value_name = "N", default_value_t)]
    level: Level,
    /// The most that the engine thinks about a move or a hint
    #[arg(long, default_value = "2s", value_parser = common::duration)]
    time: Duration,
    /// freestyle, standard, renju, caro or caro8 [default: the file's, or freestyle]
    #[arg(long)]
    rule: Option<Rule>,
    /// The board, as 15 or 20x15 [default: the file's, or 15]
    #[arg(long)]
    size: Option<Size>,
    /// Make the levels below 10 repeat their moves
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    engine: EngineArgs,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Args { rule, size, .. } = args;
    let game = match &args.file {
        Some(path) => position::load(path, Overrides { rule, size, ..Overrides::default() })?.game,
        None => Game::empty(rule.unwrap_or_default(), size.unwrap_or(Size::STANDARD)),
    };
    session::run(&mut Gomoku::new(game, &args)?, args.side)
}
