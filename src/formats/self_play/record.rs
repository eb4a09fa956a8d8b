//! One self-play game, and its bytes in each version of the file. `docs/training.md` gives the
//! layout.

use crate::types::{Bitboard, Checksum, Point, Score, Size};

/// A step reaches this far in each direction, so that it fits a byte with a few values to spare.
const REACH: isize = 7;
const SPAN: isize = 2 * REACH + 1;
/// In place of a step: the point itself follows.
const FAR: u8 = 255;
/// Before a move that was not the best.
const DETOUR: u8 = 254;
/// A score is stored as the root of this multiple, which keeps it finest where the game is level.
const SCORE_SCALE: i32 = 8;
/// In place of a score's root: the score itself follows.
const EXACT: i8 = i8::MIN;
/// The largest score that fits a turn of version 1. It stands for a win.
const TOP_SCORE_V1: i32 = 2047;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    /// Its place in the shard's seeded series.
    pub(crate) number: u32,
    /// The weights that played it, which files before version 3 do not tell.
    pub(crate) weights: Option<Checksum>,
    pub(crate) opening: Vec<Point>,
    pub(crate) turns: Vec<Turn>,
}

/// What the search found in one position, and what was then played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) score: Score,
    pub(crate) best: Point,
    pub(crate) played: Point,
}

impl Record {
    /// The opening, then the moves played.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Point> {
        self.opening.iter().copied().chain(self.turns.iter().map(|turn| turn.played))
    }

    pub(crate) fn fits(&self, size: Size) -> bool {
        let mut taken = Bitboard::EMPTY;
        !self.opening.is_empty()
            && self.turns.iter().all(|turn| size.contains(turn.best))
            && self.moves().all(|point| {
                let free = size.contains(point) && !taken.contains(point);
                taken.insert(point);
                free
            })
    }

    /// Takes a record off the front of `bytes`, unless they end first.
    pub(crate) fn read(bytes: &mut &[u8], version: u16) -> Option<Self> {
        let number = u32::from_le_bytes(take(bytes)?);
        let weights = if version < 3 { None } else { Checksum::from_bytes(take(bytes)?) };
        let [stones, turns] = take(bytes)?;
        let mut record = Self { number, weights, opening: Vec::new(), turns: Vec::new() };
        let mut last = Point::at(0, 0);
        for _ in 0..stones {
            last = if version == 1 { read_point(bytes) } else { read_step(bytes, last) }?;
            record.opening.push(last);
        }
        for _ in 0..turns {
            let turn = if version == 1 { Turn::read_v1(bytes) } else { Turn::read(bytes, last) }?;
            last = turn.played;
            record.turns.push(turn);
        }
        Some(record)
    }

    /// In the latest version.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.number.to_le_bytes().to_vec();
        bytes.extend(self.weights.map_or([0; 4], Checksum::to_bytes));
        bytes.extend([self.opening.len() as u8, self.turns.len() as u8]);
        let mut last = Point::at(0, 0);
        for &stone in &self.opening {
            write_step(&mut bytes, last, stone);
            last = stone;
        }
        for turn in &self.turns {
            turn.write(&mut bytes, last);
            last = turn.played;
        }
        bytes
    }
}

impl Turn {
    /// Whether another move was played in place of the best.
    pub(crate) fn is_detour(self) -> bool {
        self.played != self.best
    }

    /// With the nearest score that fits a byte.
    pub(crate) fn rounded(self) -> Self {
        Self { score: from_root(root_of(self.score)), ..self }
    }

    fn read(bytes: &mut &[u8], last: Point) -> Option<Self> {
        let after_mark = bytes.strip_prefix(&[DETOUR]);
        *bytes = after_mark.unwrap_or(bytes);
        let played = read_step(bytes, last)?;
        let best = if after_mark.is_some() { read_step(bytes, last)? } else { played };
        let score = match i8::from_le_bytes(take(bytes)?) {
            EXACT => Score::estimate(i16::from_le_bytes(take(bytes)?).into()),
            root => from_root(root),
        };
        Some(Self { score, best, played })
    }

    fn write(self, bytes: &mut Vec<u8>, last: Point) {
        if self.is_detour() {
            bytes.push(DETOUR);
            write_step(bytes, last, self.played);
            write_step(bytes, last, self.best);
        } else {
            write_step(bytes, last, self.played);
        }
        if self.score.is_decided() || self == self.rounded() {
            bytes.extend(root_of(self.score).to_le_bytes());
        } else {
            bytes.extend(EXACT.to_le_bytes());
            bytes.extend(((self.score - Score::DRAW) as i16).to_le_bytes());
        }
    }

    fn read_v1(bytes: &mut &[u8]) -> Option<Self> {
        let bits = i32::from_le_bytes(take(bytes)?);
        let score = match bits >> 20 {
            TOP_SCORE_V1 => Score::win_in(1),
            score if score <= -TOP_SCORE_V1 => Score::loss_in(2),
            score => Score::estimate(score),
        };
        let point = |shift: u32| Point::from_index((bits as u32 >> shift) as usize);
        Some(Self { score, best: point(10), played: point(0) })
    }
}

fn root_of(score: Score) -> i8 {
    let points = score - Score::DRAW;
    let largest = if score.is_decided() { i8::MAX } else { i8::MAX - 1 };
    let root = f64::from(SCORE_SCALE * points.abs()).sqrt().round() as i8;
    points.signum() as i8 * root.min(largest)
}

fn from_root(root: i8) -> Score {
    match root {
        i8::MAX => Score::win_in(1),
        _ if root == -i8::MAX => Score::loss_in(2),
        _ => Score::estimate(i32::from(root) * i32::from(root).abs() / SCORE_SCALE),
    }
}

/// Takes the first `N` bytes off the front, if there are so many.
pub(super) fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (taken, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*taken)
}

fn read_point(bytes: &mut &[u8]) -> Option<Point> {
    Some(Point::from_index(u16::from_le_bytes(take(bytes)?).into()))
}

fn read_step(bytes: &mut &[u8], from: Point) -> Option<Point> {
    let [step] = take(bytes)?;
    if step == FAR {
        return read_point(bytes);
    }
    let dx = isize::from(step) % SPAN - REACH;
    let dy = isize::from(step) / SPAN - REACH;
    Some(Point::from_index(from.index().wrapping_add_signed(dy * Size::MAX as isize + dx)))
}

fn write_step(bytes: &mut Vec<u8>, from: Point, to: Point) {
    let dx = to.x() as isize - from.x() as isize;
    let dy = to.y() as isize - from.y() as isize;
    if dx.abs().max(dy.abs()) <= REACH {
        bytes.push(((dy + REACH) * SPAN + dx + REACH) as u8);
    } else {
        bytes.push(FAR);
        bytes.extend((to.index() as u16).to_le_bytes());
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::types::Random;

    #[test]
    fn any_game_comes_back_whole_and_rounding_keeps_nearly_its_scores() {
        let mut random = Random::seed_from_u64(1);
        for number in 0..400 {
            let side = random.random_range(5..=Size::MAX);
            let point =
                |r: &mut Random| Point::at(r.random_range(0..side), r.random_range(0..side));
            let turn = |r: &mut Random| {
                let estimate =
                    Score::estimate(r.random_range(-6000..=6000) / r.random_range(1..40));
                let score = [Score::win_in(1), Score::loss_in(2), estimate][r.random_range(0..3)];
                let best = point(r);
                Turn { score, best, played: if r.random() { best } else { point(r) } }
            };
            let opening = (0..3).map(|_| point(&mut random)).collect();
            let turns = (0..20).map(|_| turn(&mut random)).collect();
            let record =
                Record { number, weights: Checksum::from_bytes(random.random()), opening, turns };

            let bytes = record.to_bytes();
            assert_eq!(Record::read(&mut &bytes[..], 3).as_ref(), Some(&record));
            assert!((0..bytes.len()).all(|end| Record::read(&mut &bytes[..end], 3).is_none()));
            for turn in &record.turns {
                let rounded = turn.rounded();
                assert_eq!(rounded.rounded(), rounded);
                assert_eq!(rounded.score.is_decided(), turn.score.is_decided());
                let error = rounded.score.win_probability() - turn.score.win_probability();
                assert!(error.abs() < 0.007);
            }
        }
    }
}
