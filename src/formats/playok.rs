//! PlayOK's records: tags as in chess, then `1. h8 i9 2. j10 white 3. -- k11 1-0`.

use std::iter::{self, Peekable};

use super::transcript::{Entry, MAX_ENTRIES, Transcript, lines};
use super::{ReadOptions, move_text};
use crate::game::{GameResult, GameTree, Notation, Outcome};
use crate::types::{Color, Error, ReadError, Rule, Size};

/// PlayOK's number for Gomoku.
const GOMOKU: &str = "61";

type Tags<'a> = Vec<(&'a str, &'a str)>;

/// The name and value of a line such as `[Black "ann"]`.
pub(super) fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once('"')?;
    let name = name.trim();
    let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_name.then_some((name, value.trim_end().strip_suffix('"')?.trim()))
}

pub(super) fn read(
    text: &str,
    options: ReadOptions,
) -> impl Iterator<Item = Result<GameTree, ReadError>> + Send {
    let mut lines = lines(text).skip_while(|(_, line)| tag(line).is_none()).peekable();
    iter::from_fn(move || {
        let &(line, _) = lines.peek()?;
        let tags = take_tags(&mut lines);
        let moves: Vec<_> =
            iter::from_fn(|| lines.next_if(|(_, line)| tag(line).is_none())).collect();
        Some(game(&tags, &moves, options).map_err(|cause| ReadError::new(line, cause)))
    })
}

/// A name that comes again begins the next game, after one with no moves.
fn take_tags<'a>(lines: &mut Peekable<impl Iterator<Item = (usize, &'a str)>>) -> Tags<'a> {
    let mut tags = Tags::new();
    while let Some((name, value)) = lines.peek().and_then(|(_, line)| tag(line))
        && tags.first().is_none_or(|&(first, _)| first != name)
    {
        tags.push((name, value));
        lines.next();
    }
    tags
}

fn game(tags: &Tags, moves: &[(usize, &str)], options: ReadOptions) -> Result<GameTree, String> {
    let get = |wanted: &str| {
        let found = tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted));
        found.map(|&(_, value)| value).filter(|&value| value != "?").unwrap_or_default()
    };
    let stated_size = board(get("GameType"))?;
    let size = options.size.unwrap_or(stated_size);
    let (entries, first_seat) = turns(moves, size);
    if let Some(Entry { played: Err(cause), .. }) = entries.first() {
        return Err(format!("it seems to be a record of another game: {cause}"));
    }

    let mut transcript = Transcript::new(size, entries);
    transcript.rule = Some(Rule::Standard);
    transcript.set("RU", if first_seat.is_some() { "Swap2" } else { "" });
    // The tags name the seats, whichever colours they came to play.
    let first_seat = first_seat.unwrap_or(Color::Black);
    transcript.info.players[first_seat] = get("Black").to_owned();
    transcript.info.players[!first_seat] = get("White").to_owned();
    let outcome = match get("Result") {
        "1-0" => Some(Outcome::Win(first_seat)),
        "0-1" => Some(Outcome::Win(!first_seat)),
        "1/2-1/2" => Some(Outcome::Draw),
        _ => None,
    };
    transcript.info.result = GameResult::stated(outcome, "");
    transcript.info.event = get("Event").to_owned();
    transcript.info.date = get("Date").replace('.', "-");
    transcript.set("PC", get("Site"));
    transcript.set("RO", get("Round").trim_matches('-'));
    transcript.set(["BR", "WR"][first_seat], get("BlackElo"));
    transcript.set(["WR", "BR"][first_seat], get("WhiteElo"));
    transcript.describe([("Time", get("Time")), ("Time control", get("TimeControl"))]);
    Ok(transcript.into_tree(options.rule))
}

/// The board of a game type such as `61,15`.
fn board(game_type: &str) -> Result<Size, String> {
    let mut fields = game_type.split(',').map(str::trim);
    if fields.next().is_some_and(|game| ![GOMOKU, ""].contains(&game)) {
        return Err(format!("GameType {} is not Gomoku", Error::excerpt(game_type)));
    }
    fields.next().map_or(Ok(Size::STANDARD), str::parse).map_err(|error| error.to_string())
}

/// The stones, and the colour that Swap2 gave the first seat, if a colour was chosen.
fn turns(moves: &[(usize, &str)], size: Size) -> (Vec<Entry>, Option<Color>) {
    let mut entries = Vec::new();
    let mut first_seat = None;
    let is_gap = |c: char| c.is_whitespace() || c == '.';
    let words = moves.iter().flat_map(|&(line, text)| text.split(is_gap).map(move |w| (line, w)));
    for (line, word) in words {
        let chosen = Color::BOTH.into_iter().find(|color| color.name().eq_ignore_ascii_case(word));
        match chosen {
            _ if entries.len() >= MAX_ENTRIES => break,
            // The second seat chooses after three stones, and the first after five.
            Some(color) => first_seat = Some(if entries.len() < 5 { !color } else { color }),
            None if word == "--" || word.bytes().all(|byte| byte.is_ascii_digit()) => {}
            None => entries.extend(move_text::entries(line, word, size, Notation::Letters)),
        }
    }
    (entries, first_seat)
}
