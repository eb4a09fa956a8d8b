//! Lists of openings, one a line, in the two notations that tournament managers read.

use crate::game::Game;
use crate::types::{Error, Point, Rule, Size};

/// The moves of an opening, Black's first.
pub(crate) type Opening = Vec<Point>;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum OpeningsError {
    #[error("line {0}: '{1}' {2}")]
    Line(usize, String, String),
    #[error("it holds no opening")]
    Empty,
}

const SEPARATORS: [char; 5] = [',', ';', ' ', '\t', '"'];

/// Reads openings in either notation, and checks that a game can go on from each.
///
/// Blank lines, anything after a `#`, and titles above the first opening are skipped.
pub(crate) fn parse(text: &str, rule: Rule, size: Size) -> Result<Vec<Opening>, OpeningsError> {
    let openings = (1..)
        .zip(text.lines().flat_map(|line| line.split('\r')))
        .map(|(number, line)| (number, content(line)))
        .filter(|(_, line)| !line.is_empty())
        .skip_while(|(_, line)| is_title(line))
        .map(|(number, line)| {
            let located = |cause| OpeningsError::Line(number, Error::excerpt(line), cause);
            parse_line(line, rule, size).map_err(located)
        })
        .collect::<Result<Vec<_>, _>>()?;
    if openings.is_empty() { Err(OpeningsError::Empty) } else { Ok(openings) }
}

fn content(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim_matches(SEPARATORS).trim()
}

/// Neither notation has two letters in a row, and a slip of the keys seldom makes three. But a line
/// that also has three coordinates in a row is a damaged opening, which must not vanish unseen.
fn is_title(line: &str) -> bool {
    let words = line.split(SEPARATORS).filter(|word| !word.is_empty());
    let counts: Vec<_> = words.map(coordinates_in).collect();
    line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() >= 3)
        && counts.split(|&count| count == 0).all(|run| run.iter().sum::<usize>() < 3)
}

fn coordinates_in(word: &str) -> usize {
    if word.starts_with(|c: char| c.is_ascii_alphabetic()) {
        read_pos(word.trim_end_matches(char::is_alphabetic)).map_or(0, |points| 2 * points.len())
    } else {
        word.parse::<i8>().is_ok().into()
    }
}

fn parse_line(line: &str, rule: Rule, size: Size) -> Result<Opening, String> {
    let is_pos = line.starts_with(|c: char| c.is_ascii_alphabetic());
    let coordinates = if is_pos { read_pos(line) } else { read_offsets(line, size) };
    let moves = coordinates
        .ok_or("is no opening: write offsets from the centre, as in 0,0, 1,-1, or h8i7")?
        .into_iter()
        .map(|(x, y)| size.offset(Point::at(0, 0), x as isize, y as isize))
        .collect::<Option<Opening>>()
        .ok_or_else(|| format!("does not fit a {size} board"))?;
    check(&moves, rule, size).map_err(|error| format!("cannot be played: {error}"))?;
    Ok(moves)
}

/// Whether the moves are legal, and leave a game to play.
pub(crate) fn check(moves: &[Point], rule: Rule, size: Size) -> Result<(), Error> {
    Game::from_moves(rule, size, moves)?.outcome().map_or(Ok(()), |_| Err(Error::GameOver))
}

fn read_offsets(line: &str, size: Size) -> Option<Vec<(i32, i32)>> {
    let words = line.split(SEPARATORS).filter(|word| !word.is_empty());
    let numbers: Vec<i16> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    let from = |center: usize, offset: i16| center as i32 + i32::from(offset);
    let center = size.center();
    Some(pairs.iter().map(|&[dx, dy]| (from(center.x(), dx), from(center.y(), dy))).collect())
}

fn read_pos(line: &str) -> Option<Vec<(i32, i32)>> {
    let columns = line.bytes().filter(u8::is_ascii_alphabetic);
    let rows = line.split(|c: char| c.is_ascii_alphabetic()).skip(1);
    let point = |(column, row): (u8, &str)| {
        let row: u16 = row.trim_matches(SEPARATORS).parse().ok()?;
        Some((i32::from(column.to_ascii_lowercase() - b'a'), i32::from(row) - 1))
    };
    columns.zip(rows).map(point).collect()
}

/// An opening as offsets from the centre, such as `0,0, 1,-1`.
pub(crate) fn write_offsets(moves: &[Point], size: Size) -> String {
    let center = size.center();
    let from = |center: usize, coordinate: usize| coordinate as isize - center as isize;
    let offset = |p: &Point| format!("{},{}", from(center.x(), p.x()), from(center.y(), p.y()));
    moves.iter().map(offset).collect::<Vec<_>>().join(", ")
}

/// An opening such as `h8i7`, with row 1 at the top; `None` if a column has no letter.
pub(crate) fn write_pos(moves: &[Point]) -> Option<String> {
    moves.iter().map(|p| Some(format!("{}{}", ('a'..='z').nth(p.x())?, p.y() + 1))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<Opening>, OpeningsError> {
        parse(text, Rule::Renju, Size::STANDARD)
    }

    #[test]
    fn every_spelling_gives_the_same_opening() {
        let moves = vec![Point::at(7, 7), Point::at(8, 6), Point::at(5, 9)];
        let written = [write_offsets(&moves, Size::STANDARD), write_pos(&moves).unwrap()];
        assert_eq!(written, ["0,0, 1,-1, -2,2", "h8i7f10"]);
        let typed = ["H8 I7 F10\r\n", "Set 3\n\n0;0;+1;-1;-2;2;\n", "# x\n h8,i7,f10 # level"];
        for text in written.iter().map(String::as_str).chain(typed) {
            assert_eq!(read(text), Ok(vec![moves.clone()]), "{text}");
        }
    }

    #[test]
    fn a_damaged_first_opening_does_not_pass_for_a_title() {
        for line in ["NaN,0, 1,-1", "first: h8i9", "h8 i9 good", "h8i9oops"] {
            assert!(
                matches!(read(&format!("{line}\nh8")), Err(OpeningsError::Line(1, ..))),
                "{line}"
            );
        }
        for title in ["Gomocup 2024, 15x15, v2", "Renju 15 x 15, 3 to 7 stones", "Made 2024-05-01"]
        {
            assert_eq!(read(&format!("{title}\nh8")), read("h8"), "{title}");
        }
    }

    #[test]
    fn a_bad_opening_is_named_with_its_line() {
        for (line, cause) in [
            ("h8h8", "7,7 is occupied"),
            ("h8i", "is no opening"),
            ("0,0, 1", "is no opening"),
            ("a title", "is no opening"),
            ("h0", "does not fit a 15x15 board"),
            ("0,0, 8,0", "does not fit a 15x15 board"),
            ("a1a9b1b9c1c9d1d9e1", "the game is over"),
            ("f8a1g8a3h6a5h7a7h8", "double three"),
        ] {
            let message = read(&format!("h8\n{line}")).unwrap_err().to_string();
            assert!(message.starts_with("line 2: ") && message.contains(cause), "{message}");
        }
        assert_eq!(read("# nothing\n"), Err(OpeningsError::Empty));
    }
}
