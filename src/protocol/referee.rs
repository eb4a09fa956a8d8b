//! The lines of `fivefold referee`: a move in, and a ruling out.

use crate::game::referee::{Referee, Refusal, Verdict};
use crate::report::json::pairs;
use crate::types::{Color, Error};

#[derive(serde::Serialize)]
pub(crate) struct Ruling {
    pub(crate) status: i8,
    result: &'static str,
    pub(crate) reason: Option<String>,
    winning_line: Option<Vec<[usize; 2]>>,
}

impl Ruling {
    pub(crate) const REFUSED: i8 = -1;

    fn new(status: i8, result: &'static str, reason: Option<String>) -> Self {
        Self { status, result, reason, winning_line: None }
    }

    fn accepted(verdict: Verdict) -> Self {
        let won = |winner: Color| [2, 3][winner];
        match verdict {
            Verdict::Placed => Self::new(1, "placed", None),
            Verdict::Win(winner, line) => Self {
                winning_line: Some(pairs(&line)),
                ..Self::new(
                    won(winner),
                    "win",
                    Some(format!("{winner} has {} in a row", line.len())),
                )
            },
            Verdict::Foul(foul) => Self::new(won(Color::White), "foul", Some(foul.to_string())),
            Verdict::Draw => Self::new(0, "draw", Some("the board is full".to_owned())),
        }
    }

    fn refused(refusal: Refusal, line: &str) -> Self {
        let result = match refusal {
            Refusal::OutOfTurn => "out_of_turn",
            Refusal::Occupied => "occupied",
            Refusal::OffBoard => "off_board",
        };
        Self::new(Self::REFUSED, result, Some(format!("{}: {refusal}", Error::excerpt(line))))
    }

    pub(crate) fn malformed(reason: String) -> Self {
        Self::new(Self::REFUSED, "malformed", Some(reason))
    }
}

pub(crate) fn judge(referee: &mut Referee, line: &str) -> Ruling {
    match parse_move(line) {
        Some((color, x, y)) => referee
            .judge(color, x, y)
            .map_or_else(|refusal| Ruling::refused(refusal, line), Ruling::accepted),
        None => Ruling::malformed(format!(
            "'{}' is not a move: write a colour and a point, as in black 7,7",
            Error::excerpt(line)
        )),
    }
}

fn parse_move(line: &str) -> Option<(Color, usize, usize)> {
    let is_separator = |c: char| c.is_whitespace() || ",;:()[]".contains(c);
    let mut words = line.split(is_separator).filter(|word| !word.is_empty());
    let parsed = (color(words.next()?)?, coordinate(words.next()?)?, coordinate(words.next()?)?);
    words.next().is_none().then_some(parsed)
}

fn color(word: &str) -> Option<Color> {
    let names = [["black", "b", "0"], ["white", "w", "1"]];
    let is_named = |&color: &Color| names[color].iter().any(|name| name.eq_ignore_ascii_case(word));
    Color::BOTH.into_iter().find(is_named)
}

/// A negative or enormous number is well formed, and lies off every board.
fn coordinate(word: &str) -> Option<usize> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(usize::MAX))
}
