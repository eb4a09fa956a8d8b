//! Where a broken game ends, so that those after it can still be read.

/// The length of the broken game that `text` begins with, and how many bytes it took to tell.
pub(super) fn broken_game_length(text: &str) -> (usize, usize) {
    let openings = || text.match_indices('(').skip(1).map(|(index, _)| index);
    // Brackets are not to be trusted here, so a header is the surer sign.
    if has_header(text)
        && let Some(next) = openings().find(|&index| has_header(&text[index..]))
    {
        return (next, next);
    }
    if let Some(length) = balanced_length(text) {
        return (length, if has_header(text) { text.len() } else { length });
    }
    // After a header, a bracket that begins a line more likely opens a variation.
    let begins_line = |&index: &usize| text[..index].ends_with('\n') && !has_header(text);
    (openings().find(begins_line).unwrap_or(text.len()), text.len())
}

/// Whether the text begins with a bracket and a node that only a game's root would be.
fn has_header(text: &str) -> bool {
    const REACH: usize = 256;
    let start = &text[1..text.floor_char_boundary(REACH)];
    let node = start.trim_start().strip_prefix(';').and_then(|rest| rest.split(';').next());
    node.is_some_and(|node| ["GM[", "FF[", "SZ["].iter().any(|name| node.contains(name)))
}

/// The length up to the bracket that closes the first, whatever stands between the values.
fn balanced_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    let mut is_in_value = false;
    let mut bytes = text.bytes().enumerate();
    while let Some((index, byte)) = bytes.next() {
        match (byte, is_in_value) {
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b']', _) => is_in_value = byte == b'[',
            (b'(', false) => depth += 1,
            (b')', false) if depth == 1 => return Some(index + 1),
            (b')', false) => depth -= 1,
            _ => {}
        }
    }
    None
}
