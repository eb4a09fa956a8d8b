//! The thread that reads commands, even while the engine thinks, and cuts searches short.

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::command::{Command, Parsed, SoosorvStep};
use super::info::Info;
use super::parser::{MAX_TEXT_LINE, Parser};
use crate::files;
use crate::types::StopHandle;

/// How many commands may wait their turn before reading pauses, which bounds their memory.
const QUEUE: usize = 2048;

pub(super) struct Request {
    pub(super) command: Parsed,
    pub(super) arrival: Arrival,
    /// Stopped as soon as anything follows this request, if only the end of input.
    pub(super) followed: StopHandle,
}

/// When a request arrived, and whether a later one has asked to cut it short.
pub(super) struct Arrival {
    pub(super) time: Instant,
    pub(super) stop: StopHandle,
}

/// The requests of `input`, the last of which is `END` unless the input ends first.
pub(super) fn read_in_background(
    input: impl BufRead + Send + 'static,
    ends_unread: fn() -> bool,
) -> io::Result<Receiver<Request>> {
    let (queue, requests) = mpsc::sync_channel(QUEUE);
    let reader = Reader {
        queue,
        stop: StopHandle::new(),
        step_stop: StopHandle::new(),
        followed: StopHandle::new(),
        yixin: false,
    };
    // It is never joined, as nothing can wake it from a read.
    thread::Builder::new()
        .name("input".to_owned())
        .spawn(move || reader.run(input, ends_unread))?;
    Ok(requests)
}

struct Reader {
    queue: SyncSender<Request>,
    /// Shared by every request since the last interruption, so one `YXSTOP` reaches them all,
    /// running or queued, and none that comes later.
    stop: StopHandle,
    /// The same for the steps of Soosõrv, which `START` does not reach: Yixin-Board sends it right
    /// behind them, to ask for the forbidden points.
    step_stop: StopHandle,
    followed: StopHandle,
    yixin: bool,
}

impl Reader {
    fn run(mut self, mut input: impl BufRead, ends_unread: fn() -> bool) {
        let mut parser = Parser::default();
        while let Some(line) = read_line(&mut input) {
            log::debug!("> {}", line.trim_ascii_end().escape_ascii());
            if let Some(command) = parser.push(&line) {
                let is_end = command == Ok(Command::End);
                self.send(command);
                if is_end {
                    break;
                }
            }
        }
        parser.finish().into_iter().for_each(|rejection| self.send(rejection));
        self.followed.stop();
        drop(self.queue);
        if ends_unread() {
            self.stop.stop();
        }
    }

    fn send(&mut self, command: Parsed) {
        self.yixin |= command == Ok(Command::ShowInfo);
        if command.as_ref().is_ok_and(|command| self.interrupts(command)) {
            mem::take(&mut self.stop).stop();
            if !matches!(command, Ok(Command::Start(_))) {
                mem::take(&mut self.step_stop).stop();
            }
        }
        mem::take(&mut self.followed).stop();
        let is_step = matches!(command, Ok(Command::Soosorv(..)));
        let stop = if is_step { &self.step_stop } else { &self.stop };
        let arrival = Arrival { time: Instant::now(), stop: stop.clone() };
        // This fails only once the session is over, when nobody is left to tell.
        let _ = self.queue.send(Request { command, arrival, followed: self.followed.clone() });
    }

    fn interrupts(&self, command: &Command) -> bool {
        match command {
            // Piskvork's way to stop a search is to set the time for a move to nothing.
            Command::Stop | Command::End | Command::Info(Info::TurnTime(Duration::ZERO)) => true,
            // Yixin-Board's New Game sends no stop; these are the first signs of it.
            Command::Start(_) | Command::Swap2Open => self.yixin,
            Command::Soosorv(step, _) => self.yixin && *step == SoosorvStep::Open,
            Command::Database(request) => self.yixin && request.asks_about_empty_board(),
            _ => false,
        }
    }
}

/// The next line, or just enough of it to show that it is too long.
fn read_line(input: &mut impl BufRead) -> Option<Vec<u8>> {
    let line = files::read_line(input, MAX_TEXT_LINE);
    line.inspect_err(|error| log::error!("cannot read the input: {error}")).ok().flatten()
}
