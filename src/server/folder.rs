//! The folder in which `fivefold board` keeps its games, each as an SGF file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use crate::catalogue::words;
use crate::files;
use crate::formats::GameFile;
use crate::lock::Lock;
use crate::study::{Listed, Store};

/// Holds the locks and the player's place, apart from the games.
const OWN: &str = ".fivefold";
const PLACE: &str = "place.json";
/// It stands beside the games, to be copied with them.
const LOG: &str = "problems.log";

pub(crate) struct Folder {
    path: PathBuf,
    claim: Option<Claim>,
}

struct Claim {
    id: String,
    _lock: Lock,
    /// The file as we last saw it.
    stamp: Option<(SystemTime, u64)>,
}

impl Folder {
    /// It is made if need be.
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        fs::create_dir_all(path.join(OWN))?;
        Ok(Self { path: path.to_owned(), claim: None })
    }

    fn file(&self, id: &str) -> PathBuf {
        self.path.join(format!("{id}.sgf"))
    }

    fn stamp(&self, id: &str) -> Option<(SystemTime, u64)> {
        let data = self.file(id).metadata().ok()?;
        Some((data.modified().ok()?, data.len()))
    }

    fn lock(&self, id: &str) -> io::Result<Option<Lock>> {
        fs::create_dir_all(self.path.join(OWN))?;
        Lock::try_alone(&self.path.join(OWN).join(format!("{id}.lock")))
    }

    fn claim_on(&self, id: &str) -> Option<&Claim> {
        self.claim.as_ref().filter(|claim| claim.id == id)
    }
}

impl Store for Folder {
    fn list(&self) -> io::Result<Vec<Listed>> {
        let listed = |entry: fs::DirEntry| {
            let id = entry.file_name().to_str()?.strip_suffix(".sgf")?.to_owned();
            let time = self.stamp(&id)?.0.duration_since(UNIX_EPOCH).ok()?;
            let start = files::read_start(&entry.path(), Listed::START_BYTES as u64);
            Some(Listed { id, time, start: files::decode(&start) })
        };
        Ok(fs::read_dir(&self.path)?.flatten().filter_map(listed).collect())
    }

    fn claim(&mut self, id: &str) -> io::Result<bool> {
        if let Some(claim) = self.claim_on(id) {
            return Ok(self.stamp(id).is_none_or(|stamp| Some(stamp) == claim.stamp));
        }
        self.claim =
            self.lock(id)?.map(|_lock| Claim { id: id.to_owned(), _lock, stamp: self.stamp(id) });
        Ok(self.claim.is_some())
    }

    fn read(&self, id: &str) -> io::Result<Option<Vec<u8>>> {
        match File::open(self.file(id)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            file => files::read_file(&file?, GameFile::size_limit_mb()).map(Some),
        }
    }

    fn write(&mut self, id: &str, text: &str) -> io::Result<()> {
        files::write_atomically(&self.file(id), text)?;
        let stamp = self.stamp(id);
        self.claim.iter_mut().filter(|claim| claim.id == id).for_each(|claim| claim.stamp = stamp);
        Ok(())
    }

    fn remove(&mut self, id: &str) -> io::Result<()> {
        let lock = self.lock(id)?;
        if lock.is_none() && self.claim_on(id).is_none() {
            return Err(io::Error::other(words!("refusal-open-elsewhere")));
        }
        fs::remove_file(self.file(id))
    }

    fn place(&self) -> Option<String> {
        fs::read_to_string(self.path.join(OWN).join(PLACE)).ok()
    }

    fn set_place(&mut self, place: &str) {
        // Without it, the newest game is opened.
        let _ = fs::write(self.path.join(OWN).join(PLACE), place);
    }

    fn log(&self) -> String {
        files::decode(&fs::read(self.path.join(LOG)).unwrap_or_default())
    }

    fn add_to_log(&mut self, text: &str) -> io::Result<()> {
        File::options()
            .create(true)
            .append(true)
            .open(self.path.join(LOG))?
            .write_all(text.as_bytes())
    }
}
