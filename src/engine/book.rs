//! How the engine reads and adds to its book. Without one, each of these does nothing.

use web_time::Instant;

use super::{Engine, Solution};
use crate::book::Book;
use crate::game::Game;
use crate::search::{Analysis, Limits};
use crate::types::Error;

impl Engine {
    /// The book that [`Options::book`](crate::Options::book) names.
    pub fn book(&self) -> Option<&Book> {
        self.book.as_ref()
    }

    pub(super) fn book_move(
        &self,
        game: &Game,
        limits: &Limits,
    ) -> Result<Option<Analysis>, Error> {
        self.book().map_or(Ok(None), |book| book.choice(game, limits))
    }

    /// These limits with what the book knows. The time that it takes counts towards them.
    pub(crate) fn steered(&self, game: &Game, limits: &Limits) -> Result<Limits, Error> {
        let Some(book) = self.book() else { return Ok(limits.clone()) };
        book.steer(game, &limits.clone().started(limits.started.unwrap_or_else(Instant::now)))
    }

    pub(crate) fn remember(
        &self,
        game: &Game,
        limits: &Limits,
        found: &Analysis,
    ) -> Result<(), Error> {
        self.writable_book().map_or(Ok(()), |book| book.learn_search(game, limits, found))
    }

    pub(super) fn remember_wins(&self, solution: &Solution) -> Result<(), Error> {
        let book = self.writable_book().filter(|_| solution.is_win() == Some(true));
        book.map_or(Ok(()), |book| book.learn_proofs(&solution.game, &solution.lines()))
    }

    fn writable_book(&self) -> Option<&Book> {
        self.book().filter(|_| !self.options.book_is_read_only)
    }
}
