//! `fivefold book`: look into a book, fill it, and write it out.

mod export;
mod grow;
mod show;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::ensure;

use super::book_file::{self, WaitNotice, book_name};
use super::common::{INTERRUPTED, counter, note, print_json, stop_on_ctrl_c, warn};
use super::output::Output;
use super::position::PositionArgs;
use super::position::batch::game_files;
use crate::{Book, BookFormat, Encoding, Error, Game, Notation, ReadOptions, Rule, Size};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the moves of a position, with their scores, games and notes, or an opening rule's choices
    Show(At<show::Args>),
    /// Deepen the lines from a position that matter most
    Grow(At<grow::Args>),
    /// Take in libraries, games, Rapfi's databases and other books
    #[command(visible_alias = "merge")]
    Import(ImportArgs),
    /// Write the lines from a position as SGF or RenLib, or the whole book for Rapfi
    Export(At<export::Args>),
    /// Give each position that has no search, from this one on, the score of its best move
    Backup(At<Json>),
    /// Work out every value afresh, and list those that differ
    Check(CheckArgs),
}

/// A book, a position in it, and the flags of one command.
#[derive(clap::Args)]
struct At<Flags: clap::Args> {
    /// The book's file. With no position after it, the empty board is meant
    #[arg(value_name = "BOOK", value_parser = book_name)]
    book: PathBuf,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(clap::Args)]
struct Json {
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
struct ImportArgs {
    /// The book's file, which is made if there is none
    #[arg(value_name = "BOOK", value_parser = book_name)]
    book: PathBuf,
    /// Files of any kind that Fivefold reads, or folders of games
    #[arg(value_name = "FILE", required = true)]
    sources: Vec<PathBuf>,
    /// The rule of the games and libraries [default: the file's, or the book's only one]
    #[arg(long)]
    rule: Option<Rule>,
    /// Their board, as 15 or 20x15 [default: the file's, or 15]
    #[arg(long)]
    size: Option<Size>,
    /// The encoding of their text, such as gbk [default: the file's, or UTF-8]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    #[command(flatten)]
    flags: Json,
}

#[derive(clap::Args)]
struct CheckArgs {
    /// The book's file
    #[arg(value_name = "BOOK")]
    book: PathBuf,
    /// Store the right values
    #[arg(long)]
    mend: bool,
    #[command(flatten)]
    flags: Json,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    match args.command {
        Command::Show(at) => show(at),
        Command::Grow(at) => grow(at),
        Command::Import(args) => import(&args),
        Command::Check(args) => check(&args),
        Command::Export(mut at) => {
            let book = at.open()?;
            let game = at.position.game_or_empty_board()?;
            let format = at.flags.format(&game)?;
            if let BookFormat::Tree { .. } = format {
                check_board(&book, &game)?;
            }
            let output = at.flags.output(&format, &at.book, &at.position)?;
            watched(
                &book,
                "written",
                |watch| book.export(&format, watch),
                |exported| {
                    output.write(&exported.bytes)?;
                    note(exported.to_text());
                    Ok(())
                },
            )
        }
        Command::Backup(at) => back_up(at),
    }
}

impl<Flags: clap::Args> At<Flags> {
    fn open(&mut self) -> anyhow::Result<Book> {
        let book = open_existing(&self.book)?;
        self.position.adopt_board_of(&book)?;
        Ok(book)
    }
}

/// A book that is only to be read must be there: a slip in its name should not make a new one.
fn open_existing(path: &Path) -> anyhow::Result<Book> {
    ensure!(path.exists(), "there is no book {}", path.display());
    book_file::open(path)
}

/// Warns if the book is about other rules or sizes, as when `--rule` has been forgotten.
fn check_board(book: &Book, game: &Game) -> anyhow::Result<()> {
    let boards = book.boards()?;
    if !boards.is_empty() && !boards.contains(&(game.rule(), game.size())) {
        let flags = |(rule, size)| format!("--rule {rule} --size {size}");
        let others: Vec<_> = boards.into_iter().map(flags).collect();
        let (rule, size) = (game.rule(), game.size());
        warn(format!("the book has nothing on {rule} {size}, only on {}", others.join(" and ")));
    }
    Ok(())
}

fn show(mut at: At<show::Args>) -> anyhow::Result<ExitCode> {
    let book = at.open()?;
    let filter = at.flags.filter(&mut at.position);
    let position = at.position.opening_or_empty_board(&at.flags.then)?;
    check_board(&book, &position.0)?;
    let text_in = (!at.flags.json).then_some(at.position.notation());
    show::print(&book, &position, &filter, text_in).map(|()| ExitCode::SUCCESS)
}

fn grow(mut at: At<grow::Args>) -> anyhow::Result<ExitCode> {
    // A new book is made only once the position has proved sound.
    let existing = at.book.exists().then(|| at.open()).transpose()?;
    let position = at.position.opening_or_empty_board(&at.flags.then)?;
    ensure!(position.0.outcome().is_none(), "the game is over: choose a position with --move N");
    let book = existing.map_or_else(|| book_file::open(&at.book), Ok)?;
    check_board(&book, &position.0)?;
    grow::run(&book, &position, &at.flags, at.position.notation())
}

fn import(args: &ImportArgs) -> anyhow::Result<ExitCode> {
    let files = |path: &Path| {
        ensure!(path.exists(), "cannot read {}: there is no such file", path.display());
        if path.is_dir() { game_files(path) } else { Ok(vec![path.into()]) }
    };
    let sources = args.sources.iter().map(|path| files(path));
    let sources = sources.collect::<anyhow::Result<Vec<_>>>()?.concat();
    let is_new = args.book.symlink_metadata().is_err();
    let book = book_file::open(&args.book)?;
    let status = import_into(&book, &sources, args);
    if is_new && !matches!(status, Ok(ExitCode::SUCCESS)) {
        book_file::remove_if_empty(book);
    }
    status
}

fn import_into(book: &Book, sources: &[PathBuf], args: &ImportArgs) -> anyhow::Result<ExitCode> {
    let usual_rule = book.only_board()?.map(|(rule, _)| rule);
    let options = ReadOptions::new().rule(args.rule).usual_rule(usual_rule).size(args.size);
    watched(
        book,
        "read",
        |watch| book.import(sources, options, args.encoding, watch),
        |imported| {
            imported.warnings.iter().for_each(warn);
            let text = if args.flags.json { imported.to_json() } else { imported.to_text() };
            Output::Stdout.write(text + "\n")
        },
    )
}

fn check(args: &CheckArgs) -> anyhow::Result<ExitCode> {
    let book = open_existing(&args.book)?;
    let work = if args.mend { Book::mend } else { Book::check };
    watched(
        &book,
        "checked",
        |watch| work(&book, watch),
        |checked| {
            Output::Stdout.write(match args.flags.json {
                true => checked.to_json() + "\n",
                false => checked.to_text(Notation::default()),
            })?;
            ensure!(
                args.mend || checked.wrong == 0,
                "some values are wrong: give --mend to mend them"
            );
            Ok(())
        },
    )
}

fn back_up(mut at: At<Json>) -> anyhow::Result<ExitCode> {
    let book = at.open()?;
    let game = at.position.game_or_empty_board()?;
    check_board(&book, &game)?;
    watched(
        &book,
        "visited",
        |watch| book.back_up(&game, watch),
        |changed| match at.flags.json {
            true => print_json(&serde_json::json!({ "changed": changed })),
            false => Output::Stdout.write(format!("scores changed: {changed}\n")),
        },
    )
}

/// Does work that counts positions and that Ctrl-C undoes, and then shows its result.
fn watched<T>(
    book: &Book,
    verb: &str,
    work: impl FnOnce(&mut dyn FnMut(u64) -> bool) -> Result<T, Error>,
    show: impl FnOnce(T) -> anyhow::Result<()>,
) -> anyhow::Result<ExitCode> {
    let stop = stop_on_ctrl_c()?;
    let bar = counter(&format!("positions {verb}. Ctrl-C stops."));
    let mut notice = WaitNotice::default();
    let result = work(&mut |done| {
        if done.abs_diff(bar.position()) >= 1024 {
            bar.set_position(done);
        }
        if book.is_held_up() {
            bar.suspend(|| notice.give());
        }
        !stop.is_stopped()
    });
    bar.finish_and_clear();
    match result {
        Err(error) if stop.is_stopped() => {
            note(&error);
            Ok(ExitCode::from(INTERRUPTED))
        }
        result => show(result?).map(|()| ExitCode::SUCCESS),
    }
}
