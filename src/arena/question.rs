//! Waiting for a move, and finding out why none came.
//!
//! Lines that are no move are skipped, as Gomocup's judge skips them. So a line such as `(5, 7)`
//! loses only once the engine shows that nothing more will follow.

use std::time::Duration;

use super::answer::{self, Reply, is_complaint, is_name, is_near_miss, is_ok};
use super::commands;
use super::exchange::{Exchange, Lapse, shown};
use super::fault::{self, Fault};
use super::process::{Line, Process, Silence};
use super::settings::{About, Entrant};
use crate::formats::journal::Reason;
use crate::types::{Error, Size, StopHandle};

/// How often an engine that seems to have answered wrongly is looked at again.
const SPELL: Duration = Duration::from_millis(200);
/// How many idle spells in a row show that an engine which ignores `ABOUT` has finished.
const IDLE_SPELLS: u32 = 10;
/// How long a lost game waits for a late move, and then for a sign of life. It is no round
/// number, so that an engine which takes one is not moving just as it is asked.
const INQUEST: Duration = Duration::from_millis(560);
/// A move that follows our next command this closely was pushed out by the answer to it.
const PUSHED: Duration = Duration::from_millis(30);

/// A request that has just been sent.
pub(super) struct Question<'a> {
    pub(super) entrant: &'a Entrant,
    pub(super) process: &'a mut Process,
    pub(super) exchange: &'a mut Exchange,
    pub(super) stop: &'a StopHandle,
    /// Its first word.
    pub(super) command: &'a str,
    pub(super) allowance: Duration,
    pub(super) size: Size,
    /// Whether it came right after the engine's last move.
    pub(super) is_hasty: bool,
}

/// A line that may be all the answer there will be, and the signs of that so far.
#[derive(Default)]
struct Doubt {
    line: Option<String>,
    asked_about: bool,
    is_listening: bool,
    work_done: Option<u64>,
    idle_spells: u32,
}

impl Question<'_> {
    /// The reply and its time.
    pub(super) fn answer(mut self) -> Result<(Reply, Duration), Fault> {
        let mut doubt = Doubt::default();
        loop {
            let limit = match doubt.line.is_some() && !self.exchange.is_chatty {
                true => self.allowance.min(self.process.watch.tick() + SPELL),
                false => self.allowance,
            };
            let line = match self.process.read(limit, self.stop) {
                Ok(line) => line,
                Err(Silence::Timeout) if limit < self.allowance => {
                    self.look_again(&mut doubt)?;
                    continue;
                }
                Err(silence) => return Err(self.fault(silence, doubt.line)),
            };
            let text = &line.text;
            if line.after.is_none() {
                self.exchange.skip(&line);
            } else if doubt.asked_about && (is_name(text) || is_complaint(text)) {
                doubt.is_listening = true;
            } else if let Some(answer) = Reply::parse(text).zip(line.after) {
                self.exchange.hear(text);
                self.exchange.is_chatty |= doubt.line.is_some();
                if self.entrant.enforce_memory {
                    self.process.weigh().map_err(|silence| self.fault(silence, None))?;
                }
                return Ok(answer);
            } else {
                self.hear_other(line, &mut doubt);
            }
        }
    }

    fn hear_other(&mut self, line: Line, doubt: &mut Doubt) {
        let text = &line.text;
        self.exchange.hear(text);
        if let Some([x, y]) = answer::suggestion(text) {
            return self.process.send(&format!("PLAY {x},{y}\n"));
        }
        self.exchange.skip(&line);
        // An engine that does not know BOARD complains of each line in it, and perhaps of INFO.
        let is_best_guess = match is_complaint(text) {
            true => doubt.line.is_none() || text.to_uppercase().contains(self.command),
            false => is_near_miss(text),
        };
        if is_best_guess {
            doubt.line = Some(line.text);
        }
    }

    /// Fails if the engine has finished with the request: it is not computing, and it has answered
    /// a later command or, if it answers none, has been idle for long.
    fn look_again(&mut self, doubt: &mut Doubt) -> Result<(), Fault> {
        let work_done = self.process.work_done();
        let is_busy = work_done != doubt.work_done;
        doubt.idle_spells = if is_busy || work_done.is_none() { 0 } else { doubt.idle_spells + 1 };
        doubt.work_done = work_done;
        let has_finished = match self.entrant.about {
            About::Ignored => doubt.idle_spells >= IDLE_SPELLS,
            About::Answered | About::Refused => doubt.is_listening && !is_busy,
        };
        if let Some(line) = doubt.line.as_ref().filter(|_| has_finished) {
            return Err(self.wrong_answer(line));
        }
        if self.entrant.about != About::Ignored && !doubt.asked_about {
            doubt.asked_about = true;
            self.process.send("ABOUT\n");
        }
        Ok(())
    }

    fn wrong_answer(&mut self, line: &str) -> Fault {
        let lapse = if is_complaint(line) { Lapse::Unanswered } else { Lapse::Malformed };
        self.exchange.lapse = Some(lapse);
        let form = match self.command {
            "SWAP2BOARD" => "SWAP, or points such as 7,7 8,6",
            "OPENING" => "CHOOSE and a choice, such as CHOOSE SWAP",
            _ => "x,y such as 7,7",
        };
        let detail = format!("answered {} with '{}': expected {form}", self.command, shown(line));
        Fault::Loss(Reason::Protocol, detail)
    }

    fn fault(&mut self, silence: Silence, doubtful: Option<String>) -> Fault {
        Fault::of(silence, self.entrant, self.process).unwrap_or_else(|| self.inquest(doubtful))
    }

    /// The game is lost already. This tells a slow engine from a deaf or a mute one.
    fn inquest(&mut self, doubtful: Option<String>) -> Fault {
        let too_slow = |time: Duration| format!("too slow, it took {} ms", time.as_millis());
        if let Some((_, time)) = self.await_late(|line| Reply::parse(line).is_some()) {
            return self.time_loss(Lapse::Slow, &too_slow(time));
        }
        if let Some(text) = self.process.output.unfinished_line() {
            return self.time_loss(Lapse::Unflushed, &fault::unfinished(&text));
        }
        // Every engine answers this, once it reads again.
        self.process.send(&commands::start(self.size));
        let asked = self.process.watch.tick();
        let sign = self.await_late(|line| is_ok(line) || Reply::parse(line).is_some());
        match (sign, doubtful) {
            (None, _) => self.time_loss(Lapse::Slow, "too slow, or stuck"),
            (Some((line, _)), Some(answer)) if is_ok(&line) => self.wrong_answer(&answer),
            (Some((line, _)), None) if is_ok(&line) => self.ignored(),
            (Some((_, time)), _) if time > asked + PUSHED => {
                self.time_loss(Lapse::Slow, &too_slow(time))
            }
            (Some(_), _) => {
                let cause =
                    "it came only with the next answer, so flush the output after each move";
                self.time_loss(Lapse::Unflushed, cause)
            }
        }
    }

    fn ignored(&mut self) -> Fault {
        let command = self.command;
        let cause = match self.exchange.received.back() {
            Some(line) => format!("it wrote only '{}' to {command}", Error::excerpt(line)),
            None if self.is_hasty => {
                format!("it ignored {command} right after its last move, so it may need --gap")
            }
            None => format!("it ignored {command}"),
        };
        self.time_loss(Lapse::Unanswered, &cause)
    }

    fn await_late(&mut self, is_it: fn(&str) -> bool) -> Option<(String, Duration)> {
        let limit = self.process.watch.tick() + INQUEST;
        let mut lines = std::iter::from_fn(|| self.process.read(limit, self.stop).ok());
        let line = lines.find(|line| is_it(&line.text))?;
        Some((line.text, line.after?))
    }

    fn time_loss(&mut self, lapse: Lapse, cause: &str) -> Fault {
        self.exchange.lapse = Some(lapse);
        let detail = format!("no move within {} ms: {cause}", self.allowance.as_millis());
        Fault::Loss(Reason::Time, detail)
    }
}
