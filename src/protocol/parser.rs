//! Lines in, commands out. It does no I/O and knows nothing of the game, so it is easy to fuzz.

use super::command::{Command, Draft, Field, Parsed, Stone};
use super::database_request::Request;
use super::quoted::{self, MAX_TEXT, Quoted};
use super::rejection::Rejection;
use super::words::{is_pass, split_word};
use crate::types::{Error, Point};

/// The most bytes that a line may have, its ending included.
const MAX_LINE: usize = 4096;
/// The same for a line with quoted text, all of which may be escaped.
pub(super) const MAX_TEXT_LINE: usize = MAX_LINE + 2 * MAX_TEXT;
/// The most lines that a list may have: one for each point of the largest board.
const MAX_LIST: usize = Point::COUNT;

#[derive(Default)]
pub(super) struct Parser {
    unfinished: Option<Draft>,
}

impl Parser {
    /// Takes a line of any bytes, and returns the command that it completes.
    pub(super) fn push(&mut self, bytes: &[u8]) -> Option<Parsed> {
        let text = String::from_utf8_lossy(bytes);
        let line = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let draft = match self.unfinished.take() {
            Some(Draft::Text(then, quoted)) => read_text(then, quoted, &text, bytes.len()),
            None if line.is_empty() && bytes.len() <= MAX_LINE => return None,
            None => match Draft::parse(line) {
                Draft::Text(then, quoted) => {
                    let (_, opened) = text.split_once('"').unwrap_or_default();
                    read_text(then, quoted, opened, bytes.len())
                }
                _ if bytes.len() > MAX_LINE => too_long(None, line),
                Draft::Begun(draft, rest) => read_on(*draft, &rest),
                draft => draft,
            },
            draft if bytes.len() > MAX_LINE => too_long(draft, line),
            Some(draft) => read_on(draft, line),
        };
        match draft {
            Draft::Complete(parsed) => return Some(parsed),
            draft => self.unfinished = Some(draft),
        }
        None
    }

    /// The rejection of a list that the end of input has left open.
    pub(super) fn finish(self) -> Option<Parsed> {
        let cause = "the input ended in the middle of a command: end a list with DONE";
        self.unfinished.map(|_| Err(Rejection::Error(cause.to_owned())))
    }
}

/// Takes a line of `length` bytes, of which `text` is inside the quotes.
fn read_text(then: fn(String) -> Draft, mut quoted: Quoted, text: &str, length: usize) -> Draft {
    match quoted.push(text.trim_end_matches(['\r', '\n'])) {
        // The GUI sends no line end after the closing quote.
        Some(rest) => read_on(quoted.finish().map_or_else(Draft::SkipList, then), rest.trim()),
        // The end of the line has been dropped, and most likely the quote with it.
        None if length > MAX_TEXT_LINE => Draft::SkipList(quoted::too_long()),
        None => Draft::Text(then, quoted),
    }
}

/// Takes a line of a list, which some clients fill with several items and the `DONE`.
fn read_on(draft: Draft, line: &str) -> Draft {
    if line.is_empty() {
        return draft;
    }
    if matches!(draft, Draft::SkipLine(_) | Draft::Path(_) | Draft::Complete(_)) {
        return extend(draft, line);
    }
    let (items, done) = match line.rsplit_once(char::is_whitespace) {
        Some((items, last)) if last.eq_ignore_ascii_case("DONE") => (items.trim_end(), Some(last)),
        _ => (line, None),
    };
    let tight = items.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let draft = match tight.split_whitespace().all(|item| item.contains(',')) {
        true => tight.split_whitespace().fold(draft, extend),
        false => extend(draft, items),
    };
    done.into_iter().fold(draft, extend)
}

fn extend(draft: Draft, line: &str) -> Draft {
    let done = line.eq_ignore_ascii_case("DONE");
    match draft {
        // A manager that gives up half way through a list must still be able to end us.
        _ if line.eq_ignore_ascii_case("END") => Draft::Complete(Ok(Command::End)),
        Draft::Stones(command, stones) if done => Draft::Complete(Ok(command(stones))),
        Draft::Points(command, points) if done => Draft::Complete(Ok(command(points))),
        Draft::Moves(action, moves) if done => {
            Draft::Complete(Ok(Command::Database(Request::At(action, moves))))
        }
        Draft::Moves(action, moves) => appended(moves, line.parse().map_err(Error::into))
            .map_or_else(Draft::SkipList, |moves| Draft::Moves(action, moves)),
        Draft::Path(action) => Draft::Complete(Ok(Command::Database(action.on(line)))),
        // A pass shows in the order of the stones.
        Draft::Stones(..) if line.rsplit_once(',').is_some_and(|(point, _)| is_pass(point)) => {
            draft
        }
        Draft::Stones(command, stones) => appended(stones, stone(line))
            .map_or_else(Draft::SkipList, |stones| Draft::Stones(command, stones)),
        Draft::Points(command, points) => appended(points, line.parse().map_err(Error::into))
            .map_or_else(Draft::SkipList, |points| Draft::Points(command, points)),
        Draft::Soosorv(step, points) if done => Draft::Complete(Ok(Command::Soosorv(step, points))),
        Draft::Soosorv(step, points) => appended(points, line.parse().map_err(Error::into))
            .map_or_else(Draft::SkipList, |points| Draft::Soosorv(step, points)),
        Draft::SkipList(rejection) if done => Draft::Complete(Err(rejection)),
        Draft::SkipLine(rejection) => Draft::Complete(Err(rejection)),
        Draft::SkipList(_) | Draft::Complete(_) | Draft::Begun(..) | Draft::Text(..) => draft,
    }
}

fn appended<T>(mut list: Vec<T>, item: Result<T, Rejection>) -> Result<Vec<T>, Rejection> {
    if list.len() == MAX_LIST {
        return Err(Rejection::Error(format!("a list may have at most {MAX_LIST} lines")));
    }
    list.push(item?);
    Ok(list)
}

fn stone(line: &str) -> Result<Stone, Rejection> {
    let parse = || {
        let (point, field) = line.rsplit_once(',')?;
        let field = match field.trim() {
            "1" => Field::Own,
            "2" => Field::Opponent,
            "3" => Field::Dead,
            _ => return None,
        };
        Some((point.parse().ok()?, field))
    };
    parse().ok_or_else(|| {
        Rejection::Error(format!(
            "'{}' is not a stone on the board: write x,y,1 for the engine's, x,y,2 for its \
             opponent's or x,y,3 for a dead cell",
            Error::excerpt(line)
        ))
    })
}

fn too_long(draft: Option<Draft>, line: &str) -> Draft {
    let cause = format!("'{}': a line may have at most {MAX_LINE} bytes", Error::excerpt(line));
    match draft {
        Some(Draft::SkipLine(rejection)) => Draft::Complete(Err(rejection)),
        Some(Draft::Path(_)) => Draft::Complete(Err(Rejection::Ignored(cause))),
        Some(draft @ Draft::SkipList(_)) => draft,
        Some(_) => Draft::SkipList(Rejection::Error(cause)),
        None if split_word(line).0.eq_ignore_ascii_case("INFO") => {
            Draft::Complete(Err(Rejection::Ignored(cause)))
        }
        None => Draft::Complete(Err(Rejection::Error(cause))),
    }
}

#[cfg(any(test, fuzzing))]
pub(super) fn parse_all(lines: impl IntoIterator<Item: AsRef<[u8]>>) -> Vec<Parsed> {
    let mut parser = Parser::default();
    let parsed: Vec<_> = lines.into_iter().filter_map(|l| parser.push(l.as_ref())).collect();
    parsed.into_iter().chain(parser.finish()).collect()
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;

    const WORDS: &[&str] = &[
        "START",
        "TURN",
        "BOARD",
        "DONE",
        "END",
        "INFO",
        "SWAP2BOARD",
        "YXBLOCK",
        "YXNBEST",
        "YXHASHDUMP",
        "YXQUERYDATABASEONE",
        "rule",
        "time_left",
        "hash_size",
        "max_node",
        "max_moves",
        "7",
        "-1",
        "7,7",
        "7,7,1",
        "31,32",
        "170141183460469231731687303715884105727",
    ];

    /// Lines of the protocol's own words, which get further than noise does.
    fn sentences() -> impl Strategy<Value = Vec<String>> {
        vec(vec(select(WORDS), 1..4).prop_map(|words| words.join(" ")), 0..12)
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(5),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_bytes_get_short_one_line_refusals_and_leave_it_listening(
            sentences in sentences(),
            noise in vec(vec(any::<u8>(), 0..80), 12),
        ) {
            let lines = sentences.iter().zip(noise).flat_map(|(sentence, noise)| {
                [sentence.as_bytes().to_vec(), [sentence.as_bytes(), b" ", &noise].concat(), noise]
            });
            let parsed = parse_all(lines.chain([b"DONE".to_vec(), b"ABOUT".to_vec()]));
            prop_assert_eq!(parsed.last(), Some(&Ok(Command::About)));
            for rejection in parsed.into_iter().filter_map(Result::err).map(|r| r.to_string()) {
                prop_assert!(rejection.len() < 256 && !rejection.contains(char::is_control));
            }
        }

        #[test]
        fn the_way_it_is_typed_changes_nothing(sentences in sentences()) {
            let retyped = sentences.iter().flat_map(|line| {
                let line = line.to_lowercase().replace(' ', " \t").replace(',', " , ");
                [format!("\u{feff} {line} \r\n"), "\r\n".to_owned()]
            });
            let commands = |parsed: Vec<Parsed>| parsed.into_iter().map(Result::ok).collect::<Vec<_>>();
            prop_assert_eq!(commands(parse_all(retyped)), commands(parse_all(&sentences)));
        }
    }
}
