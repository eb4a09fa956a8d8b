//! The flags of `fivefold book export`.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::ValueEnum;

use crate::cli::output::{Contents, Force, Output};
use crate::cli::position::PositionArgs;
use crate::{Book, BookFormat, Encoding, Format, Game, Setup, files};

#[derive(clap::Args)]
#[group(id = "export")]
pub(super) struct Args {
    /// The file to write, or - for standard output
    #[arg(short, long = "out", value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// The format to write [default: by the file's extension; sgf on standard output]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Target>,
    /// Label each move that has no label with its win rate or result
    #[arg(long)]
    scores: bool,
    /// The encoding of a library's text, such as gbk [default: UTF-8]
    #[arg(long, value_name = "NAME")]
    out_encoding: Option<Encoding>,
    #[command(flatten)]
    force: Force,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// Smart Game Format
    Sgf,
    /// A RenLib library
    Lib,
    /// Rapfi's database, with the whole book
    Db,
    /// Rapfi's table, with the whole book
    Csv,
}

impl Args {
    pub(super) fn format<'a>(&self, from: &'a Game) -> anyhow::Result<BookFormat<'a>> {
        let named = || match self.output == Path::new("-") {
            true => Some(Target::Sgf),
            false => Target::from_str(&files::extension(&self.output), true).ok(),
        };
        let target = self.to.or_else(named).with_context(|| {
            let name = self.output.display();
            format!("{name} does not end in .sgf, .lib, .db or .csv: choose a format with --to")
        })?;
        let encoding = self.out_encoding.unwrap_or_default();
        let tree = |format| BookFormat::Tree { from, format, encoding, with_scores: self.scores };
        let whole = match target {
            Target::Sgf => return Ok(tree(Format::Sgf)),
            Target::Lib => return Ok(tree(Format::RenLib)),
            Target::Db => BookFormat::Rapfi,
            Target::Csv => BookFormat::Csv(None),
        };
        let is_empty = from.moves().is_empty() && *from.setup() == Setup::default();
        ensure!(is_empty, "a .db or .csv holds the whole book: name no position");
        ensure!(self.out_encoding.is_none(), "a .db or .csv is written only in UTF-8");
        Ok(whole)
    }

    /// `position` names where in `book` the export starts.
    pub(super) fn output(
        &self,
        format: &BookFormat,
        book: &Path,
        position: &PositionArgs,
    ) -> anyhow::Result<Output> {
        let contents = match *format {
            BookFormat::Tree { format, .. } => Contents::Game(format),
            BookFormat::Rapfi => Contents::Database,
            BookFormat::Csv(_) => Contents::Table,
        };
        let mut inputs = position.inputs()?;
        inputs.extend(files::book_files(book));
        let output = Output::new(&self.output, contents, &inputs, self.force.or_refuse())?;
        // This reads the file, so it must come after the open book has been ruled out.
        ensure!(
            !output.path().is_some_and(Book::is_at),
            "that would overwrite the book {}: choose another name",
            self.output.display()
        );
        Ok(output)
    }
}
