//! The folder of a run: its settings, its journal, and its games as other programs read them.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use toml::Table;

use super::settings::Entrant;
use super::traffic::Traffic;
use super::{ArenaError, Book, Result, Settings, growth, in_file};
use crate::files;
use crate::formats::journal::{self, Record};
use crate::formats::{Format, ReadOptions};
use crate::game::Notation;

const SETTINGS_FILE: &str = "settings.toml";
const OPENINGS_FILE: &str = "openings.txt";
/// Far more than a full board of the largest size needs.
const LINE_LIMIT_BYTES: u64 = 1 << 20;

/// A folder that no other run can use while this value lives.
pub(super) struct Folder {
    path: PathBuf,
    /// A file of its own, since Windows lets nobody read a locked one. The system unlocks it when
    /// the process ends, in whatever way.
    _lock: File,
}

/// A journal that is open for appending.
pub(super) struct Journal {
    path: PathBuf,
    file: File,
}

impl Folder {
    pub(super) fn lock(path: &Path) -> Result<Self> {
        if path.is_file() {
            return Err(in_file(path)("it is a file, and --out needs a folder"));
        }
        fs::create_dir_all(path).map_err(in_file(path))?;
        let lock = open_to_append(&path.join(".lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { path: path.to_owned(), _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(in_file(path)("another run is using this folder")),
            Err(TryLockError::Error(error)) => Err(in_file(path)(error)),
        }
    }

    /// The settings of the run in the folder, if there is one. Those given are refused unless they
    /// continue it, and its engines keep their places and names.
    pub(super) fn resume(&self, settings: &mut Settings, book: &Book) -> Result<Option<Settings>> {
        let refuse = |cause| Err(in_file(&self.path)(format!("{cause}; choose another --out")));
        let Some((stored, stored_book)) = stored_run(&self.path)? else {
            let has_games = self.path.join(files::JOURNAL).metadata().is_ok_and(|m| m.len() > 0);
            return if has_games {
                refuse(format!("it holds games but no {SETTINGS_FILE}"))
            } else {
                Ok(None)
            };
        };
        match growth::line_up(&stored, settings) {
            Err(cause) => refuse(format!("it holds a run with other settings: {cause}")),
            Ok(()) if stored_book != *book => {
                refuse(format!("it holds a run with other openings, those of its {OPENINGS_FILE}"))
            }
            Ok(()) => Ok(Some(stored)),
        }
    }

    /// The programs, and the files among their arguments, that are newer than the stored settings.
    pub(super) fn changed_files(&self, stored: &Settings) -> BTreeSet<PathBuf> {
        let modified = |path: &Path| path.metadata().and_then(|data| data.modified()).ok();
        let began = modified(&self.path.join(SETTINGS_FILE));
        let files = stored.engines.iter().flat_map(Entrant::files);
        files.filter(|path| began.is_some() && began < modified(path)).collect()
    }

    /// Stores the settings of a run that is new or has grown, in a form that `--config` reads.
    pub(super) fn store(&self, settings: &Settings, book: &Book) -> Result<()> {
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
        files::write_atomically(&settings_path, stored.to_toml()?).map_err(in_file(&settings_path))
    }

    /// Passes on the games so far, and mends the end of the journal if a write was cut short.
    pub(super) fn open_journal(&self, each: impl FnMut(Record) -> Result<()>) -> Result<Journal> {
        let path = self.path.join(files::JOURNAL);
        let mut file = open_to_append(&path)?;
        let mended = match read_journal(&path, each)? {
            Tail::Clean => Ok(()),
            Tail::Unterminated => file.write_all(b"\n"),
            // Windows cannot shorten a file that is open for appending only.
            Tail::Torn { at } => {
                File::options().write(true).open(&path).and_then(|f| f.set_len(at))
            }
        };
        mended.map_err(in_file(&path))?;
        Ok(Journal { path, file })
    }

    /// Writes a game as `.psq` and SGF. This comes before its journal line, so that a game which is
    /// never played again never lacks them.
    pub(super) fn export(&self, record: &Record) -> Result<()> {
        let tree = record.to_tree(0, ReadOptions::new());
        for (kind, format) in [("psq", Format::Psq), ("sgf", Format::Sgf)] {
            let written = format.write(&tree, Notation::default());
            let text = written.expect("a refereed game is legal, and has no pass and no set-up");
            let name = format!("{:06}.{kind}", record.game);
            self.create(kind, &name, |path| fs::write(path, text))?;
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

impl Journal {
    pub(super) fn append(&mut self, record: &Record) -> Result<()> {
        self.file.write_all(record.to_line().as_bytes()).map_err(in_file(&self.path))
    }
}

fn open_to_append(path: &Path) -> Result<File> {
    File::options().create(true).append(true).open(path).map_err(in_file(path))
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

/// How a journal ends.
pub(super) enum Tail {
    Clean,
    /// With a whole record that lacks only its line end.
    Unterminated,
    /// With part of a record, which starts at this byte.
    Torn {
        at: u64,
    },
}

/// Passes on each record. Only the last line can be the work of a crash: other damage is an error.
pub(super) fn read_journal(
    path: &Path,
    mut each: impl FnMut(Record) -> Result<()>,
) -> Result<Tail> {
    let mut reader = BufReader::new(File::open(path).map_err(in_file(path))?);
    let mut bytes = Vec::new();
    let mut at = 0;
    let mut number = 0;
    loop {
        bytes.clear();
        let length = reader.by_ref().take(LINE_LIMIT_BYTES).read_until(b'\n', &mut bytes);
        let length = length.map_err(in_file(path))? as u64;
        number += 1;
        let is_last = !bytes.ends_with(b"\n") && length < LINE_LIMIT_BYTES;
        let line = files::decode(&bytes);
        if !line.trim().is_empty() {
            match Record::parse(&line) {
                Ok(record) => each(record)?,
                // With bare CRs for line ends, a whole journal would pass for one torn line.
                Err(journal::RecordError::Malformed(_)) if is_last && !line.contains('\r') => {
                    return Ok(Tail::Torn { at });
                }
                Err(error) => return Err(in_file(path)(format!("line {number}: {error}"))),
            }
        }
        if is_last {
            return Ok(if length == 0 { Tail::Clean } else { Tail::Unterminated });
        }
        at += length;
    }
}
