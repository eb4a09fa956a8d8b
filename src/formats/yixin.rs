//! Yixin-Board's saved games: `.sav`, which is text, and `.pos`, which is binary and
//! which RenLib has too.

use super::transcript::{Entry, MAX_ENTRIES, Transcript, lines, numbers};
use crate::types::{Move, ReadError, Size};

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
    const PASS: u8 = 0xf0;
    let size = size.unwrap_or(Size::STANDARD);
    let stones = bytes.get(1..).unwrap_or_default();
    // RenLib counts along rows and Yixin-Board along columns. Only a pass tells them apart.
    let is_renlib = stones.contains(&PASS);
    let entry = |&byte: &u8| {
        let (lane, step) = (i64::from(byte) / SIDE, i64::from(byte) % SIDE);
        let (x, y) = if is_renlib { (step, lane) } else { (lane, step) };
        match byte {
            PASS => Entry::new(0, Ok(Move::Pass)),
            _ => Entry::stone(0, &format!("{x},{y}"), (x, y), size),
        }
    };
    Transcript::new(size, stones.iter().take(u8::MAX.into()).map(entry).collect())
}
