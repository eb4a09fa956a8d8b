//! Starting each engine once before the games, to see that it starts and to learn its name.

use std::thread;

use super::answer::{self, is_complaint, is_name, is_ok};
use super::first_answer::FirstAnswer;
use super::player::{Fault, Player};
use super::process::{Line, Silence};
use super::settings::{About, Entrant, Settings};
use super::{ArenaError, Result, Warn, commands, fault};
use crate::types::{Size, StopHandle};

/// How many engines are started at once.
const BATCH: usize = 8;

const HOW_TO_FLUSH: &str = "flush the output after each line, as with print(..., flush=True), \
    fflush(stdout) or std::endl, and read the input a line at a time";

#[derive(Default)]
pub(super) struct Greeting {
    pub(super) about: About,
    pub(super) name: Option<String>,
}

/// For each engine, its greeting or why it cannot play.
pub(super) fn greet_all(
    settings: &Settings,
    stop: &StopHandle,
    warn: Warn,
) -> Vec<Result<Greeting>> {
    let greet_batch = |batch: &[Entrant]| {
        thread::scope(|scope| {
            let start = |entrant| scope.spawn(move || greet(entrant, settings, stop, warn));
            let threads: Vec<_> = batch.iter().map(start).collect();
            let results = threads.into_iter().map(|thread| thread.join().expect("none panics"));
            results.collect::<Vec<_>>()
        })
    };
    settings.engines.chunks(BATCH).flat_map(greet_batch).collect()
}

/// What its games would show is left to them, unless broken engines are to be left out.
fn greet(
    entrant: &Entrant,
    settings: &Settings,
    stop: &StopHandle,
    warn: Warn,
) -> Result<Greeting> {
    let unfit = |cause: &str| ArenaError::Unfit(format!("{} {cause}", entrant.label()));
    let size = settings.size;
    let mut player = Player::launch(entrant, None, stop)?;
    // The answer to `START` shows that no name is coming.
    player.request(&format!("ABOUT\n{}", commands::start(size)));
    let tell_of_delay = |player: &Player| {
        warn(&format!("{} has not answered START yet: {}", entrant.label(), player.why_no_ok()));
    };
    let answer = FirstAnswer::of(&mut player, size, stop, is_name_or_ok, tell_of_delay);
    let mut greeting = match answer {
        FirstAnswer::Line(line) => Greeting::of(&line, &player),
        FirstAnswer::HeldBack => {
            let cause = fault::held_back(&player.process);
            return Err(unfit(&format!("cannot play: {cause}; {HOW_TO_FLUSH}")));
        }
        // It may be only `ABOUT` that it cannot take, and no game needs that.
        FirstAnswer::Silence(Silence::Closed(_)) => {
            check_alive(entrant, size, stop).map(|()| Greeting::default())?
        }
        FirstAnswer::Silence(silence) => match player.failure_to_start(silence) {
            Fault::Loss(_, cause) if settings.skip_broken => {
                return Err(unfit(&format!("cannot start a game: {cause}")));
            }
            _ => return Ok(Greeting::default()),
        },
    };
    player.dismiss();
    drop(player);

    // An `INFO` line may change its name, as a level does.
    if settings.skip_broken || greeting.name.is_some() && !entrant.info.is_empty() {
        let entrant = Entrant { about: greeting.about, ..entrant.clone() };
        let mut player = Player::launch(&entrant, None, stop)?;
        match player.start_game(settings) {
            Err(Fault::Loss(_, cause)) if settings.skip_broken => {
                return Err(unfit(&format!("cannot start a game: {cause}")));
            }
            _ => greeting.name = player.own_name.take().or(greeting.name),
        }
        player.dismiss();
    }
    Ok(greeting)
}

impl Greeting {
    /// From the name or `OK` that came first in answer to `ABOUT` and `START`.
    pub(super) fn of(line: &str, player: &Player) -> Self {
        let has_complained = player.exchange.received.iter().any(|line| is_complaint(line));
        let name = answer::name_in(line);
        let about = match name {
            Some(_) => About::Answered,
            None if has_complained => About::Refused,
            None => About::Ignored,
        };
        Self { about, name }
    }
}

pub(super) fn is_name_or_ok(line: &Line) -> bool {
    is_ok(&line.text) || is_name(&line.text)
}

/// Fails if it exits without an answer to `START`.
fn check_alive(entrant: &Entrant, size: Size, stop: &StopHandle) -> Result<()> {
    let mut player = Player::launch(entrant, None, stop)?;
    player.request(&commands::start(size));
    let is_answer = |line: &Line| is_ok(&line.text) || is_complaint(&line.text);
    let Err(Silence::Closed(status)) = player.wait_for(entrant.start_time.0, is_answer) else {
        player.dismiss();
        return Ok(());
    };
    let last_words = player.process.last_words();
    let cause = match last_words.is_empty() {
        true => format!("; to see why, run: {}", entrant.command_line()),
        false => format!(":{}", fault::quoted(&last_words)),
    };
    let how = fault::ending(status);
    Err(ArenaError::Unfit(format!("{} {how} before it answered START{cause}", entrant.label())))
}
