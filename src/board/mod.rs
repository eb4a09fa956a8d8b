//! The board twice over: a plain [`Grid`] that states the rules, and a fast [`Position`] for search.

mod cell;
mod code;
mod fouls;
mod frame;
mod grid;
mod grid_fouls;
mod lines;
mod patterns;
mod position;
mod shape;
mod sight;
mod stale;
mod tactics;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod twin_tests;

pub(crate) use cell::{Cell, Change, ShapePair};
pub(crate) use code::{Code, Threat};
pub(crate) use grid::{Content, Grid};
pub(crate) use position::Position;
pub(crate) use shape::Shape;
pub(crate) use sight::{ARM, MOST_NEIGHBOURS, Neighbour, Sight};
pub(crate) use tactics::Situation;
