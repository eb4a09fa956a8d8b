//! Adding games to a self-play file.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;

use super::shard_reader::LIMIT_MB;
use super::{Header, Shard, TrainError};
use crate::files;
use crate::formats::self_play::Record;
use crate::lock::{Lock, sole_writer};
use crate::types::Checksum;

const IN_USE: &str = "another run is writing to it";

/// Appends games to a shard, each in a single write.
pub(crate) struct ShardWriter {
    file: File,
    numbers: BTreeSet<u32>,
    /// Whether the file was of a version that does not record the weights.
    pub(crate) was_migrated: bool,
}

impl ShardWriter {
    /// Starts a shard, or carries on with one that has the same header. With `weights`, it refuses
    /// games that others are known to have played.
    pub(crate) fn open(
        path: &Path,
        header: Header,
        weights: Option<Checksum>,
    ) -> Result<Self, TrainError> {
        Self::try_open(path, header, weights).map_err(|cause| TrainError::file(path, cause))
    }

    fn try_open(
        path: &Path,
        header: Header,
        weights: Option<Checksum>,
    ) -> Result<Self, Box<dyn Error>> {
        let (file, shard) = lock_and_read(path)?;
        let mut writer = Self { file, numbers: BTreeSet::new(), was_migrated: false };
        let Some(shard) = shard else {
            writer.file.write_all(&header.to_bytes())?;
            return Ok(writer);
        };
        shard.check(header, weights)?;
        if !shard.is_latest_version() {
            drop(writer);
            migrate(path)?;
            return Ok(Self { was_migrated: true, ..Self::try_open(path, header, weights)? });
        }
        writer.file.set_len(shard.length as u64)?;
        writer.file.seek(SeekFrom::End(0))?;
        writer.numbers.extend(shard.records.iter().map(|record| record.number));
        Ok(writer)
    }

    /// Copies the games that it lacks, of those below a number, from a part of the same run.
    pub(crate) fn join(&mut self, part: &Shard, games: u32) -> Result<(), TrainError> {
        let mut wanted = part.records.iter().filter(|record| record.number < games);
        wanted.try_for_each(|record| self.append(record))
    }

    pub(crate) fn games(&self) -> usize {
        self.numbers.len()
    }

    pub(crate) fn has(&self, number: u32) -> bool {
        self.numbers.contains(&number)
    }

    pub(super) fn append(&mut self, record: &Record) -> Result<(), TrainError> {
        if self.numbers.insert(record.number) {
            self.file.write_all(&record.to_bytes())?;
        }
        Ok(())
    }
}

/// The shard is `None` if the file is new.
fn lock_and_read(path: &Path) -> Result<(File, Option<Shard>), Box<dyn Error>> {
    let file = sole_writer::open(path)?.ok_or(IN_USE)?;
    let bytes = files::read_file(&file, LIMIT_MB)?;
    Ok((file, (!bytes.is_empty()).then(|| Shard::parse(&bytes)).transpose()?))
}

/// Writes a file again in the latest version. Windows cannot replace a file that is open, so a
/// lock beside it keeps two runs from doing this at once.
fn migrate(path: &Path) -> Result<(), Box<dyn Error>> {
    let guard_path = path.with_added_extension("migrating");
    let guard = Lock::try_alone(&guard_path)?.ok_or(IN_USE)?;
    let migrated = lock_and_read(path).and_then(|(file, shard)| {
        drop(file);
        match shard.filter(|shard| !shard.is_latest_version()) {
            Some(shard) => Ok(files::write_atomically(path, shard.to_bytes())?),
            None => Ok(()),
        }
    });
    drop(guard);
    fs::remove_file(guard_path).ok();
    migrated
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::types::Random;

    #[test]
    fn a_file_keeps_each_game_once_through_migration_joins_and_torn_writes() {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/training");
        for seed in 0..12 {
            let mut random = Random::seed_from_u64(seed);
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("games");
            fs::copy(fixtures.join(format!("version-{}.games", 1 + seed % 3)), &path).unwrap();
            let mut part = Shard::read(&path).unwrap();
            let originals = part.records.clone();
            let mut model: BTreeMap<_, _> =
                originals.iter().map(|it| (it.number, it.clone())).collect();
            for _ in 0..15 {
                let mut writer = ShardWriter::open(&path, part.header, None).unwrap();
                assert!(ShardWriter::open(&path, part.header, None).is_err());
                let mut new_game = || {
                    let game = originals.choose(&mut random).unwrap().clone();
                    Record { number: random.random_range(0..60), ..game }
                };
                part.records = vec![new_game(), new_game(), new_game()];
                let torn = new_game().to_bytes();
                let games = random.random_range(0..80);
                writer.join(&part, games).unwrap();
                for game in part.records.iter().filter(|game| game.number < games) {
                    model.entry(game.number).or_insert(game.clone());
                }
                assert_eq!(writer.games(), model.len());
                writer.file.write_all(&torn[..random.random_range(0..torn.len())]).unwrap();
                drop(writer);
                assert!(Shard::read(&path).unwrap().in_order().into_iter().eq(model.values()));
            }
        }
    }
}
