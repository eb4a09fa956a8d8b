//! Runs the games that a tournament still lacks, several at a time.

use std::sync::{Mutex, mpsc};
use std::thread;

use super::conditions::Conditions;
use super::field::Field;
use super::folder::{Folder, Journal};
use super::ledger::{self, Notices};
use super::schedule::{self, Fixture, GameSet};
use super::stats::Trial;
use super::{ArenaError, Book, Result, Settings, Tally, Warn};
use crate::types::StopHandle;

/// Three stones, two more, and the move that chooses White.
const LONGEST_BY_RULE: usize = 6;

/// A tournament that is ready to play, or to go on.
pub(crate) struct Tournament {
    conditions: Conditions,
    journal: Option<Journal>,
    played: GameSet,
    /// The places of the engines whose games cannot be played now.
    absent: Vec<usize>,
    pub(crate) tally: Tally,
}

impl Tournament {
    /// Checks all that can be checked before a game, and reads the games of an earlier run.
    /// Returns `None` if it was stopped meanwhile.
    pub(crate) fn prepare(
        mut settings: Settings,
        stop: StopHandle,
        warn: Warn,
    ) -> Result<Option<Self>> {
        let book = Book::load(&settings)?;
        check_move_cap(&settings, &book)?;
        let folder = settings.out.as_deref().map(Folder::lock).transpose()?;
        let resumed = folder.as_ref().map(|folder| folder.resume(&mut settings, &book));
        let stored = resumed.transpose()?.flatten();
        warn_of_settings(&settings, &book, warn);
        if let Some((folder, stored)) = folder.as_ref().zip(stored.as_ref()) {
            for file in folder.changed_files(stored) {
                let file = file.display();
                warn(&format!("{file} has changed since the run began; its old games are kept"));
            }
        }
        let Field { left_out, absent } =
            Field::gather(&mut settings, stored.as_ref(), &stop, warn)?;
        if stop.is_stopped() {
            return Ok(None);
        }

        let mut tally = empty_tally(&settings);
        tally.left_out = left_out;
        let mut played = GameSet::default();
        let mut journal = None;
        if let Some(folder) = &folder {
            let has_grown = |stored: Settings| {
                stored.games != settings.games || stored.engines.len() != settings.engines.len()
            };
            if stored.is_none_or(has_grown) {
                folder.store(&settings, &book)?;
            }
            journal = Some(folder.open_journal(|record| {
                if played.insert(record.game) {
                    tally.add(0, &record);
                }
                Ok(())
            })?);
        }
        if !absent.is_empty() {
            tally.planned =
                Some(tally.games() + missing(&settings, &played, &absent).count() as u64);
        }
        let conditions = Conditions { settings, book, folder, stop };
        Ok(Some(Self { conditions, journal, played, absent, tally }))
    }

    /// Plays until the schedule ends, the test has a verdict, or it is stopped. Games that are
    /// under way then are dropped.
    pub(crate) fn run(self, warn: Warn, mut progress: impl FnMut(&Tally)) -> Result<Tally> {
        let Self { conditions, mut journal, played, absent, mut tally } = self;
        if tally.is_decided() {
            return Ok(tally);
        }
        let queue = Mutex::new(missing(&conditions.settings, &played, &absent));
        let next = || queue.lock().expect("the schedule does not panic").next();
        let mut notices = Notices::default();

        thread::scope(|scope| {
            let (sender, games) = mpsc::sync_channel(conditions.settings.concurrency.into());
            for _ in 0..conditions.settings.concurrency {
                let conditions = &conditions;
                let sender = sender.clone();
                scope.spawn(move || {
                    conditions.games(next).try_for_each(|game| sender.send(game).ok())
                });
            }
            drop(sender);
            let recorded = ledger::settled(games, &conditions.stop).try_for_each(|game| {
                let game = game?;
                if let Some((folder, journal)) = conditions.folder.as_ref().zip(journal.as_mut()) {
                    folder.export(&game.record)?;
                    journal.append(&game.record)?;
                }
                tally.add(0, &game.record);
                notices.about(&game).iter().for_each(|notice| warn(notice));
                progress(&tally);
                if tally.is_decided() {
                    conditions.stop.stop();
                }
                Ok(())
            });
            recorded.inspect_err(|_| conditions.stop.stop())
        })?;
        Ok(tally)
    }
}

fn missing(
    settings: &Settings,
    played: &GameSet,
    absent: &[usize],
) -> impl Iterator<Item = Fixture> {
    let can_play = |fixture: &Fixture| !fixture.engines.iter().any(|place| absent.contains(place));
    let unplayed = schedule::fixtures(settings).filter(|fixture| !played.contains(fixture.number));
    unplayed.filter(can_play)
}

fn warn_of_settings(settings: &Settings, book: &Book, warn: Warn) {
    for path in &settings.passed_over {
        warn(&format!("{} is not entered: it is no script, and not executable", path.display()));
    }
    if let (Some(path), repeats @ 1..) = (&settings.openings, book.repeats()) {
        warn(&format!(
            "{}: {repeats} of its openings repeat an earlier one, perhaps turned or mirrored",
            path.display()
        ));
    }
    if let Some((distinct, games)) = book.distinct_games().zip(settings.games)
        && distinct < games.into()
    {
        warn(&format!(
            "the openings repeat after {distinct} games, and repeated games are no new evidence"
        ));
    }
}

/// Refuses a cap that would draw games before an engine has moved in them.
fn check_move_cap(settings: &Settings, book: &Book) -> Result<()> {
    let stones = if settings.has_opening_rule() { LONGEST_BY_RULE } else { book.longest() };
    match settings.max_moves {
        Some(cap) if usize::from(cap) <= stones => Err(ArenaError::Settings(format!(
            "max-moves is {cap}, and must be more than the {stones} stones of the longest opening"
        ))),
        _ => Ok(()),
    }
}

fn empty_tally(settings: &Settings) -> Tally {
    let mut tally = Tally::default();
    for engine in &settings.engines {
        tally.enter(&engine.name);
    }
    tally.planned = schedule::length(settings);
    // A shard sees only some of the pairs, so the verdict is left to the report.
    tally.trial = settings.sequential_test().filter(|_| settings.shard.is_none()).map(Trial::new);
    tally
}
