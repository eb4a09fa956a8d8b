//! Results that wait to be written. No search is lost, or held up, because its book is busy or full.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::sync::{MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use super::Book;
use super::fault::{self, Fault};
use super::import::Reading;
use super::key::Key;
use super::lesson::Lesson;
use super::plan::Plan;
use super::store::{Patience, Store, beside};
use crate::types::Error;

/// Long enough for another program's search to be written, though not for its import.
const MOMENT: Duration = Duration::from_secs(1);

impl Book {
    /// Whether the last attempt to write found another program writing.
    pub fn is_held_up(&self) -> bool {
        self.is_held_up.load(Ordering::Relaxed)
    }

    /// Writes the results that the book could not take when they were found. While another program
    /// is writing, it waits for as long as `waits_on` says.
    ///
    /// If it fails, they are set aside in a folder beside the book, and taken in when that is next
    /// opened. Dropping the book does the same.
    pub fn save(&self, waits_on: &mut dyn FnMut() -> bool) -> Result<(), Error> {
        let started = Instant::now();
        let Err(fault) = self.write_unsaved(&mut || started.elapsed() < MOMENT || waits_on())
        else {
            return Ok(());
        };
        let fate = match self.set_aside() {
            Some(folder) => {
                format!("wait in {}, and are taken in when it is next opened", folder.display())
            }
            None => "are not kept".to_owned(),
        };
        Err(Error::Book(format!("{}. The new results {fate}", fault.about(&self.path))))
    }

    /// Writes a lesson if that can be done in a moment, and otherwise keeps it for later.
    pub(crate) fn learn(&self, lesson: Lesson) {
        self.unsaved().extend(Some(lesson).filter(|lesson| !lesson.is_empty()));
        let (started, was_held_up) = (Instant::now(), self.is_held_up());
        // What has gone wrong is told by `save` and `retry`.
        self.write_unsaved(&mut || !was_held_up && started.elapsed() < MOMENT).ok();
    }

    /// Tries once more to write what waits. If it still does, says why.
    pub(crate) fn retry(&self) -> Option<String> {
        let cause = self.write_unsaved(&mut || false).err()?.about(&self.path);
        Some(format!("{cause}. The new results are written as soon as they can be"))
    }

    /// Writes what a plan has found, unless another program is writing.
    pub(crate) fn learn_from(&self, plan: &mut Plan) -> Result<(), Error> {
        self.unsaved().append(&mut plan.lessons);
        match self.write_unsaved(&mut || false) {
            Ok(changed) => plan.saved(changed),
            Err(Fault::Busy) => {}
            Err(fault) => return Err(fault.about(&self.path)),
        }
        Ok(())
    }

    /// Takes in what has been set aside, unless the book still cannot be written.
    pub(super) fn recover(&self) {
        let folder = self.side_folder();
        let Ok(entries) = folder.read_dir() else { return };
        for path in entries.flatten().map(|entry| entry.path()) {
            let import =
                || self.store().import(&[&path], Reading::default(), &mut |_| !self.is_held_up());
            if path.extension().is_some_and(|extension| extension == "book") && import().is_ok() {
                fs::remove_file(&path).ok();
            }
        }
        fs::remove_dir(folder).ok();
    }

    fn write_unsaved(&self, patience: Patience) -> fault::Result<BTreeSet<Key>> {
        let mut unsaved = self.unsaved();
        if unsaved.is_empty() {
            return Ok(BTreeSet::new());
        }
        let changed = self.store().write(patience, |store| store.learn(&unsaved))?;
        unsaved.clear();
        Ok(changed)
    }

    /// Each lot is a small book, which gets its name only once it is whole.
    fn set_aside(&self) -> Option<PathBuf> {
        let lessons = std::mem::take(&mut *self.unsaved());
        let folder = self.side_folder();
        fs::create_dir_all(&folder).ok()?;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let draft = folder.join(format!("{now}-{}", std::process::id()));
        let learn = |store: Store| store.write(&mut || false, |store| store.learn(&lessons));
        if Store::open(&draft).and_then(learn).is_err() {
            fs::remove_file(&draft).ok();
            fs::remove_dir(&folder).ok();
            return None;
        }
        let whole = draft.with_extension("book");
        if fs::rename(&draft, &whole).is_err() {
            // Windows renames no file that a virus scanner is reading.
            fs::copy(&draft, &whole).ok()?;
            fs::remove_file(&draft).ok();
        }
        Some(folder)
    }

    fn side_folder(&self) -> PathBuf {
        beside(&self.path, "-unsaved")
    }

    fn unsaved(&self) -> MutexGuard<'_, Vec<Lesson>> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Book {
    fn drop(&mut self) {
        self.save(&mut || false).ok();
    }
}
