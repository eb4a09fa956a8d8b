//! `fivefold referee`: a line in and a line out, for someone else's front end or server.

use std::io::{self, BufReader, BufWriter, Write};
use std::process::ExitCode;

use super::input::read_line;
use crate::protocol::referee::{Ruling, judge};
use crate::{Referee, Rule, Size};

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
            Some(Err(too_long)) => Ruling::malformed(too_long.to_string()),
        };
        if args.json {
            writeln!(answers, "{}", serde_json::to_string(&answer)?)?;
            continue;
        }
        if let (Ruling::REFUSED, Some(reason)) = (answer.status, answer.reason) {
            let _ = writeln!(reasons, "{reason}");
        }
        writeln!(answers, "{}", answer.status)?;
    }
}
