//! Several runners in one folder, perhaps on many machines.
//!
//! They take turns at the folder. Each holds a seat, a locked file, beside which it lists the games
//! that it is playing. When a runner dies the system unlocks its seat, and so frees its games.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::lock::Lock;

pub(super) struct Crew {
    folder: PathBuf,
    seat: u32,
    _seat_lock: Lock,
}

/// While it lives, no other runner reads or writes the folder.
pub(super) struct Turn<'a> {
    /// `None` for a runner that has the folder to itself.
    crew: Option<(&'a Crew, Lock)>,
}

impl Crew {
    /// Takes the first free seat.
    pub(super) fn join(folder: PathBuf) -> io::Result<Self> {
        fs::create_dir_all(&folder)?;
        let _turn = wait_for_turn(&folder)?;
        let mut seat = 1;
        loop {
            if let Some(lock) = Lock::try_alone(&seat_file(&folder, seat))? {
                fs::write(games_file(&folder, seat), "")?;
                return Ok(Self { folder, seat, _seat_lock: lock });
            }
            seat += 1;
        }
    }
}

impl<'a> Turn<'a> {
    pub(super) fn take(crew: Option<&'a Crew>) -> io::Result<Self> {
        let crew = crew.map(|crew| wait_for_turn(&crew.folder).map(|lock| (crew, lock)));
        Ok(Self { crew: crew.transpose()? })
    }

    /// The games that the other living runners have claimed.
    pub(super) fn others_claims(&self) -> io::Result<BTreeSet<u64>> {
        let mut claims = BTreeSet::new();
        let Some((Crew { folder, seat: ours, .. }, _)) = self.crew else { return Ok(claims) };
        let seats = (1..).take_while(|&seat| seat_file(folder, seat).exists());
        for seat in seats.filter(|seat| seat != ours) {
            if Lock::try_alone(&seat_file(folder, seat))?.is_none() {
                let games = fs::read_to_string(games_file(folder, seat))?;
                claims.extend(games.lines().filter_map(|line| line.parse::<u64>().ok()));
            }
        }
        Ok(claims)
    }

    /// Replaces this runner's claims.
    pub(super) fn claim(&self, games: &BTreeSet<u64>) -> io::Result<()> {
        let Some((Crew { folder, seat, .. }, _)) = self.crew else { return Ok(()) };
        let lines: String = games.iter().map(|game| format!("{game}\n")).collect();
        fs::write(games_file(folder, *seat), lines)
    }
}

fn wait_for_turn(folder: &Path) -> io::Result<Lock> {
    Lock::wait(&folder.join("turn"))
}

fn seat_file(folder: &Path, seat: u32) -> PathBuf {
    folder.join(format!("{seat}.seat"))
}

fn games_file(folder: &Path, seat: u32) -> PathBuf {
    folder.join(format!("{seat}.claims"))
}
