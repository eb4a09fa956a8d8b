//! The Gomocup protocol and its Yixin extension, as `protocol.md` describes them.
//!
//! One thread reads and parses, so that a search can be stopped; the caller's thread obeys the
//! commands in order.

mod blocks;
mod clock;
mod command;
mod display;
mod info;
mod input;
mod output;
mod parser;
mod session;
mod settings;
mod swap2;
mod table;
mod think;

use std::io::{self, BufRead, Write};

use crate::engine::Engine;
use output::Output;
use session::Session;
pub(crate) use settings::Settings;

/// Answers the commands of `input` until `END` or the end of input.
pub(crate) fn serve(
    input: impl BufRead + Send + 'static,
    output: impl Write + Send + 'static,
    engine: Engine,
    settings: Settings,
) -> io::Result<()> {
    let requests = input::read_in_background(input)?;
    let mut session = Session::new(engine, settings, Output::new(output));
    requests.into_iter().try_for_each(|request| session.answer(request))
}

/// Parses any bytes without obeying them, for the fuzzer. Returns how many commands they hold.
#[cfg(test)]
pub(crate) fn count_commands(input: &[u8]) -> usize {
    parser::parse_all(input.split_inclusive(|&byte| byte == b'\n')).len()
}
