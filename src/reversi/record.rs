//! A game of Reversi as a file.

use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};

use super::{Game, Placement, parse_size};
use crate::files;
use crate::game::Notation;
use crate::types::{Error, Point};

/// Reversi players count rows from the top.
pub(crate) const NOTATION: Notation = Notation::TopDown;
const SIGNATURE: &str = "reversi";
const VERSION: &str = "1";
const LIMIT_MB: u64 = 1;

/// A line that names the format, the board and the placement, and a line of moves.
///
/// Passes are left out, as is the custom: a reader can tell where they fall.
pub(crate) fn write(game: &Game) -> String {
    let size = game.position().size();
    let placement =
        if game.position().placement() == Placement::Free { "free" } else { "standard" };
    let points: Vec<Point> = game.moves().iter().flatten().copied().collect();
    format!("{SIGNATURE} {VERSION} {size} {placement}\n{}\n", NOTATION.line(&points, size))
}

/// Reads a saved game, or bare moves, which are played on a board like that of `current`.
pub(crate) fn read(path: &Path, current: &Game) -> anyhow::Result<Game> {
    let read = || parse(&files::read_text(path, LIMIT_MB)?.to_lowercase(), current);
    read().with_context(|| format!("cannot read {}", path.display()))
}

pub(crate) fn parse(text: &str, current: &Game) -> anyhow::Result<Game> {
    let mut game = current.restarted();
    for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\r', '\n']).map(str::trim)) {
        let read = match line.strip_prefix(SIGNATURE) {
            _ if line.starts_with('#') => Ok(()),
            Some(_) if !game.moves().is_empty() => Err(anyhow!("a file can hold only one game")),
            Some(header) => parse_header(header).map(|empty| game = empty),
            None => play_line(&mut game, line),
        };
        read.with_context(|| format!("line {number}"))?;
    }
    ensure!(!text.trim().is_empty(), "it is empty");
    Ok(game)
}

fn parse_header(header: &str) -> anyhow::Result<Game> {
    let (size, placement) = match header.split_whitespace().collect::<Vec<_>>()[..] {
        [VERSION, size, "standard"] => (size, Placement::Standard),
        [VERSION, size, "free"] => (size, Placement::Free),
        [version, ..] if version != VERSION && version.parse::<u32>().is_ok() => {
            bail!("it has format {}, and this release reads {VERSION}", Error::excerpt(version))
        }
        _ => bail!("expected a line such as '{SIGNATURE} {VERSION} 8x8 standard'"),
    };
    Ok(Game::new(parse_size(size).map_err(|cause| anyhow!(cause))?, placement))
}

fn play_line(game: &mut Game, line: &str) -> anyhow::Result<()> {
    let size = game.position().size();
    for point in NOTATION.parse_points(&line.replace("pass", " "), size)? {
        if game.position().check(None).is_ok() {
            game.play(None)?;
        }
        game.play(Some(point)).with_context(|| NOTATION.name(point, size))?;
    }
    Ok(())
}
