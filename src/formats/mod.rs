//! Games as text and as files.

pub(crate) mod diagram;
pub(crate) mod file;
pub(crate) mod journal;
pub(crate) mod openings;
