//! When a finished game may be recorded, and what is said about it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::stopwatch::Stopwatch;
use super::{Result, fault};
use crate::formats::journal::Record;
use crate::types::StopHandle;

/// A shutdown signals one process after another, so ours may come this much after an engine's.
const HOLD: Duration = Duration::from_secs(1);
/// No engine gets more warnings than this of each kind.
const MOST_NOTICES: usize = 5;

pub(super) struct Played {
    pub(super) record: Record,
    /// The stderr of the engine that forfeited.
    pub(super) last_words: Vec<String>,
    /// Each `ERROR` or `UNKNOWN` line, after the name of its engine.
    pub(super) complaints: Vec<(String, String)>,
}

/// The games as they end, but each forfeit only once no stop has followed it. Play goes on
/// meanwhile.
pub(super) fn settled(
    games: Receiver<Result<Played>>,
    stop: &StopHandle,
) -> impl Iterator<Item = Result<Played>> {
    let mut watch = Stopwatch::start();
    let mut held: VecDeque<(Duration, Played)> = VecDeque::new();
    std::iter::from_fn(move || {
        loop {
            let now = watch.tick();
            if stop.is_stopped() {
                held.clear();
            }
            if let Some((_, game)) = held.pop_front_if(|(due, _)| *due <= now) {
                return Some(Ok(game));
            }
            let next = match held.is_empty() {
                true => Ok(games.recv().ok()?),
                false => games.recv_timeout(Stopwatch::TICK),
            };
            match next {
                Ok(Ok(game)) if game.record.reason.is_forfeit() => {
                    held.push_back((watch.tick() + HOLD, game));
                }
                Ok(game) => return Some(game),
                Err(RecvTimeoutError::Disconnected) => thread::sleep(Stopwatch::TICK),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    })
}

/// Tells of each engine's trouble once, not for every game.
#[derive(Default)]
pub(super) struct Notices {
    forfeits: Told,
    complaints: Told,
}

/// By engine, the texts so far without their numbers.
#[derive(Default)]
struct Told(BTreeMap<String, BTreeSet<String>>);

impl Notices {
    pub(super) fn about(&mut self, played: &Played) -> Vec<String> {
        let Record { game, reason, detail, .. } = &played.record;
        let mut notices = Vec::new();
        for (name, line) in &played.complaints {
            if !detail.contains(line) && self.complaints.is_news(name, line) {
                notices.push(format!("game {game}: {name} wrote '{line}'"));
            }
        }
        if let Some(name) = played.record.forfeiter()
            && self.forfeits.is_news(name, detail)
        {
            let is_told = matches!(&played.last_words[..], [line] if detail.contains(line.trim()));
            let stderr = if is_told { String::new() } else { fault::quoted(&played.last_words) };
            notices.push(format!("game {game}: {name} forfeits ({reason}): {detail}{stderr}"));
        }
        notices
    }
}

impl Told {
    fn is_news(&mut self, engine: &str, text: &str) -> bool {
        let told = self.0.entry(engine.to_owned()).or_default();
        told.len() < MOST_NOTICES && told.insert(text.replace(|c: char| c.is_ascii_digit(), ""))
    }
}
