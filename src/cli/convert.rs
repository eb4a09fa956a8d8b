//! `fivefold convert`: a game in another format.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};

use super::common::warn;
use super::output::Kind;
use super::position::PositionArgs;
use crate::formats::{GameRecord, Notation, Unwritable, extension, move_text, piskvork, sgf};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The file to write, or - for standard output
    #[arg(short, long = "out", alias = "output", value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// The format to write [default: by the file's extension; sgf on standard output]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Format>,
    /// Write every game of the files and folders given, as one SGF collection
    #[arg(long, conflicts_with = "game")]
    all: bool,
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    /// Smart Game Format, which holds any game
    Sgf,
    /// Piskvork's format
    Psq,
    /// The moves alone, as in "h8 i9 j10"
    #[value(alias = "txt")]
    Text,
}

impl Format {
    pub(super) fn of(path: &Path) -> anyhow::Result<Self> {
        Ok(match extension(path).as_str() {
            _ if path == Path::new("-") => Self::Sgf,
            "sgf" => Self::Sgf,
            "psq" => Self::Psq,
            "txt" => Self::Text,
            _ => bail!("{} does not end in .sgf, .psq or .txt", path.display()),
        })
    }

    fn kind(self) -> Kind {
        match self {
            Self::Sgf => Kind::Sgf,
            Self::Psq => Kind::Psq,
            Self::Text => Kind::MoveText,
        }
    }

    pub(super) fn write(
        self,
        record: &GameRecord,
        notation: Notation,
    ) -> Result<String, Unwritable> {
        match self {
            Self::Sgf => Ok(sgf::write(record)),
            Self::Psq => piskvork::write(record),
            Self::Text => move_text::write(record, notation),
        }
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Args { output, to, all, position } = args;
    let format = to.map_or_else(|| Format::of(&output).context("choose a format with --to"), Ok)?;
    ensure!(!all || format == Format::Sgf, "--all needs SGF: the other formats hold one game");
    ensure!(
        all || !position.is_batch(),
        "give one game file and name the output with -o, as in 'convert game.psq -o game.sgf', \
         or join a folder or several files with --all"
    );
    let output = position.output(&output, format.kind())?;
    let games = if all { position.every_game()? } else { vec![position.one_game()?] };
    let (mut text, mut failures) = (String::new(), 0);
    for found in &games {
        position.warn_of_variations(found);
        match &found.record {
            Ok(record) => text += &format.write(record, position.notation())?,
            Err(error) => {
                failures += 1;
                warn(format!("{error:#}"));
            }
        }
    }
    if failures < games.len() {
        output.write(text)?;
    }
    ensure!(failures == 0, "{failures} of {} games could not be read", games.len());
    Ok(ExitCode::SUCCESS)
}
