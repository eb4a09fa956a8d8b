//! Runs the games that a tournament still lacks, several at a time.

use std::sync::{Mutex, mpsc};
use std::thread;

use super::folder::{Folder, Journal};
use super::player::Player;
use super::referee::Arbiter;
use super::schedule::{self, Fixture, GameSet};
use super::stats::Trial;
use super::{ArenaError, Book, Result, Settings, Tally};
use crate::formats::journal::Record;
use crate::types::StopHandle;

/// Three stones, two more, and the move that chooses White.
const LONGEST_SWAP2: usize = 6;

/// A tournament that is ready to play, or to go on.
pub(crate) struct Tournament {
    conditions: Conditions,
    journal: Option<Journal>,
    played: GameSet,
    pub(crate) tally: Tally,
    pub(crate) warnings: Vec<String>,
}

/// What all games share.
struct Conditions {
    settings: Settings,
    book: Book,
    folder: Option<Folder>,
    stop: StopHandle,
}

impl Tournament {
    /// Checks all that can be checked before a game, and reads the games of an earlier run.
    /// Returns `None` if it was stopped meanwhile.
    pub(crate) fn prepare(mut settings: Settings, stop: StopHandle) -> Result<Option<Self>> {
        let book = Book::load(&settings)?;
        check_move_cap(&settings, &book)?;
        let folder = settings.out.as_deref().map(Folder::lock).transpose()?;
        if let Some(folder) = &folder {
            folder.resume(&mut settings, &book)?;
        }
        introduce(&mut settings, &stop)?;
        if stop.is_stopped() {
            return Ok(None);
        }

        let mut tally = empty_tally(&settings);
        let mut played = GameSet::default();
        let mut journal = None;
        if let Some(folder) = &folder {
            folder.begin(&settings, &book)?;
            journal = Some(folder.open_journal(|record| {
                if played.insert(record.game) {
                    tally.add(0, &record);
                }
                Ok(())
            })?);
        }
        let conditions = Conditions { settings, book, folder, stop };
        Ok(Some(Self { warnings: conditions.warnings(), conditions, journal, played, tally }))
    }

    /// Plays until the schedule ends, the test has a verdict, or it is stopped. Games that are
    /// under way then are dropped.
    pub(crate) fn run(self, mut progress: impl FnMut(&Record, &Tally)) -> Result<Tally> {
        let Self { conditions, mut journal, played, mut tally, .. } = self;
        if tally.is_decided() {
            return Ok(tally);
        }
        let missing =
            schedule::fixtures(&conditions.settings).filter(|f| !played.contains(f.number));
        let queue = Mutex::new(missing);
        let next = || queue.lock().expect("the schedule does not panic").next();

        thread::scope(|scope| {
            let (sender, records) = mpsc::sync_channel(conditions.settings.concurrency.into());
            for _ in 0..conditions.settings.concurrency {
                let conditions = &conditions;
                let sender = sender.clone();
                scope.spawn(move || {
                    conditions.games(next).try_for_each(|game| sender.send(game).ok())
                });
            }
            drop(sender);
            let recorded = records.into_iter().try_for_each(|record| {
                let record = record?;
                journal.as_mut().map_or(Ok(()), |journal| journal.append(&record))?;
                tally.add(0, &record);
                progress(&record, &tally);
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

impl Conditions {
    /// The games of one thread, each played when it is asked for.
    fn games(&self, next: impl Fn() -> Option<Fixture>) -> impl Iterator<Item = Result<Record>> {
        let mut kept = Roster(Vec::new());
        std::iter::from_fn(move || {
            let fixture = next().filter(|_| !self.stop.is_stopped())?;
            self.play(fixture, &mut kept).transpose()
        })
    }

    fn play<'a>(&'a self, fixture: Fixture, kept: &mut Roster<'a>) -> Result<Option<Record>> {
        let [first, second] = fixture.engines.map(|place| {
            let kept = kept.take(&self.settings.engines[place].name);
            kept.map_or_else(|| self.launch(place, fixture.number), Ok)
        });
        let mut players = Roster(vec![first?, second?]);
        let seats = players.0.first_chunk_mut::<2>().expect("both are seated").each_mut();
        let referee = Arbiter::new(&self.settings, seats, &self.book.opening(fixture.round));
        // Ctrl-C can reach the engines too, and then their failure is not theirs.
        let is_fair = |record: &Record| !(record.reason.is_forfeit() && self.stop.is_stopped());
        let Some(record) = referee.judge(fixture.number).filter(is_fair) else { return Ok(None) };

        // An engine that forfeited may still be thinking, so it is killed at once.
        players.0.retain(|player| record.forfeiter() != Some(&player.entrant.name));
        *kept = Roster(players.0.extract_if(.., |player| player.entrant.reuse).collect());
        self.folder.as_ref().map_or(Ok(()), |folder| folder.export(&record))?;
        Ok(Some(record))
    }

    fn launch(&self, place: usize, game: u64) -> Result<Player<'_>> {
        let folder = self.folder.as_ref().filter(|_| self.settings.log);
        let traffic = folder.map(|folder| folder.traffic(game, place)).transpose()?;
        Player::launch(&self.settings.engines[place], traffic, &self.stop)
    }

    fn warnings(&self) -> Vec<String> {
        let engines = self.settings.engines.iter();
        let is_changed = |path| self.folder.as_ref().is_some_and(|f| f.is_older_than(path));
        let changed = engines.filter(|engine| is_changed(&engine.program));
        let mut warnings: Vec<_> = changed
            .map(|engine| format!("{} has changed since the run began", engine.program.display()))
            .collect();
        warnings.dedup();
        if let (Some(path), repeats @ 1..) = (&self.settings.openings, self.book.repeats()) {
            warnings.push(format!(
                "{}: {repeats} of its openings repeat an earlier one, perhaps turned or mirrored",
                path.display()
            ));
        }
        if let Some((distinct, games)) = self.book.distinct_games().zip(self.settings.games)
            && distinct < games.into()
        {
            warnings.push(format!(
                "the openings repeat after {distinct} games, and repeated games are no new evidence"
            ));
        }
        warnings
    }
}

/// Running engines. When it is dropped, all are asked to end before any is waited for.
struct Roster<'a>(Vec<Player<'a>>);

impl<'a> Roster<'a> {
    fn take(&mut self, name: &str) -> Option<Player<'a>> {
        self.0.extract_if(.., |player| player.entrant.name == name).next()
    }
}

impl Drop for Roster<'_> {
    fn drop(&mut self) {
        self.0.iter_mut().for_each(Player::dismiss);
    }
}

/// Refuses a cap that would draw games before an engine has moved in them.
fn check_move_cap(settings: &Settings, book: &Book) -> Result<()> {
    let stones = if settings.swap2 { LONGEST_SWAP2 } else { book.longest() };
    match settings.max_moves {
        Some(cap) if usize::from(cap) <= stones => Err(ArenaError::Settings(format!(
            "max-moves is {cap}, and must be more than the {stones} stones of the longest opening"
        ))),
        _ => Ok(()),
    }
}

/// Starts each engine once, to see that it starts and to learn the names that were not given.
fn introduce(settings: &mut Settings, stop: &StopHandle) -> Result<()> {
    for engine in &settings.engines {
        if let Some(dir) = engine.dir.as_ref().filter(|dir| !dir.is_dir()) {
            return Err(ArenaError::Settings(format!("{} is not a folder", dir.display())));
        }
    }
    let launched = settings.engines.iter().map(|engine| Player::launch(engine, None, stop));
    let mut players = Roster(launched.collect::<Result<_>>()?);
    let own_names: Vec<_> = players.0.iter_mut().map(|p| p.ask_name(settings.size)).collect();
    drop(players);

    for (place, own) in own_names.into_iter().enumerate() {
        let engine = &mut settings.engines[place];
        let own = match own {
            Ok(own) => own,
            // It may be only `ABOUT` that it cannot take, and no game needs that.
            Err(_) => {
                Player::launch(engine, None, stop)?.check_alive(settings.size).map(|()| None)?
            }
        };
        engine.answers_about = own.is_some();
        if !engine.name.is_empty() {
            continue;
        }
        let own = own.unwrap_or_else(|| engine.file_name());
        let numbered = (2..).map(|number| format!("{own} ({number})"));
        let is_free = |name: &String| settings.engines.iter().all(|other| other.name != *name);
        let name = [own.clone()].into_iter().chain(numbered).find(is_free);
        settings.engines[place].name = name.expect("some number is free");
    }
    Ok(())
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
