//! `fivefold referee`: a line in and a line out, for someone else's front end or server.

use std::io::{self, BufReader, BufWriter, Write};
use std::process::ExitCode;

use super::input::read_line;
use crate::formats::json::pairs;
use crate::game::referee::{Referee, Refusal, Verdict};
use crate::types::{Color, Error, Rule, Size};

const HELP: &str = "\
Each line is a colour (black, b or 0; white, w or 1) and a point x,y counted from 0, such as
`black 7,7`. Either colour may open, and the end of a game clears the board. The answers:

   1  the stone is placed
   2  Black wins
   3  White wins, by a row or by Black's foul in Renju
   0  the board is full: a draw
  -1  refused, with the reason on stderr; nothing changes";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub(super) struct Args {
    /// freestyle, standard, renju, caro or caro8
    #[arg(long, default_value_t)]
    rule: Rule,
    /// The board, as 15 or 20x15
    #[arg(long, default_value_t = Size::STANDARD)]
    size: Size,
    /// Answer with a line of JSON that has the status, the reason and the winning line
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Answer {
    status: i8,
    result: &'static str,
    reason: Option<String>,
    winning_line: Option<Vec<[usize; 2]>>,
}

impl Answer {
    const REFUSED: i8 = -1;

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

    fn malformed(reason: String) -> Self {
        Self::new(Self::REFUSED, "malformed", Some(reason))
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut referee = Referee::new(args.rule, args.size.width(), args.size.height())?;
    let mut input = BufReader::new(io::stdin().lock());
    let mut answers = BufWriter::new(io::stdout().lock());
    let mut reasons = BufWriter::new(io::stderr().lock());
    loop {
        // Nothing is held back while we wait, yet a batch of lines costs only one write.
        if !input.buffer().contains(&b'\n') {
            // A caller who has closed stderr still gets answers.
            let _ = reasons.flush();
            answers.flush()?;
        }
        let answer = match read_line(&mut input)? {
            None => return Ok(ExitCode::SUCCESS),
            Some(Ok(line)) if line.is_empty() => continue,
            Some(Ok(line)) => judge(&mut referee, &line),
            Some(Err(too_long)) => Answer::malformed(too_long.to_string()),
        };
        if args.json {
            writeln!(answers, "{}", serde_json::to_string(&answer)?)?;
            continue;
        }
        if let (Answer::REFUSED, Some(reason)) = (answer.status, answer.reason) {
            let _ = writeln!(reasons, "{reason}");
        }
        writeln!(answers, "{}", answer.status)?;
    }
}

fn judge(referee: &mut Referee, line: &str) -> Answer {
    match parse_move(line) {
        Some((color, x, y)) => referee
            .judge(color, x, y)
            .map_or_else(|refusal| Answer::refused(refusal, line), Answer::accepted),
        None => Answer::malformed(format!(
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
