//! Taking lines apart, and putting them together.

/// The first word of a trimmed line, and what follows it.
pub(super) fn split_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

/// Whether a point is `-1,-1`, with which some clients give the turn away.
pub(super) fn is_pass(point: &str) -> bool {
    point.split(',').map(str::trim).eq(["-1", "-1"])
}

/// The items with a space between each two.
pub(super) fn spaced(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
