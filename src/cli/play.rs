//! `fivefold play`: a game in the terminal. Reversi shares its [`dialogue`].

mod command;
mod console;
pub(super) mod dialogue;
mod gomoku;
mod saving;
pub(super) mod side;
pub(super) mod variant;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use self::gomoku::Gomoku;
use self::side::Side;
use super::common::{self, EngineArgs};
use super::position;
use crate::{
    Engine, Game, GameTree, Level, Limits, Opponent, ReadOptions, Rule, Session, Setup, Size,
};

const DEFAULT_TIME: &str = "2s";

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
    #[arg(long, default_value = DEFAULT_TIME, value_parser = common::duration)]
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

impl Args {
    /// The flags that choose the opponent, as a shell would take them.
    fn opponent_flags(&self) -> String {
        let time = humantime::format_duration(self.time).to_string();
        let flags = [
            ("level", Some(self.level.to_string())),
            ("time", Some(time).filter(|time| time != DEFAULT_TIME)),
            ("seed", self.seed.map(|seed| seed.to_string())),
            ("weights", self.engine.weights.as_ref().map(|path| path.display().to_string())),
        ];
        let given =
            flags.into_iter().filter_map(|(name, value)| Some([format!("--{name}"), value?]));
        shell_words::join(given.flatten())
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let tree = match &args.file {
        Some(path) => position::load(path, ReadOptions::new().rule(args.rule).size(args.size))?,
        None => {
            let size = args.size.unwrap_or(Size::STANDARD);
            GameTree::new(&Game::from_setup(args.rule.unwrap_or_default(), size, Setup::default())?)
        }
    };
    let options = args.engine.options();
    let limits = Limits::new().move_time(args.time);
    let opponent = Opponent::new(Engine::new(options.clone())?, args.level, limits).seed(args.seed);
    let session = Session::new(&tree, args.side.into(), opponent)?;
    dialogue::run(Gomoku { session, level: args.level, options, flags: args.opponent_flags() })
}
