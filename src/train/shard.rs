//! A file of self-play games: a header, then one record after another. `docs/training.md` gives
//! the layout.

use std::fmt;
use std::fs::{File, TryLockError};
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;

use super::TrainError;
use super::record::{Record, take};
use crate::files::read_file;
use crate::types::{Rule, Size};

const MAGIC: &[u8; 7] = b"FFGAMES";
const VERSION: u16 = 2;
const LIMIT_MB: u64 = 2048;

/// What all the games of a shard have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub(crate) rule: Rule,
    pub(crate) size: Size,
    pub(crate) seed: u64,
    /// The length of each move's search.
    pub(crate) nodes: u32,
}

pub(crate) struct Shard {
    pub(crate) header: Header,
    version: u16,
    pub(super) records: Vec<Record>,
    /// Where the last whole record ends. A killed writer can leave part of another behind it.
    length: usize,
}

impl Shard {
    pub(crate) fn read(path: &Path) -> Result<Self, TrainError> {
        let bytes = File::open(path).and_then(|file| read_file(&file, LIMIT_MB));
        let bytes = bytes.map_err(|cause| TrainError::file(path, cause))?;
        Self::parse(&bytes).map_err(|cause| TrainError::file(path, cause))
    }

    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, String> {
        let mut rest = bytes.strip_prefix(MAGIC).ok_or("it is not a Fivefold self-play file")?;
        let version = take(&mut rest).map_or(VERSION, u16::from_le_bytes);
        if !(1..=VERSION).contains(&version) {
            return Err(format!(
                "it has format version {version}; this release reads 1 to {VERSION}"
            ));
        }
        let header = Header::read(&mut rest).ok_or("its header is damaged")?;
        let mut shard =
            Self { header, version, records: Vec::new(), length: bytes.len() - rest.len() };
        // A power cut can leave zeros in place of the last writes.
        let zeros = rest.iter().rev().take_while(|&&byte| byte == 0).count();
        while let Some(record) = Record::read(&mut rest, version) {
            let is_whole = record.fits(header.size);
            if rest.len() < zeros && (!rest.is_empty() || !is_whole) {
                break;
            }
            if !is_whole {
                return Err(format!("the game at byte {} is damaged", shard.length));
            }
            shard.records.push(record);
            shard.length = bytes.len() - rest.len();
        }
        Ok(shard)
    }
}

impl Header {
    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let [rule, width, height] = take(bytes)?;
        Some(Self {
            rule: Rule::from_code(rule)?,
            size: Size::new(width.into(), height.into()).ok()?,
            seed: u64::from_le_bytes(take(bytes)?),
            nodes: u32::from_le_bytes(take(bytes)?),
        })
    }

    fn to_bytes(self) -> Vec<u8> {
        let board = [self.rule.code(), self.size.width() as u8, self.size.height() as u8];
        let seed = self.seed.to_le_bytes();
        let nodes = self.nodes.to_le_bytes();
        [&MAGIC[..], &VERSION.to_le_bytes(), &board, &seed, &nodes].concat()
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rule, size, seed, nodes } = self;
        write!(f, "--rule {rule} --size {size} --seed {seed} --nodes {nodes}")
    }
}

/// Appends games to a shard, each in a single write.
pub(crate) struct ShardWriter {
    file: File,
    /// A file is continued in the version that it was begun in.
    version: u16,
    /// The numbers of the games that the file held when it was opened, in order.
    pub(super) finished: Vec<u32>,
}

impl ShardWriter {
    /// Starts a shard, or carries on with one that has the same header.
    pub(crate) fn open(path: &Path, header: Header) -> Result<Self, TrainError> {
        Self::try_open(path, header).map_err(|cause| TrainError::file(path, cause))
    }

    fn try_open(path: &Path, header: Header) -> Result<Self, Box<dyn std::error::Error>> {
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Err("another run is writing to it".into()),
            locked => locked?,
        }
        let bytes = read_file(&file, LIMIT_MB)?;
        if bytes.is_empty() {
            file.write_all(&header.to_bytes())?;
            return Ok(Self { file, version: VERSION, finished: Vec::new() });
        }
        let shard = Shard::parse(&bytes)?;
        if shard.header != header {
            return Err(format!("it was begun with other settings: {}", shard.header).into());
        }
        file.set_len(shard.length as u64)?;
        file.seek(SeekFrom::End(0))?;
        let mut finished: Vec<u32> = shard.records.iter().map(|record| record.number).collect();
        finished.sort_unstable();
        Ok(Self { file, version: shard.version, finished })
    }

    pub(crate) fn games_at_start(&self) -> usize {
        self.finished.len()
    }

    pub(super) fn append(&mut self, record: &Record) -> Result<(), TrainError> {
        Ok(self.file.write_all(&record.to_bytes(self.version))?)
    }
}
