//! The manager's side of the Gomocup protocol, spoken to one engine.

use std::process::ExitStatus;
use std::thread;
use std::time::{Duration, Instant};

use super::clock::Clock;
use super::process::{LINE_LIMIT_MB, Process, Silence};
use super::settings::{Entrant, Settings, Time};
use super::traffic::Traffic;
use super::{ArenaError, Result};
use crate::formats::journal::Reason;
use crate::game::Game;
use crate::types::{Error, Size, StopHandle};

/// A command that follows an engine's move this closely may have found it not yet listening.
const HASTY: Duration = Duration::from_millis(10);

/// Why an engine gave no answer that the game can go on from.
pub(super) enum Fault {
    /// It loses, for this reason and with this detail.
    Loss(Reason, String),
    /// The run is stopping, and the game does not count.
    Stopped,
}

/// An answer, which the referee has yet to judge.
pub(super) enum Reply {
    Swap,
    Points(Vec<[i64; 2]>),
}

/// A running engine.
pub(super) struct Player<'a> {
    pub(super) entrant: &'a Entrant,
    process: Process,
    stop: &'a StopHandle,
    clock: Clock,
    /// Whether it has seen this game's board, so that the last move is all that it lacks.
    in_game: bool,
    last_answer: Option<Instant>,
}

impl<'a> Player<'a> {
    pub(super) fn launch(
        entrant: &'a Entrant,
        traffic: Option<Traffic>,
        stop: &'a StopHandle,
    ) -> Result<Self> {
        let failed = |cause| ArenaError::Launch { program: entrant.program.clone(), cause };
        let process = Process::spawn(entrant, traffic).map_err(failed)?;
        let clock = Clock::new(entrant);
        Ok(Self { entrant, process, stop, clock, in_game: false, last_answer: None })
    }

    /// The name that it gives itself. The answer to `START` shows that none is coming.
    pub(super) fn ask_name(&mut self, size: Size) -> Result<Option<String>> {
        let command = format!("ABOUT\n{}", start(size));
        let answer = self.first_answer(&command, |line| is_ok(line) || name_in(line).is_some())?;
        Ok(answer.and_then(|line| name_in(&line)))
    }

    /// Fails if it exits without an answer to `START`.
    pub(super) fn check_alive(&mut self, size: Size) -> Result<()> {
        self.first_answer(&start(size), |line| is_ok(line) || is_complaint(line)).map(drop)
    }

    /// Only an exit is an error here. Any other failure is left for its games to show.
    fn first_answer(&mut self, command: &str, is_it: fn(&str) -> bool) -> Result<Option<String>> {
        let deadline = self.send(command) + self.entrant.start_time.0;
        match self.wait_for(deadline, is_it) {
            Err(Silence::Closed(status)) if !self.stop.is_stopped() => {
                let program = self.entrant.program.to_string_lossy().into_owned();
                let command = shell_words::join([&program].into_iter().chain(&self.entrant.args));
                Err(ArenaError::Exited { command, how: ending(status) })
            }
            answer => Ok(answer.ok()),
        }
    }

    /// Starts a game, off the clock.
    pub(super) fn start_game(&mut self, settings: &Settings) -> Result<(), Fault> {
        let size = settings.size;
        (self.clock, self.in_game) = (Clock::new(self.entrant), false);
        let limit = self.entrant.start_time;
        // Between games a pause costs little, so no engine has to ask for one.
        self.pause(HASTY);
        let deadline = self.send(&start(size)) + limit.0;
        let late = || Fault::Loss(Reason::NoStart, format!("no OK within {limit}"));
        let answer = self.wait_for(deadline, |line| is_ok(line) || is_complaint(line));
        let answer = answer.map_err(|why| fault(why, late))?;
        if !is_ok(&answer) {
            let detail = format!("refused a {size} board: {}", Error::excerpt(&answer));
            return Err(Fault::Loss(Reason::NoStart, detail));
        }
        self.process.send(&info(self.entrant, settings));
        if self.entrant.answers_about {
            // `INFO` has no answer, yet can take long, as when it resizes a hash table. This one
            // shows that the work is done, and keeps it off the first move's time.
            self.process.send("ABOUT\n");
            match self.wait_for(deadline, |line| name_in(line).is_some()) {
                Ok(_) | Err(Silence::Timeout) => {}
                Err(why) => return Err(fault(why, late)),
            }
        }
        Ok(())
    }

    pub(super) fn ask_move(&mut self, game: &Game) -> Result<(Reply, Duration), Fault> {
        let request = match game.moves().last() {
            None => "BEGIN\n".to_owned(),
            Some(Some(last)) if self.in_game => format!("TURN {last}\n"),
            Some(_) => {
                let field = |point| if game.stone(point) == Some(game.to_move()) { 1 } else { 2 };
                let stones = game.moves().iter().flatten();
                let stones: String = stones.map(|&p| format!("{p},{}\n", field(p))).collect();
                format!("BOARD\n{stones}DONE\n")
            }
        };
        self.in_game = true;
        self.ask(&request)
    }

    pub(super) fn ask_swap2(&mut self, game: &Game) -> Result<(Reply, Duration), Fault> {
        let stones: String = game.moves().iter().flatten().map(|p| format!("{p}\n")).collect();
        self.ask(&format!("SWAP2BOARD\n{stones}DONE\n"))
    }

    /// Asks it to exit. Without this, the drop kills it at once.
    pub(super) fn dismiss(&mut self) {
        self.pause(self.entrant.gap.0);
        self.process.dismiss("END\n");
    }

    /// Times a request. Lines that are no answer are skipped, as Gomocup's judge skips them.
    fn ask(&mut self, request: &str) -> Result<(Reply, Duration), Fault> {
        let time_left = self.clock.time_left().as_millis();
        let sent = self.send(&format!("INFO time_left {time_left}\n{request}"));
        let deadline = sent + self.clock.allowance();
        let mut stray = None;
        loop {
            let line = self.process.read(deadline, self.stop);
            let line = line.map_err(|why| fault(why, || self.time_loss(sent, stray.as_deref())))?;
            match (Reply::parse(&line.text), line.arrived.checked_duration_since(sent)) {
                (Some(reply), Some(time)) => {
                    self.clock.charge(time);
                    self.last_answer = Some(line.arrived);
                    return Ok((reply, time));
                }
                _ => stray = Some(line.text),
            }
        }
    }

    fn wait_for(&mut self, deadline: Instant, is_it: fn(&str) -> bool) -> Result<String, Silence> {
        loop {
            let line = self.process.read(deadline, self.stop)?.text;
            if is_it(&line) {
                return Ok(line);
            }
        }
    }

    fn time_loss(&self, sent: Instant, stray: Option<&str>) -> Fault {
        let mut detail = format!("no move within {} ms", self.clock.allowance().as_millis());
        if let Some(line) = stray {
            detail += &format!(", after '{}'", Error::excerpt(line));
        } else if self.last_answer.is_some_and(|answer| sent - answer < HASTY) {
            detail += "; it was asked right after its last move, so it may need --gap";
        }
        Fault::Loss(Reason::Time, detail)
    }

    /// Returns when the command left.
    fn send(&mut self, command: &str) -> Instant {
        self.pause(self.entrant.gap.0);
        let sent = Instant::now();
        self.process.send(command);
        sent
    }

    /// Waits until its last answer is so old.
    fn pause(&self, gap: Duration) {
        if let Some(answer) = self.last_answer {
            thread::sleep(gap.saturating_sub(answer.elapsed()));
        }
    }
}

impl Reply {
    fn parse(line: &str) -> Option<Self> {
        if line.eq_ignore_ascii_case("SWAP") {
            return Some(Self::Swap);
        }
        let words = line.split([',', ' ', '\t']).filter(|word| !word.is_empty());
        let numbers: Vec<i64> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let (points, []) = numbers.as_chunks() else { return None };
        (line.matches(',').count() == points.len()).then(|| Self::Points(points.to_vec()))
    }
}

fn fault(silence: Silence, late: impl FnOnce() -> Fault) -> Fault {
    match silence {
        Silence::Timeout => late(),
        Silence::Closed(status) => Fault::Loss(Reason::Crash, ending(status)),
        Silence::EndlessLine => {
            Fault::Loss(Reason::Protocol, format!("wrote a line of over {LINE_LIMIT_MB} MB"))
        }
        Silence::Stopped => Fault::Stopped,
    }
}

fn ending(status: Option<ExitStatus>) -> String {
    let Some(status) = status else { return "closed its output".to_owned() };
    match status.code() {
        Some(code) => format!("exited with status {code}"),
        None => format!("ended by {status}"),
    }
}

fn start(size: Size) -> String {
    match (size.width(), size.height()) {
        (width, height) if width == height => format!("START {width}\n"),
        (width, height) => format!("RECTSTART {width},{height}\n"),
    }
}

/// The `INFO` lines that follow `START`. The user's come last, so that they win.
fn info(entrant: &Entrant, settings: &Settings) -> String {
    let millis = |time: Option<Time>| time.map(|time| time.0.as_millis() as u64);
    let standard = [
        ("rule", Some(settings.rule.code().into())),
        ("timeout_turn", millis(entrant.turn_time.or(entrant.game_time))),
        ("timeout_match", millis(entrant.game_time).or(Some(0))),
        ("time_increment", millis(entrant.increment)),
        ("max_memory", Some(u64::from(entrant.memory.megabytes) << 20)),
        ("max_node", entrant.nodes),
        ("max_depth", entrant.depth.map(u64::from)),
        ("max_moves", settings.max_moves.map(u64::from)),
    ];
    let standard = standard.iter().filter_map(|&(key, n)| Some(format!("INFO {key} {}\n", n?)));
    standard.chain(entrant.info.iter().map(|(key, text)| format!("INFO {key} {text}\n"))).collect()
}

fn begins_with(line: &str, word: &str) -> bool {
    line.split([' ', ':']).next().is_some_and(|first| first.eq_ignore_ascii_case(word))
}

fn is_ok(line: &str) -> bool {
    begins_with(line, "OK")
}

fn is_complaint(line: &str) -> bool {
    begins_with(line, "ERROR") || begins_with(line, "UNKNOWN")
}

/// The name in an answer to `ABOUT`, such as `name="Brain", version="1.0"`.
fn name_in(line: &str) -> Option<String> {
    let is_key = |&(at, _): &(usize, _)| !line[..at].ends_with(char::is_alphanumeric);
    let (at, key) = line.match_indices("name").find(is_key)?;
    let value = line[at + key.len()..].trim_start().strip_prefix('=')?.trim_start();
    let name = match value.strip_prefix('"') {
        Some(quoted) => quoted.split('"').next()?,
        None => value.split(',').next()?,
    };
    Some(Entrant::printable(name)).filter(|name| !name.is_empty())
}
