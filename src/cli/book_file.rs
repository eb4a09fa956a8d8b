//! A book's file, as any command names it, opens it and waits for it.

use std::fs;
use std::path::{Path, PathBuf};

use super::common::{BookArg, note};
use super::input::has_game_extension;
use super::position::PositionArgs;
use crate::{Book, Engine, Monitor, Notation, Progress, Size, StopHandle, files};

/// Parses a book's name. A forgotten one must not make a book of the move or the game after it.
pub(super) fn book_name(text: &str) -> Result<PathBuf, String> {
    let path = Path::new(text);
    let largest = Size::new(32, 32).expect("it is a board");
    match Notation::Letters.parse_moves(text, largest) {
        _ if path.exists() => Ok(path.into()),
        Ok(_) => Err(format!(
            "it is a move: name the book first, or write ./{text} to make one of this name"
        )),
        Err(_) if has_game_extension(path) => {
            Err("it is a name for games: end a book's name in .book".to_owned())
        }
        Err(_) => Ok(path.into()),
    }
}

pub(super) fn open(path: &Path) -> anyhow::Result<Book> {
    if Book::is_outdated(path) {
        note(format!("{} is of an earlier release: bringing it up to date", path.display()));
    }
    Ok(Book::open(path)?)
}

/// Closes a book, and removes it unless another program has filled it or has it open.
pub(super) fn remove_if_empty(book: Book) {
    let is_empty = book.boards().is_ok_and(|boards| boards.is_empty());
    let [path, log, ..] = files::book_files(book.path());
    drop(book);
    // The last program to close a book removes its log.
    if is_empty && !log.exists() {
        fs::remove_file(path).ok();
    }
}

impl BookArg {
    /// Lets a book that has one rule and size say what the position's are.
    pub(super) fn lend_board(&self, position: &mut PositionArgs) -> anyhow::Result<()> {
        let path = self.book.as_deref().filter(|path| path.exists());
        path.map_or(Ok(()), |path| position.adopt_board_of(&open(path)?))
    }
}

/// Says, once, that work is held up.
#[derive(Default)]
pub(super) struct WaitNotice {
    is_given: bool,
}

impl WaitNotice {
    pub(super) fn give(&mut self) {
        if !std::mem::replace(&mut self.is_given, true) {
            note("waiting for another program that is writing to the book. Ctrl-C stops.");
        }
    }
}

/// For when the results have been shown.
pub(super) fn save_book(engine: &Engine, stop: &StopHandle) -> anyhow::Result<()> {
    let mut notice = WaitNotice::default();
    let mut monitor = Monitor::new().stopped_by(stop).on_progress(|progress| {
        if matches!(progress, Progress::WaitingForBook) && !stop.is_stopped() {
            notice.give();
        }
    });
    Ok(engine.save_book(&mut monitor)?)
}
