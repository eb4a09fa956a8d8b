//! Gives each check a fresh process, and remembers what all of them have shown.

use std::time::Duration;

use super::advice;
use crate::arena::clock::Clock;
use crate::arena::fault::Fault;
use crate::arena::player::Player;
use crate::arena::process::Silence;
use crate::arena::settings::{Entrant, Settings};
use crate::formats::journal::Reason;
use crate::types::{Point, StopHandle};

pub(super) enum Outcome {
    /// With what was seen, if that is worth a word.
    Passed(String),
    Failed(Box<Problem>),
    /// With the reason.
    Skipped(String),
    /// The check of this name has not passed.
    Needs(&'static str),
    OutOfTime,
}

#[derive(Clone, Default)]
pub(super) struct Problem {
    pub(super) what: String,
    pub(super) advice: String,
    pub(super) sent: Vec<String>,
    pub(super) received: Vec<String>,
    pub(super) stderr: Vec<String>,
}

pub(super) type Trial<T = ()> = Result<T, Box<Problem>>;

pub(super) struct Examiner<'a> {
    pub(super) settings: &'a Settings,
    pub(super) stop: &'a StopHandle,
    pub(super) entrant: Entrant,
    /// Its answer to `BEGIN`.
    pub(super) favourite: Option<Point>,
    pub(super) seen: Seen,
}

/// From the processes that passed their check.
#[derive(Default)]
pub(super) struct Seen {
    pub(super) peak_memory_kb: Option<u64>,
    pub(super) stray_lines: Vec<String>,
    pub(super) run_on: Option<String>,
    pub(super) stderr: Vec<String>,
    pub(super) has_line_feed: bool,
}

impl<'a> Examiner<'a> {
    pub(super) fn new(settings: &'a Settings, stop: &'a StopHandle) -> Self {
        let entrant = settings.engines[0].clone();
        Self { settings, stop, entrant, favourite: None, seen: Seen::default() }
    }

    /// How long any answer but the first may take.
    pub(super) fn patience(&self) -> Duration {
        Clock::new(&self.entrant).allowance()
    }

    /// A trial of a process that has been told nothing.
    pub(super) fn launch<T>(&mut self, trial: impl FnOnce(&mut Player) -> Trial<T>) -> Trial<T> {
        let launched = Player::launch(&self.entrant, None, self.stop);
        let mut player = launched.map_err(|error| Problem::new(error, advice::LAUNCH))?;
        let result = trial(&mut player).map_err(|problem| problem.with_evidence(&mut player));
        self.seen.peak_memory_kb = self.seen.peak_memory_kb.max(player.process.peak_memory_kb());
        if result.is_ok() {
            self.seen.add(&mut player);
        }
        result
    }

    /// A trial of a process that has had `START` and `INFO`.
    pub(super) fn in_game<T>(&mut self, trial: impl FnOnce(&mut Player) -> Trial<T>) -> Trial<T> {
        let settings = self.settings;
        self.launch(|player| {
            player.start_game(settings).map_err(|fault| Problem::of(fault, advice::START))?;
            trial(player)
        })
    }
}

impl Seen {
    fn add(&mut self, player: &mut Player) {
        if self.stray_lines.is_empty() {
            self.stray_lines.clone_from(&player.exchange.skipped);
        }
        self.run_on = self.run_on.take().or(player.exchange.run_on.take());
        if self.stderr.is_empty() {
            self.stderr = player.process.last_words();
        }
        self.has_line_feed |= player.process.output.has_line_feed();
    }
}

impl Problem {
    pub(super) fn new(what: impl ToString, advice: &str) -> Box<Self> {
        Box::new(Self { what: what.to_string(), advice: advice.to_owned(), ..Self::default() })
    }

    /// The `advice` is for when the fault has none of its own.
    pub(super) fn of(fault: Fault, advice: &str) -> Box<Self> {
        match fault {
            Fault::Loss(Reason::Crash, detail) => {
                Self::new(detail, &format!("{} {advice}", advice::CRASH))
            }
            Fault::Loss(Reason::Memory, detail) => Self::new(detail, advice::MEMORY),
            Fault::Loss(_, detail) => Self::new(detail, advice),
            Fault::Stopped => Self::new("stopped", ""),
        }
    }

    pub(super) fn of_silence(player: &mut Player, silence: Silence, advice: &str) -> Box<Self> {
        match Fault::of(silence, player.entrant, &mut player.process) {
            Some(fault) => Self::of(fault, advice),
            None => Self::new("no answer", advice),
        }
    }

    fn with_evidence(mut self: Box<Self>, player: &mut Player) -> Box<Self> {
        self.sent = player.exchange.sent.split_terminator('\n').map(str::to_owned).collect();
        self.received = player.exchange.received.iter().cloned().collect();
        self.stderr = player.process.last_words();
        self
    }
}

impl From<Trial> for Outcome {
    fn from(trial: Trial) -> Self {
        trial.map(|()| String::new()).into()
    }
}

impl From<Trial<String>> for Outcome {
    fn from(trial: Trial<String>) -> Self {
        trial.map_or_else(Self::Failed, Self::Passed)
    }
}
