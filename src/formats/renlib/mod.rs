//! RenLib's `.lib`: a tree of moves on 15x15, depth first, in pairs of bytes.

mod layout;
mod read;
mod write;

pub(super) use read::{has_header, is_headless, read};
pub(super) use write::write;
