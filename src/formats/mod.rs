//! Games as text and as files.
//!
//! Each format parses to a [`transcript::Transcript`], which is replayed under the rules in one
//! place to give a [`GameRecord`]. Writers take a [`GameRecord`].

pub(crate) mod diagram;
pub(crate) mod file;
pub(crate) mod html;
pub(crate) mod journal;
pub(crate) mod json;
pub(crate) mod move_text;
mod notation;
pub(crate) mod openings;
pub(crate) mod piskvork;
mod read;
mod record;
pub(crate) mod sgf;
pub(crate) mod svg;
mod transcript;
pub(crate) mod words;
mod yixin;

pub(crate) use notation::Notation;
pub(crate) use read::{Overrides, ReadError, Reading, SIZE_LIMIT_MB, Source, extension};
pub(crate) use record::{GameRecord, Note, Unwritable};
