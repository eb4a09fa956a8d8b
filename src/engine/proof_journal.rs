//! The file in which a long proof grows.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::formats::proof::{self, ProofFile, Question};
use crate::game::Game;
use crate::lock::sole_writer;
use crate::solver::Store;
use crate::types::Error;

/// Nobody else can write to it while it is open.
pub(super) struct ProofJournal {
    path: PathBuf,
    file: File,
}

impl ProofJournal {
    /// With the work that it holds. One that is missing or empty is begun.
    pub(super) fn open<'a>(
        path: &Path,
        game: &Game,
        question: Question,
    ) -> Result<(Self, Store<'a>), Error> {
        let refuse =
            |cause: &str| Error::Refused(format!("cannot go on with {}: {cause}", path.display()));
        let file = sole_writer::open(path).map_err(|error| unwritable(path, &error))?;
        let file = file.ok_or_else(|| refuse("another program is working on it"))?;
        let mut journal = Self { file, path: path.into() };
        let header = proof::header(game, question);
        let mut bytes = Vec::new();
        let start = (&journal.file).take(header.len() as u64).read_to_end(&mut bytes);
        start.map_err(|error| refuse(&error.to_string()))?;
        if bytes.is_empty() {
            return journal.append(&header).map(|()| (journal, Store::default()));
        }
        if proof::is_proof_file(&bytes) {
            journal.file.read_to_end(&mut bytes).map_err(|error| refuse(&error.to_string()))?;
        }
        let file = ProofFile::new(&bytes).map_err(|error| refuse(error.cause()))?;
        if !bytes.starts_with(&header) {
            return Err(refuse("it is about another position, rule, mode, length or first move"));
        }
        let (store, torn) = Store::read(&file).map_err(|error| refuse(error.cause()))?;
        journal.cut_to((bytes.len() - torn) as u64).map_err(|error| unwritable(path, &error))?;
        Ok((journal, store))
    }

    pub(super) fn append(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let written = self.file.write_all(bytes).and_then(|()| self.file.sync_data());
        written.map_err(|error| unwritable(&self.path, &error))
    }

    /// Once there is known to be nothing to prove.
    pub(super) fn remove(self) -> Result<(), Error> {
        drop(self.file);
        std::fs::remove_file(&self.path).map_err(|error| unwritable(&self.path, &error))
    }

    fn cut_to(&mut self, length: u64) -> io::Result<()> {
        self.file.set_len(length)?;
        self.file.seek(SeekFrom::End(0)).map(drop)
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Error {
    Error::Unwritable(format!("cannot write {}: {error}", path.display()))
}
