//! A tournament's standings for people: as text, and as a web page with every game.

pub(crate) mod page;
pub(crate) mod summary;
