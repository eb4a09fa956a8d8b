//! Piskvork's `.psq`, which the Gomocup judge writes too, and its older `.rec`.

use std::fmt::Write;
use std::time::Duration;

use super::transcript::{Entry, MAX_ENTRIES, Transcript, cannot_hold, lines, numbers, plain_game};
use crate::game::{GameTree, Outcome};
use crate::types::{Color, Error, ReadError, Rule, Size};

const SIGNATURE: &str = "Piskvorky";
const UNKNOWN_NAME: &str = "?";

/// The game as the Gomocup judge writes it, with the rule in place of the league.
pub(super) fn write(tree: &GameTree) -> Result<String, Error> {
    let format = "a .psq file";
    let game = plain_game(tree, format)?;
    let opening = tree.opening_length();
    let mut text = format!("{SIGNATURE} {}, 11:11, 0\n", game.size());
    for (index, id) in tree.main_moves().enumerate() {
        let point = game.moves()[index].ok_or_else(|| cannot_hold(format, "a pass"))?;
        // The first time that is not 0 ends the opening, which the result is counted from.
        let least = u128::from(index == opening);
        let millis = tree[id].time().map_or(0, |time| time.as_millis().max(least));
        let _ = writeln!(text, "{},{},{millis}", point.x() + 1, point.y() + 1);
    }
    // Without both names, Piskvork takes the lines after them for engines to load.
    text.extend(tree.info.players.iter().map(|name| name_line(name) + "\n"));
    let _ = writeln!(text, "-1\n{},{}", result_code(tree), game.rule());
    Ok(text)
}

/// A name that stays on its line and cannot be taken for a move.
fn name_line(name: &str) -> String {
    match name.replace(char::is_control, " ").trim() {
        "" => UNKNOWN_NAME.to_owned(),
        name if is_numeric(name) => {
            format!("\"{name}\"")
        }
        name => name.to_owned(),
    }
}

/// 0 for a draw, 1 or 2 for the side that moved first or second after the opening, or else -1.
fn result_code(tree: &GameTree) -> i32 {
    match tree.info.result.outcome {
        Some(Outcome::Win(color)) if color == Color::after(tree.opening_length()) => 1,
        Some(Outcome::Win(_)) => 2,
        Some(Outcome::Draw) => 0,
        None => -1,
    }
}

pub(super) fn is_header(line: &str) -> bool {
    header_fields(line).is_some()
}

/// The fields of a line such as `Piskvorky 15x15, 11:11, 0`.
fn header_fields(line: &str) -> Option<Vec<&str>> {
    let (word, rest) = line.split_at_checked(SIGNATURE.len())?;
    let is_header = word.eq_ignore_ascii_case(SIGNATURE)
        && rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
    is_header.then(|| {
        rest.split([',', ';', '\t']).map(str::trim).filter(|f| !f.is_empty()).take(3).collect()
    })
}

pub(super) fn read_psq(text: &str, size: Option<Size>) -> Result<Transcript, ReadError> {
    let mut lines = lines(text);
    let (line, header) = lines
        .find_map(|(number, line)| Some((number, header_fields(line)?)))
        .ok_or_else(|| ReadError::new(1, "a .psq file begins like 'Piskvorky 15x15, 11:11, 0'"))?;
    let size = size.map_or_else(|| header[0].parse(), Ok).map_err(|e| ReadError::new(line, e))?;
    let lines: Vec<_> = lines.take(MAX_ENTRIES).collect();

    let last_move = lines.iter().rposition(|(_, line)| coordinates(line).is_some());
    let mut end = last_move.map_or(0, |index| index + 1);
    // A damaged last move is no player's name.
    let is_damaged = |line: &str| line.contains(',') && is_numeric(line);
    end += usize::from(lines.get(end).is_some_and(|(_, line)| is_damaged(line)));
    let (moves, trailer) = lines.split_at(end);
    let mut transcript = Transcript::new(size, entries(moves.iter().copied(), 1, size));
    read_trailer(&mut transcript, trailer);
    if header.get(2) == Some(&"1") {
        transcript.info.players.reverse();
    }
    Ok(transcript)
}

/// Reads up to two names, a code, and perhaps `result,league`.
fn read_trailer(transcript: &mut Transcript, trailer: &[(usize, &str)]) {
    if let [(_, black), (_, white), ..] = trailer
        && numbers(black).is_none()
    {
        let known = |name: &str| if name == UNKNOWN_NAME { "" } else { name }.to_owned();
        transcript.info.players = [known(black), known(white)];
    }
    if let [.., (_, code), (_, last)] = trailer
        && numbers(code).is_some()
        && let Some((result, league)) = last.split_once([',', ';', '\t'])
    {
        transcript.rule = league_rule(league.trim());
        let is_ours = transcript.rule.is_some_and(|rule| rule.to_string() == league.trim());
        read_result(transcript, result.trim(), is_ours);
    }
}

/// Reads a [`result_code`]. In the judge's files it may mislead, as a move played in under a
/// millisecond looks like part of the opening.
fn read_result(transcript: &mut Transcript, code: &str, is_ours: bool) {
    let opening = transcript.entries.iter().position(|entry| entry.time.is_some());
    let first = Color::after(opening.unwrap_or(if is_ours { 0 } else { transcript.entries.len() }));
    let winner = match code {
        "1" => Some(first),
        "2" => Some(!first),
        _ => None,
    };
    match winner {
        Some(winner) if is_ours => transcript.info.result.outcome = Some(Outcome::Win(winner)),
        Some(_) => transcript.likely_winner = winner,
        None => transcript.info.result.outcome = (code == "0").then_some(Outcome::Draw),
    }
}

/// The rule that a league such as `Standard2` or `Freestyle15_1` is named after.
fn league_rule(league: &str) -> Option<Rule> {
    let name = league.split(|c: char| !c.is_alphabetic()).next()?;
    league.parse().or_else(|_| name.parse()).ok()
}

/// Whether the text is two names and then moves with their times.
pub(super) fn is_rec(text: &str) -> bool {
    let counts = lines(text).map(|(_, line)| numbers(line).map(|numbers| numbers.len()));
    counts.take(3).eq([None, None, Some(3)])
}

pub(super) fn read_rec(
    text: &str,
    name: &str,
    size: Option<Size>,
) -> Result<Transcript, ReadError> {
    let size = size.unwrap_or(Size::new(20, 20).expect("20x20 is a board"));
    let lines: Vec<_> = lines(text).take(MAX_ENTRIES).collect();
    let first_move = lines.iter().position(|(_, line)| coordinates(line).is_some());
    let first_move = first_move
        .ok_or_else(|| ReadError::new(0, "a .rec file has two names, then moves like 9,9,47"))?;
    let (heading, moves) = lines.split_at(first_move);
    let mut transcript = Transcript::new(size, entries(moves.iter().copied(), 0, size));
    if let [.., (_, black), (_, white)] = heading {
        transcript.info.players = [black, white].map(|name| name.to_string());
    }
    if second_player_begins(name) {
        transcript.info.players.reverse();
    }
    Ok(transcript)
}

/// Piskvork names a tournament's games like `0102albe02.rec`, and the players take turns to begin.
fn second_player_begins(file_name: &str) -> bool {
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    let characters: Vec<_> = stem.chars().collect();
    let [a, b, c, d, _, _, _, _, tens, ones] = characters[..] else { return false };
    [a, b, c, d, tens].iter().all(char::is_ascii_digit) && "02468".contains(ones)
}

/// Reads lines of `x,y` or `x,y,ms`, whose coordinates count from `origin`.
fn entries<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    origin: i64,
    size: Size,
) -> Vec<Entry> {
    let mut in_opening = true;
    let entry = |(line, text)| {
        let Some((x, y, millis)) = coordinates(text) else { return Entry::unreadable(line, text) };
        let mut entry =
            Entry::stone(line, text, (x.saturating_sub(origin), y.saturating_sub(origin)), size);
        in_opening &= millis.is_none_or(|millis| millis == 0);
        entry.time = millis.filter(|_| !in_opening).map(Duration::from_millis);
        entry
    };
    lines.map(entry).collect()
}

fn coordinates(line: &str) -> Option<(i64, i64, Option<u64>)> {
    match numbers(line)?[..] {
        [x, y] => Some((x, y, None)),
        [x, y, millis] => Some((x, y, millis.try_into().ok())),
        _ => None,
    }
}

/// Whether the line's first field is a number.
fn is_numeric(line: &str) -> bool {
    numbers(line).is_some() || line.split(',').next().and_then(numbers).is_some()
}
