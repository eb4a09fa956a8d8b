//! Adds up folders: the shards of one run, or several runs under the same conditions.

use std::path::{Path, PathBuf};

use super::folder::{self, Tail};
use super::schedule::{self, GameSet};
use super::stats::Trial;
use super::{Book, Result, Settings, Tally, in_file, settings};
use crate::files;
use crate::formats::journal::Record;

#[derive(Default)]
pub(crate) struct Merger {
    runs: Vec<Run>,
    tally: Tally,
    pub(crate) warnings: Vec<String>,
}

struct Run {
    /// What all its shards share, or `None` for a journal that lies alone.
    plan: Option<(Settings, Book)>,
    first_journal: PathBuf,
    played: GameSet,
}

impl Merger {
    /// Counts the games of a folder or a journal, and passes on those that are new.
    pub(crate) fn read(&mut self, path: &Path, mut each: impl FnMut(&Record)) -> Result<()> {
        let journal = if path.is_dir() { path.join(files::JOURNAL) } else { path.to_owned() };
        let journal = std::path::absolute(journal).map_err(in_file(path))?;
        let stored = folder::stored_run(journal.parent().unwrap_or(path))?;
        let plan = stored.map(|(settings, book)| (portable(settings), book));
        let run = self.find_run(plan, &journal).map_err(in_file(path))?;

        let mut repeated = 0;
        let tail = folder::read_journal(&journal, |record| {
            if self.runs[run].played.insert(record.game) {
                self.tally.add(run, &record);
                each(&record);
            } else {
                repeated += 1;
            }
            let is_crowded = self.tally.engine_count() > Settings::MAX_ENGINES;
            if is_crowded {
                Err(in_file(path)("it brings the engines to over 200"))
            } else {
                Ok(())
            }
        })?;
        if repeated > 0 {
            self.warn(path, &format!("{repeated} of its games were read before, and count once"));
        }
        if let Tail::Torn { .. } = tail {
            self.warn(path, "the last line is cut short, and is left out");
        }
        Ok(())
    }

    /// The totals. A sequential test now counts the pairs beyond any gap.
    pub(crate) fn finish(mut self) -> Tally {
        let length = |run: &Run| schedule::length(&run.plan.as_ref()?.0);
        self.tally.planned = self.runs.iter().map(length).sum();
        self.tally.trial = self.tally.trial.map(Trial::concluded);
        self.tally
    }

    /// The place of the run that a journal belongs to, which is added if it is new.
    fn find_run(
        &mut self,
        plan: Option<(Settings, Book)>,
        journal: &Path,
    ) -> Result<usize, String> {
        let is_same =
            |run: &Run| run.plan == plan && (plan.is_some() || run.first_journal == journal);
        if let Some(known) = self.runs.iter().position(is_same) {
            return Ok(known);
        }
        let settings = plan.as_ref().map(|(settings, _)| settings);
        for run in &self.runs {
            let both = run.plan.as_ref().zip(settings);
            if let Some(cause) = both.and_then(|((earlier, _), new)| mismatch(new, earlier)) {
                return Err(format!(
                    "it does not belong with {}: {cause}",
                    run.first_journal.display()
                ));
            }
        }
        for engine in settings.iter().flat_map(|settings| &settings.engines) {
            self.tally.enter(&engine.name);
        }
        let sprt = settings.and_then(Settings::sequential_test);
        if self.runs.is_empty() {
            self.tally.trial = sprt.map(Trial::new);
        } else {
            self.tally.trial.take_if(|trial| Some(trial.sprt) != sprt);
            self.warn(journal, "it is no part of the same run, so engines are matched by name");
        }
        if self.tally.engine_count() > 2 {
            self.tally.trial = None;
        }
        self.runs.push(Run { plan, first_journal: journal.to_owned(), played: GameSet::default() });
        Ok(self.runs.len() - 1)
    }

    fn warn(&mut self, path: &Path, text: &str) {
        self.warnings.push(format!("{}: {text}", path.display()));
    }
}

/// The settings without what differs from one machine or shard to the next.
fn portable(mut settings: Settings) -> Settings {
    settings.shard = None;
    settings.openings = None;
    for engine in &mut settings.engines {
        engine.program = PathBuf::new();
        engine.dir = None;
    }
    settings
}

/// Why the games of two runs cannot be added up, if they cannot.
fn mismatch(new: &Settings, earlier: &Settings) -> Option<String> {
    let mut aligned = earlier.clone();
    aligned.rule = new.rule;
    aligned.size = new.size;
    aligned.swap2 = new.swap2;
    aligned.opening_rule = new.opening_rule;
    aligned.max_moves = new.max_moves;
    settings::difference(&aligned, earlier).or_else(|| {
        new.engines.iter().find_map(|engine| {
            let namesake = earlier.engines.iter().find(|other| other.name == engine.name)?;
            Some(format!("{}'s {}", engine.name, settings::difference(engine, namesake)?))
        })
    })
}
