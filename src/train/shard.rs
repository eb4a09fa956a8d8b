//! A file of self-play games: a header, then one record after another. `docs/training.md` gives
//! the layout.

use std::fmt;
use std::fs::{File, TryLockError};
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;

use super::TrainError;
use crate::files::read_limited;
use crate::types::{Bitboard, Point, Rule, Score, Size};

const MAGIC: &[u8; 7] = b"FFGAMES";
const VERSION: u16 = 1;
const LIMIT_MB: u64 = 2048;
/// The largest score that fits a record. It stands for a win.
const TOP_SCORE: i32 = 2047;

/// What all the games of a shard have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub(crate) rule: Rule,
    pub(crate) size: Size,
    pub(crate) seed: u64,
    /// The length of each move's search.
    pub(crate) nodes: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Record {
    /// Its place in the shard's seeded series.
    pub(super) number: u32,
    pub(super) opening: Vec<Point>,
    pub(super) turns: Vec<Turn>,
}

/// What the search found in one position, and what was then played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    pub(super) score: Score,
    pub(super) best: Point,
    pub(super) played: Point,
}

pub(crate) struct Shard {
    pub(crate) header: Header,
    pub(super) records: Vec<Record>,
    /// Where the last whole record ends. A killed writer can leave part of another behind it.
    length: usize,
}

impl Shard {
    pub(crate) fn read(path: &Path) -> Result<Self, TrainError> {
        let bytes = File::open(path).and_then(|file| read_limited(file, LIMIT_MB));
        let bytes = bytes.map_err(|cause| TrainError::file(path, cause))?;
        Self::parse(&bytes).map_err(|cause| TrainError::file(path, cause))
    }

    fn parse(bytes: &[u8]) -> Result<Self, String> {
        let mut rest =
            Reader(bytes.strip_prefix(MAGIC).ok_or("it is not a Fivefold self-play file")?);
        match rest.take().map(u16::from_le_bytes) {
            Some(VERSION) | None => {}
            Some(other) => {
                return Err(format!("it has format version {other}; this release reads {VERSION}"));
            }
        }
        let header = rest.header().ok_or("its header is damaged")?;
        let mut shard = Self { header, records: Vec::new(), length: bytes.len() - rest.0.len() };
        while let Some(record) = rest.record() {
            if !record.fits(header.size) {
                return Err(format!("the game at byte {} is damaged", shard.length));
            }
            shard.records.push(record);
            shard.length = bytes.len() - rest.0.len();
        }
        Ok(shard)
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (taken, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*taken)
    }

    fn header(&mut self) -> Option<Header> {
        let [rule, width, height] = self.take()?;
        Some(Header {
            rule: Rule::from_code(rule)?,
            size: Size::new(width.into(), height.into()).ok()?,
            seed: u64::from_le_bytes(self.take()?),
            nodes: u32::from_le_bytes(self.take()?),
        })
    }

    fn record(&mut self) -> Option<Record> {
        let number = u32::from_le_bytes(self.take()?);
        let [stones, turns] = self.take()?;
        let point = |bytes| Point::from_index(u16::from_le_bytes(bytes).into());
        let opening = (0..stones).map(|_| self.take().map(point)).collect::<Option<_>>()?;
        let turns = (0..turns).map(|_| self.take().map(Turn::unpack)).collect::<Option<_>>()?;
        Some(Record { number, opening, turns })
    }
}

impl Header {
    fn to_bytes(self) -> Vec<u8> {
        let board = [self.rule.code(), self.size.width() as u8, self.size.height() as u8];
        let (seed, nodes) = (self.seed.to_le_bytes(), self.nodes.to_le_bytes());
        [&MAGIC[..], &VERSION.to_le_bytes(), &board, &seed, &nodes].concat()
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rule, size, seed, nodes } = self;
        write!(f, "--rule {rule} --size {size} --seed {seed} --nodes {nodes}")
    }
}

impl Record {
    /// The opening, then the moves played.
    pub(super) fn moves(&self) -> impl Iterator<Item = Point> {
        self.opening.iter().copied().chain(self.turns.iter().map(|turn| turn.played))
    }

    fn fits(&self, size: Size) -> bool {
        let mut taken = Bitboard::EMPTY;
        !self.opening.is_empty()
            && self.moves().all(|point| {
                let free = size.contains(point) && !taken.contains(point);
                taken.insert(point);
                free
            })
    }

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.number.to_le_bytes().to_vec();
        bytes.extend([self.opening.len() as u8, self.turns.len() as u8]);
        bytes.extend(self.opening.iter().flat_map(|point| (point.index() as u16).to_le_bytes()));
        bytes.extend(self.turns.iter().flat_map(|turn| turn.pack()));
        bytes
    }
}

impl Turn {
    fn pack(self) -> [u8; 4] {
        let largest = if self.score.is_decided() { TOP_SCORE } else { TOP_SCORE - 1 };
        let score = (self.score - Score::DRAW).clamp(-largest, largest);
        (score << 20 | (self.best.index() << 10 | self.played.index()) as i32).to_le_bytes()
    }

    fn unpack(bytes: [u8; 4]) -> Self {
        let bits = i32::from_le_bytes(bytes);
        let score = match bits >> 20 {
            TOP_SCORE => Score::win_in(1),
            score if score <= -TOP_SCORE => Score::loss_in(2),
            score => Score::estimate(score),
        };
        let point = |shift: u32| Point::from_index((bits as u32 >> shift) as usize);
        Self { score, best: point(10), played: point(0) }
    }
}

/// Appends games to a shard, each in a single write.
pub(crate) struct ShardWriter {
    file: File,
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
        let bytes = read_limited(&file, LIMIT_MB)?;
        if bytes.is_empty() {
            file.write_all(&header.to_bytes())?;
            return Ok(Self { file, finished: Vec::new() });
        }
        let shard = Shard::parse(&bytes)?;
        if shard.header != header {
            return Err(format!("it was begun with other settings: {}", shard.header).into());
        }
        file.set_len(shard.length as u64)?;
        file.seek(SeekFrom::End(0))?;
        let mut finished: Vec<u32> = shard.records.iter().map(|record| record.number).collect();
        finished.sort_unstable();
        Ok(Self { file, finished })
    }

    pub(crate) fn games_at_start(&self) -> usize {
        self.finished.len()
    }

    pub(super) fn append(&mut self, record: &Record) -> Result<(), TrainError> {
        Ok(self.file.write_all(&record.to_bytes())?)
    }
}
