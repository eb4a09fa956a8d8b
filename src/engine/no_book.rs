//! What stands for `book.rs` without the `book` feature.

use super::{Engine, Solution};
use crate::game::Game;
use crate::search::{Analysis, Limits};
use crate::types::Error;

impl Engine {
    pub(super) fn book_move(&self, _: &Game, _: &Limits) -> Result<Option<Analysis>, Error> {
        Ok(None)
    }

    pub(crate) fn steered(&self, _: &Game, limits: &Limits) -> Result<Limits, Error> {
        Ok(limits.clone())
    }

    pub(crate) fn remember(&self, _: &Game, _: &Limits, _: &Analysis) -> Result<(), Error> {
        Ok(())
    }

    pub(super) fn remember_wins(&self, _: &Solution) -> Result<(), Error> {
        Ok(())
    }
}
