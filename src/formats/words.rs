//! Small pieces of English that the tools share.

use crate::types::Color;

/// A player, as the subject of a sentence.
pub(crate) fn side(color: Color) -> &'static str {
    ["Black", "White"][color]
}

/// A count with its noun, such as `1 ply` or `5 plies`.
pub(crate) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// A probability in whole per cent.
pub(crate) fn percent(probability: f64) -> String {
    format!("{:.0}%", 100.0 * probability)
}
