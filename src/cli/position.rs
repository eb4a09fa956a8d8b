//! A position as people give it: a file, move text, standard input or a set-up.

mod batch;
mod board;
#[cfg(test)]
mod fuzz;

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};

pub(super) use batch::Found;
pub(super) use board::BoardArgs;

use super::common::warn;
use super::output::{Kind, Output};
use crate::formats::{GameRecord, Notation, Overrides, Reading, Source, journal, move_text};
use crate::game::{Game, Setup};
use crate::types::{Color, Error, Size};

const SET_UP_FLAGS: [&str; 3] = ["black", "white", "to_move"];

#[derive(clap::Args)]
#[command(next_help_heading = "Position")]
pub(super) struct PositionArgs {
    /// A game file; moves such as "h8 i9 j10" or "7,7 8,6"; or - for standard input
    #[arg(value_name = "FILE|MOVES", conflicts_with_all = SET_UP_FLAGS)]
    input: Vec<String>,
    /// Stop after N moves
    #[arg(long = "move", value_name = "N")]
    moves: Option<usize>,
    /// Take the Nth game of a file that has several
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(conflicts_with_all = SET_UP_FLAGS)]
    game: Option<u32>,
    /// Follow the Nth line of an SGF game that branches [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(conflicts_with_all = SET_UP_FLAGS)]
    variation: Option<u32>,
    /// Set up black stones, as in "7,7 8,8" or "h8 i7"
    #[arg(long, value_name = "POINTS", num_args = 0..)]
    black: Option<Vec<String>>,
    /// Set up white stones
    #[arg(long, value_name = "POINTS", num_args = 0..)]
    white: Option<Vec<String>>,
    /// Who moves in the set-up: black or white [default: white if Black has more stones]
    #[arg(long, value_name = "COLOR", value_parser = color)]
    to_move: Option<Color>,
    #[command(flatten)]
    board: BoardArgs,
}

impl PositionArgs {
    pub(super) fn notation(&self) -> Notation {
        self.overrides().notation
    }

    fn overrides(&self) -> Overrides {
        let variation = self.variation.map_or(0, |number| number as usize - 1);
        Overrides { variation, ..self.board.overrides() }
    }

    /// A destination, as [`Output::new`] gives it, that is none of the inputs.
    pub(super) fn output<'a>(&self, path: &'a Path, kind: Kind) -> anyhow::Result<Output<'a>> {
        if let (true, Ok(target)) = (path.is_file(), path.canonicalize()) {
            // Where the system has this name, it leads to a file that is redirected to us.
            let mut inputs = self.files()?.into_iter().chain(["/dev/stdin".into()]);
            ensure!(
                !inputs.any(|input| input.canonicalize().is_ok_and(|input| input == target)),
                "{} is the input, which is never overwritten: choose another name",
                path.display()
            );
        }
        Output::new(path, kind)
    }

    /// The position, which must have a move to find. It may read standard input, so ask once.
    pub(super) fn unfinished_game(&self) -> anyhow::Result<Game> {
        let game = self.record()?.game;
        let advice = match game.moves() {
            [] => "the set-up has a winning row or no empty point",
            _ => "choose an earlier position with --move N",
        };
        ensure!(game.outcome().is_none(), "the game is over: {advice}");
        Ok(game)
    }

    /// The position with what its file says about it.
    pub(super) fn record(&self) -> anyhow::Result<GameRecord> {
        let record = if self.is_set_up() {
            GameRecord::new(self.set_up()?)
        } else {
            let (name, source) = self.source()?;
            nth_game(&name, &source, self.overrides(), self.game.unwrap_or(1))?
        };
        self.cut(record)
    }

    /// The files and folders named, if the arguments are not moves.
    fn paths(&self) -> Vec<&Path> {
        let paths: Vec<_> = self.input.iter().map(Path::new).collect();
        if paths.iter().any(|path| path.exists()) { paths } else { Vec::new() }
    }

    /// Whether the position is a set-up, or the empty board that `""` stands for.
    fn is_set_up(&self) -> bool {
        let is_blank = !self.input.is_empty() && self.input.concat().trim().is_empty();
        is_blank || self.black.is_some() || self.white.is_some() || self.to_move.is_some()
    }

    /// Applies `--move`.
    fn cut(&self, mut record: GameRecord) -> anyhow::Result<GameRecord> {
        let played = record.game.moves().len();
        let wanted = self.moves.unwrap_or(played);
        ensure!(wanted <= played, "--move {wanted} is past the end: the game has {played} moves");
        record.truncate(wanted);
        Ok(record)
    }

    /// The input, and what to call it in messages.
    fn source(&self) -> anyhow::Result<(String, Source)> {
        let text = self.input.join(" ");
        match self.paths()[..] {
            [path] => Ok((text, open(path)?)),
            [_, _, ..] => {
                bail!("give one game, not {}: see --help for naming output", self.input.len())
            }
            [] if self.input.is_empty() && io::stdin().is_terminal() => {
                bail!("give a game file, moves such as \"h8 i9\", or --black and --white")
            }
            [] if self.input.is_empty() || text == "-" => {
                let source = Source::read(io::stdin(), "").context("cannot read standard input")?;
                Ok(("standard input".to_owned(), source))
            }
            [] => Ok(("the moves".to_owned(), self.typed(&text)?)),
        }
    }

    /// Unlike a record, typed moves must all be legal: a slip would answer another question.
    fn typed(&self, text: &str) -> anyhow::Result<Source> {
        let source = Source::read(text.as_bytes(), "")?;
        let reading = source.games(self.overrides()).next().transpose();
        match reading.map(|reading| reading?.illegal) {
            Ok(None) => Ok(source),
            _ if Source::has_game_extension(Path::new(text)) => {
                bail!("cannot read {text}: there is no such file")
            }
            Ok(Some(illegal)) => bail!("{}", illegal.cause),
            Err(error) => bail!("no file is named '{}', and {}", Error::excerpt(text), error.cause),
        }
    }

    fn set_up(&self) -> anyhow::Result<Game> {
        let Overrides { rule, size, notation, .. } = self.overrides();
        let size = size.unwrap_or(Size::STANDARD);
        let points = |flag: &str, list: &Option<Vec<String>>| {
            move_text::points(&list.as_deref().unwrap_or_default().join(" "), notation, size)
                .map_err(|cause| anyhow!("{flag}: {cause}"))
        };
        let (black, white) = (points("--black", &self.black)?, points("--white", &self.white)?);
        let to_move = self.to_move.unwrap_or(Color::BOTH[usize::from(black.len() > white.len())]);
        let setup = Setup { black, white, ..Setup::empty(to_move) };
        Game::from_setup(rule.unwrap_or_default(), size, setup).map_err(|error| match error {
            Error::Occupied(point) => anyhow!("{} is set up twice", notation.point(point, size)),
            error => error.into(),
        })
    }
}

/// Parses `black` or `white`, or its first letter.
pub(super) fn color(text: &str) -> Result<Color, String> {
    match text.trim().to_lowercase().as_str() {
        "black" | "b" => Ok(Color::Black),
        "white" | "w" => Ok(Color::White),
        _ => Err("choose black or white".to_owned()),
    }
}

/// Reads the first game of a file in any format, with a warning if it leaves moves out.
pub(super) fn load(path: &Path, overrides: Overrides) -> anyhow::Result<GameRecord> {
    let name = path.display().to_string();
    let record = nth_game(&name, &open(path)?, overrides, 1)?;
    if record.variations > 1 {
        warn(format!("{name} has {} variations, and only the first is read", record.variations));
    }
    Ok(record)
}

/// Opens a game file, or the journal of a tournament folder.
fn open(path: &Path) -> anyhow::Result<Source> {
    let journal = path.join(journal::FILE_NAME);
    ensure!(!path.is_dir() || journal.exists(), "{} is a folder, not a game", path.display());
    let path = if path.is_dir() { &journal } else { path };
    Source::open(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The legal part of a record, with a warning if that is not all of it.
fn legal_part(name: &str, reading: Reading) -> GameRecord {
    if let Some(illegal) = reading.illegal {
        warn(format!("{name}: {illegal}; the game is read up to there"));
    }
    reading.record
}

fn nth_game(
    name: &str,
    source: &Source,
    overrides: Overrides,
    number: u32,
) -> anyhow::Result<GameRecord> {
    let games = (1..=number).zip(source.games(overrides));
    let (found, reading) = games.last().with_context(|| format!("{name} holds no game"))?;
    let reading = reading.with_context(|| format!("cannot read {name}"))?;
    ensure!(found == number, "there is no game {number}: {name} ends with game {found}");
    Ok(legal_part(name, reading))
}
