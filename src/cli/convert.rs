//! `fivefold convert`: a game in another format.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::common::{counter, warn};
use super::output::{Contents, Force, Output};
use super::position::{PositionArgs, Stored};
use crate::{Encoding, Format, files};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The file to write, or - for standard output
    #[arg(short, long = "out", value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// The format to write [default: by the file's extension; sgf on standard output]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Target>,
    /// The encoding of a .lib or .psq file, for programs that expect gbk or the like [default: utf-8]
    #[arg(long, value_name = "NAME")]
    to_encoding: Option<Encoding>,
    #[command(flatten)]
    force: Force,
    /// Write every game of the files and folders given, as one SGF collection
    #[arg(long, conflicts_with = "game")]
    all: bool,
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Target {
    /// Smart Game Format, which holds any game
    Sgf,
    /// Piskvork's format
    Psq,
    /// A RenLib library
    #[value(alias = "renlib")]
    Lib,
    /// The moves alone, as in "h8 i9 j10"
    #[value(alias = "txt")]
    Text,
}

impl Target {
    fn format(self) -> Format {
        match self {
            Self::Sgf => Format::Sgf,
            Self::Psq => Format::Psq,
            Self::Lib => Format::RenLib,
            Self::Text => Format::MoveText,
        }
    }
}

fn named_by(path: &Path) -> anyhow::Result<Format> {
    if path == Path::new("-") {
        return Ok(Format::Sgf);
    }
    let named = Format::from_extension(&files::extension(path));
    let writable = named.filter(|format| format.is_writable());
    writable.with_context(|| format!("{} does not end in .sgf, .lib, .psq or .txt", path.display()))
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Args { output: path, to, to_encoding, force, all, position } = args;
    let format = match to {
        Some(target) => target.format(),
        None => named_by(&path).context("choose a format with --to")?,
    };
    ensure!(!all || format == Format::Sgf, "--all needs SGF: the other formats hold one game");
    ensure!(
        all || !position.names_many_files(),
        "give one game file and name the output with -o, as in 'convert game.psq -o game.sgf', \
         or join a folder or several files with --all"
    );
    let all = all || format == Format::Sgf && position.names_a_players_games();
    let output =
        Output::new(&path, Contents::Game(format), &position.inputs()?, force.or_refuse())?;
    let converter =
        Converter { position: &position, format, encoding: to_encoding.unwrap_or_default() };
    if all {
        converter.join(&output)?;
    } else {
        output.write(converter.convert(position.stored_with_warning()?)?)?;
    }
    Ok(ExitCode::SUCCESS)
}

struct Converter<'a> {
    position: &'a PositionArgs,
    format: Format,
    encoding: Encoding,
}

impl Converter<'_> {
    /// The whole game where both formats hold one, and otherwise a line of it.
    fn convert(&self, stored: Stored) -> anyhow::Result<Vec<u8>> {
        let Self { position, format, encoding } = *self;
        let Stored { name, number, tree, .. } = &stored;
        let tree = match (position.names_a_line(), format.holds_trees()) {
            (false, true) if stored.format.holds_trees() => {
                if let Err(illegal) = tree.game() {
                    warn(format!("{name}: game {number}: {illegal}"));
                }
                stored.tree
            }
            (is_chosen, _) => {
                if let (false, count @ 2..) = (is_chosen, tree.variation_count()) {
                    warn(format!(
                        "{name}: game {number} has {count} variations, and only the first is written: \
                         --variation N chooses another"
                    ));
                }
                position.choose(stored)?.chosen.line
            }
        };
        Ok(format.write_encoded(&tree, position.notation(), encoding)?)
    }

    /// Writes every game that can be read as one collection.
    fn join(&self, output: &Output) -> anyhow::Result<()> {
        let bar = counter("games");
        let mut bytes = Vec::new();
        let mut failures = 0;
        let read = self.position.each_stored(&mut |found| {
            match found.record.and_then(|stored| self.convert(stored)) {
                Ok(game) => bytes.extend(game),
                Err(error) => {
                    failures += 1;
                    bar.suspend(|| warn(format!("{error:#}")));
                }
            }
            bar.inc(1);
            Ok(())
        });
        let count = bar.position();
        bar.finish_and_clear();
        read?;
        if failures < count {
            output.write(bytes)?;
        }
        ensure!(failures == 0, "{failures} of {count} games could not be read");
        Ok(())
    }
}
