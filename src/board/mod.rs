//! The board twice over: a plain [`Grid`] that states the rules, and a fast position for search.

mod grid;

pub(crate) use grid::{Content, Grid};
