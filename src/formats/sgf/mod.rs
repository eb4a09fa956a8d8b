//! Gomoku in the Smart Game Format.

mod read;
mod syntax;
mod values;
mod write;

pub(super) use read::read;
pub(super) use write::write;
