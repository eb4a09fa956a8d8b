//! The folder of a run: its settings, its journal, and its games as other programs read them.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use toml::Table;

use super::crew::{Crew, Turn};
use super::line_file::LineFile;
use super::standings::LeftOut;
use super::traffic::Traffic;
use super::{ArenaError, Book, Result, Settings, Warn, growth, in_file};
use crate::files;
use crate::formats::journal::Record;
use crate::formats::{Format, ReadOptions};
use crate::game::Notation;
use crate::lock::Lock;

const SETTINGS_FILE: &str = "settings.toml";
const OPENINGS_FILE: &str = "openings.txt";
const MORE_OPENINGS_FILE: &str = "more-openings.jsonl";
const LEFT_OUT_FILE: &str = ".left-out.json";
/// Each game is written in these formats, into folders named by their extensions.
const EXPORTS: [Format; 2] = [Format::Psq, Format::Sgf];

/// A folder that no other run can use while this value lives, unless both share it.
pub(super) struct Folder {
    pub(super) path: PathBuf,
    /// A file of its own, since Windows lets nobody read a locked one.
    _lock: Lock,
    crew: Option<Crew>,
}

impl Folder {
    pub(super) fn lock(path: &Path, is_shared: bool) -> Result<Self> {
        if path.is_file() {
            return Err(in_file(path)("it is a file, and --out needs a folder"));
        }
        fs::create_dir_all(path).map_err(in_file(path))?;
        let try_lock = if is_shared { Lock::try_shared } else { Lock::try_alone };
        let in_use = "another run is using this folder; to play it together, give both --share";
        let lock = try_lock(&path.join(".lock")).map_err(in_file(path))?;
        let lock = lock.ok_or_else(|| in_file(path)(in_use))?;
        let crew = is_shared.then(|| Crew::join(path.join(".runners"))).transpose();
        Ok(Self { path: path.to_owned(), _lock: lock, crew: crew.map_err(in_file(path))? })
    }

    /// Waits until no other runner is at the folder.
    pub(super) fn turn(&self) -> Result<Turn<'_>> {
        Turn::take(self.crew.as_ref()).map_err(in_file(&self.path))
    }

    pub(super) fn journal(&self) -> LineFile {
        LineFile::new(self.path.join(files::JOURNAL))
    }

    pub(super) fn more_openings(&self) -> LineFile {
        LineFile::new(self.path.join(MORE_OPENINGS_FILE))
    }

    /// The settings of the run in the folder, if there is one. Those given are refused unless they
    /// continue it, and its engines keep their places and names.
    pub(super) fn resume(
        &self,
        settings: &mut Settings,
        book: &mut Book,
    ) -> Result<Option<Settings>> {
        let _turn = self.turn()?;
        let refuse = |cause| Err(in_file(&self.path)(format!("{cause}; choose another --out")));
        let Some((stored, stored_book)) = stored_run(&self.path)? else {
            return match self.foreign_file() {
                Some(name) => refuse(format!("it holds {name} but no {SETTINGS_FILE}")),
                None => {
                    settings.more_openings = Some(settings.makes_openings());
                    Ok(None)
                }
            };
        };
        // The default openings of a run are those that it began with, whatever is embedded now.
        let is_by_default = settings.has_default_openings() && stored.more_openings != Some(false);
        let has_other_openings = !is_by_default && stored_book != *book;
        settings.more_openings = stored.more_openings;
        if is_by_default && stored.openings.is_some() {
            // Past its book, an earlier release's run has given each round an old opening.
            if stored.more_openings.is_none()
                && stored.shard.is_none()
                && self.last_game()? <= 2 * stored_book.rounds()
            {
                settings.more_openings = Some(true);
            }
            settings.openings.clone_from(&stored.openings);
            *book = Book::load(settings)?;
        }
        match growth::line_up(&stored, settings) {
            Err(cause) => refuse(format!("it holds a run with other settings: {cause}")),
            Ok(()) if has_other_openings => {
                refuse(format!("it holds a run with other openings, those of its {OPENINGS_FILE}"))
            }
            Ok(()) => Ok(Some(stored)),
        }
    }

    /// A file that a new run would add to or replace.
    fn foreign_file(&self) -> Option<String> {
        let has_lines = |name: &&str| self.path.join(name).metadata().is_ok_and(|m| m.len() > 0);
        let list = [files::JOURNAL, MORE_OPENINGS_FILE].into_iter().find(has_lines);
        let numbered_game = |format: Format| {
            let kind = format.extension();
            let entries = self.path.join(kind).read_dir().ok()?.flatten();
            let mut names = entries.map(|entry| entry.file_name().to_string_lossy().to_lowercase());
            let number = |name: &str| name.split_once('.')?.0.parse().ok();
            let is_ours =
                |name: &String| number(name).is_some_and(|n| *name == game_name(n, format));
            names.find(is_ours).map(|name| format!("{kind}/{name}"))
        };
        list.map(str::to_owned).or_else(|| EXPORTS.into_iter().find_map(numbered_game))
    }

    /// The highest number in the journal.
    fn last_game(&self) -> Result<u64> {
        let mut last = 0;
        self.journal().catch_up(Record::parse, |record| {
            last = last.max(record.game);
            Ok(())
        })?;
        Ok(last)
    }

    /// When the run began, or last grew.
    pub(super) fn stored_at(&self) -> Option<SystemTime> {
        self.path.join(SETTINGS_FILE).metadata().and_then(|data| data.modified()).ok()
    }

    /// The stored settings as text, which shows whether another runner has changed them.
    pub(super) fn settings_text(&self) -> Option<Vec<u8>> {
        fs::read(self.path.join(SETTINGS_FILE)).ok()
    }

    /// Stores the settings of a run that is new or has grown, in a form that `--config` reads.
    pub(super) fn store(&self, settings: &Settings, book: &Book, warn: Warn) -> Result<()> {
        let settings_path = self.path.join(SETTINGS_FILE);
        let mut stored = settings.clone();
        stored.openings = None;
        if let Some(text) = book.to_text() {
            let path = self.path.join(OPENINGS_FILE);
            stored.openings = Some(path.clone());
            if !path.exists() {
                files::write_atomically(&path, text).map_err(in_file(&path))?;
            } else if !Book::load(&stored).is_ok_and(|found| found == *book) {
                return Err(in_file(&path)("the run needs this name: choose another --out"));
            }
            stored.openings = Some(OPENINGS_FILE.into());
        }
        let text = stored.to_toml()?;
        if self.has_settings_as_stored() {
            return files::write_atomically(&settings_path, text).map_err(in_file(&settings_path));
        }
        let kept = files::write_keeping_old(&settings_path, text.as_bytes());
        if let Some(kept) = kept.map_err(in_file(&settings_path))? {
            warn(&format!("the run's earlier {SETTINGS_FILE} is now {}", kept.display()));
        }
        Ok(())
    }

    /// Whether writing the settings again would lose nothing, such as a person's comments.
    fn has_settings_as_stored(&self) -> bool {
        let text = files::decode(&self.settings_text().unwrap_or_default());
        let settings = toml::from_str::<Settings>(&text).ok();
        settings.and_then(|settings| settings.to_toml().ok()).is_some_and(|again| again == text)
    }

    /// Replaces the list of those who could not start.
    pub(super) fn store_left_out(&self, left_out: &[LeftOut]) -> Result<()> {
        let path = self.path.join(LEFT_OUT_FILE);
        if left_out.is_empty() && !path.exists() {
            return Ok(());
        }
        let text = serde_json::to_string(left_out).expect("the list holds only text");
        files::write_atomically(&path, text).map_err(in_file(&path))
    }

    /// Writes a game as `.psq` and SGF. This comes before its journal line, so that a game which is
    /// never played again never lacks them.
    pub(super) fn export(&self, record: &Record) -> Result<()> {
        let tree = record.to_tree(0, ReadOptions::new());
        for format in EXPORTS {
            let written = format.write(&tree, Notation::default());
            let text = written.expect("a refereed game is legal, and has no pass and no set-up");
            let name = game_name(record.game, format);
            self.create(format.extension(), &name, |path| fs::write(path, text))?;
        }
        Ok(())
    }

    /// The log of a process that is started for this game, for the engine in this place.
    pub(super) fn traffic(&self, game: u64, engine: usize) -> Result<Traffic> {
        self.create("logs", &format!("{game:06}-engine{}.log", engine + 1), Traffic::create)
    }

    fn create<T>(
        &self,
        sub: &str,
        name: &str,
        make: impl FnOnce(&Path) -> io::Result<T>,
    ) -> Result<T> {
        let folder = self.path.join(sub);
        let path = folder.join(name);
        fs::create_dir_all(folder).and_then(|()| make(&path)).map_err(in_file(&path))
    }
}

fn game_name(number: u64, format: Format) -> String {
    format!("{number:06}.{}", format.extension())
}

/// The files that make up a run, which is named by its folder or by its journal.
pub(crate) fn run_files(path: &Path) -> Vec<PathBuf> {
    let folder = if path.is_dir() { path } else { files::folder_of(path) };
    let own = [files::JOURNAL, SETTINGS_FILE, OPENINGS_FILE, MORE_OPENINGS_FILE, LEFT_OUT_FILE];
    let settings = Settings::read(Some(&folder.join(SETTINGS_FILE)), Table::new());
    let openings = settings.ok().and_then(|settings| settings.openings);
    own.into_iter().map(|name| folder.join(name)).chain([path.to_owned()]).chain(openings).collect()
}

/// The settings and openings that a folder holds, if it has any.
pub(super) fn stored_run(folder: &Path) -> Result<Option<(Settings, Book)>> {
    let path = folder.join(SETTINGS_FILE);
    if !path.exists() {
        return Ok(None);
    }
    let settings = Settings::load(Some(&path), Table::new()).map_err(|error| match error {
        ArenaError::Settings(cause) => in_file(&path)(cause),
        located => located,
    })?;
    let book = Book::load(&settings)?;
    Ok(Some((settings, book)))
}

/// Those who could not start when the run was last taken up.
pub(super) fn stored_left_out(folder: &Path) -> Result<Vec<LeftOut>> {
    let path = folder.join(LEFT_OUT_FILE);
    if !path.exists() {
        return Ok(Vec::new());
    }
    let text = files::read_text(&path, 1).map_err(in_file(&path))?;
    serde_json::from_str(&text).map_err(in_file(&path))
}
