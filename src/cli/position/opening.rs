//! What to do with a game that breaks its opening rule.

use crate::cli::common::warn;
use crate::{GameTree, Opening};

/// The opening of a game. If the game breaks a rule that the user `asked` for, that is an error;
/// if one that its file named, a warning.
pub(in crate::cli) fn checked_opening(
    tree: &GameTree,
    asked: bool,
) -> anyhow::Result<Option<Opening>> {
    match tree.opening() {
        Ok(opening) => Ok(Some(opening)),
        Err(error) if asked => Err(error.into()),
        Err(error) => {
            warn(format!("{error}; its moves are taken as free ones"));
            Ok(None)
        }
    }
}
