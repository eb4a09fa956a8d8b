//! Yixin-Board's saved games: `.sav`, which is text, and `.pos`, which is binary.

use super::transcript::{Entry, MAX_ENTRIES, Transcript, lines, numbers};
use crate::types::{ReadError, Size};

/// Whether the text begins with a height, a width and a count, a line each.
pub(super) fn is_sav(text: &str) -> bool {
    heading(&mut lines(text)).is_some()
}

fn heading<'a>(lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Option<[usize; 3]> {
    let mut number = || lines.next()?.1.parse().ok();
    Some([number()?, number()?, number()?])
}

pub(super) fn read_sav(text: &str, size: Option<Size>) -> Result<Transcript, ReadError> {
    let mut lines = lines(text);
    let [height, width, count] = heading(&mut lines).ok_or_else(|| {
        ReadError::new(1, "a .sav file begins with its height, width and moves, a line each")
    })?;
    let size =
        size.map_or_else(|| Size::new(width, height), Ok).map_err(|e| ReadError::new(1, e))?;
    let entry = |(line, text)| match numbers(text).as_deref() {
        Some(&[row, column]) => Entry::stone(line, text, (column, row), size),
        _ => Entry::unreadable(line, text),
    };
    let mut entries: Vec<_> = lines.take(MAX_ENTRIES).map(entry).collect();
    if entries.len() != count {
        let line = entries.get(count).or(entries.last()).map_or(0, |entry| entry.line);
        let cause = format!("the file announces {count} moves but has {}", entries.len());
        entries.truncate(count);
        entries.push(Entry::new(line, Err(cause)));
    }
    Ok(Transcript::new(size, entries))
}

/// Whether these are a count and that many stones. Move text is saved as `.pos` too.
pub(super) fn is_binary(bytes: &[u8]) -> bool {
    bytes.split_first().is_some_and(|(&count, stones)| stones.len() == usize::from(count))
}

pub(super) fn read_pos(bytes: &[u8], size: Option<Size>) -> Transcript {
    const SIDE: i64 = 15;
    let size = size.unwrap_or(Size::STANDARD);
    let entry = |&byte: &u8| {
        let (x, y) = (i64::from(byte) / SIDE, i64::from(byte) % SIDE);
        Entry::stone(0, &format!("{x},{y}"), (x, y), size)
    };
    Transcript::new(size, bytes.iter().skip(1).take(u8::MAX.into()).map(entry).collect())
}
