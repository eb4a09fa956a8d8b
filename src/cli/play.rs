//! `fivefold play`: a game in the terminal. Reversi shares its [`dialogue`].

mod command;
mod console;
pub(super) mod dialogue;
mod gomoku;
mod record;
mod saving;
pub(super) mod side;
mod turns;
pub(super) mod variant;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::ensure;

use self::gomoku::Gomoku;
use self::side::Side;
use super::common::{self, EngineArgs};
use super::position;
use crate::{
    Encoding, Engine, Game, GameTree, Level, Opening, OpeningRule, Opponent, ReadOptions, Rule,
    Session, Setup, Size, files,
};

const DEFAULT_TIME: Duration = Duration::from_secs(2);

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
    /// The most that the engine thinks about a move or a hint [default: 2s, without a clock]
    #[arg(long, value_parser = common::duration)]
    time: Option<Duration>,
    /// Play on a clock, with this time for each player, as in 10m
    #[arg(long, value_name = "TIME", value_parser = common::duration)]
    game_time: Option<Duration>,
    /// Added to a player's clock after each move
    #[arg(long, value_name = "TIME", value_parser = common::duration, requires = "game_time")]
    increment: Option<Duration>,
    /// freestyle, standard, renju, caro or caro8 [default: the file's, or freestyle]
    #[arg(long)]
    rule: Option<Rule>,
    /// taraguchi10, soosorv8, yamaguchi, rif, swap2, swap-after-three, swap-after-one or free.
    /// Black is then the opener [default: the file's, or free]
    #[arg(long, value_name = "RULE")]
    opening_rule: Option<OpeningRule>,
    /// The board, as 15 or 20x15 [default: the file's, or 15]
    #[arg(long)]
    size: Option<Size>,
    /// The encoding of the files that are loaded [default: the one that they name, or utf-8]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    /// Make the levels below 10 repeat their moves, and any level its openings
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    words: common::LanguageArg,
    #[command(flatten)]
    engine: EngineArgs,
}

impl Args {
    /// The flags that choose the opponent, as a shell would take them.
    fn opponent_flags(&self) -> String {
        let spelt =
            |time: Option<Duration>| time.map(|time| humantime::format_duration(time).to_string());
        let flags = [
            ("level", Some(self.level.to_string())),
            ("time", spelt(self.time)),
            ("game-time", spelt(self.game_time)),
            ("increment", spelt(self.increment)),
            ("language", Some(self.words.language.to_string()).filter(|code| code != "en")),
            ("seed", self.seed.map(|seed| seed.to_string())),
            ("weights", self.engine.weights.as_ref().map(|path| path.display().to_string())),
            ("book", self.engine.book.book.as_ref().map(|path| path.display().to_string())),
        ];
        let given =
            flags.into_iter().filter_map(|(name, value)| Some([format!("--{name}"), value?]));
        files::shell::join(given.flatten())
    }

    fn empty_board(&self) -> anyhow::Result<GameTree> {
        let opening_rule = self.opening_rule.unwrap_or_default();
        let rule = self.rule.unwrap_or(opening_rule.usual_rule());
        let size = self.size.unwrap_or(Size::STANDARD);
        let mut tree = GameTree::new(&Game::from_setup(rule, size, Setup::default())?);
        if opening_rule != OpeningRule::Free {
            tree.set_opening(&Opening::new(opening_rule, rule, size)?);
        }
        Ok(tree)
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    args.words.language.apply(|| play(args))
}

fn play(args: Args) -> anyhow::Result<ExitCode> {
    let read_options = ReadOptions::new().rule(args.rule).opening_rule(args.opening_rule);
    let tree = match &args.file {
        Some(path) => position::load(path, read_options.size(args.size), args.encoding)?,
        None => args.empty_board()?,
    };
    position::checked_opening(&tree, args.opening_rule.is_some())?;
    let options = args.engine.options();
    let limits =
        common::limits(args.time.or(args.game_time.is_none().then_some(DEFAULT_TIME)), None);
    let opponent = Opponent::new(Engine::new(options.clone())?, args.level, limits).seed(args.seed);
    let mut session = Session::new(&tree, args.side.into(), opponent)?;
    if let Some(game_time) = args.game_time {
        ensure!(!game_time.is_zero(), "--game-time must be more than 0");
        session.set_clock(game_time, args.increment.unwrap_or_default());
    }
    let gomoku = Gomoku {
        session,
        level: args.level,
        options,
        encoding: args.encoding,
        flags: args.opponent_flags(),
    };
    // A run's folder stands for its journal.
    let journal = args.file.as_ref().map(|path| path.join(files::JOURNAL));
    let inputs = args.engine.inputs().into_iter().chain(args.file).chain(journal);
    dialogue::run(gomoku, inputs.collect())
}
