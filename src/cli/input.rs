//! What the tools read: game files, and lines with a limit on their length.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use crate::{Format, GameFile, files};

const LONGEST_LINE: usize = 4096;

#[derive(Debug, thiserror::Error)]
#[error("the line is longer than the limit of {LONGEST_LINE} bytes")]
pub(super) struct TooLong;

/// The next line, trimmed, or `None` at the end of input. One that is too long is skipped whole.
pub(super) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, TooLong>>> {
    let text = |bytes: Vec<u8>| match bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
        true => Err(TooLong),
        false => Ok(files::decode(&bytes).trim().to_owned()),
    };
    Ok(files::read_line(input, LONGEST_LINE)?.map(text))
}

pub(super) fn has_game_extension(path: &Path) -> bool {
    Format::from_extension(&files::extension(path)).is_some()
}

pub(super) fn open_game_file(path: &Path) -> anyhow::Result<GameFile> {
    Ok(GameFile::new(&read_game_bytes(File::open(path)?)?, &files::extension(path))?)
}

/// All of a game file, unless it is too large to be one.
pub(super) fn read_game_bytes(source: impl Read) -> io::Result<Vec<u8>> {
    files::read_limited(source, GameFile::size_limit_mb())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_file_is_refused() {
        let error = read_game_bytes(io::repeat(b' ')).unwrap_err();
        assert_eq!(error.to_string(), "it is larger than the limit of 64 MB");
    }
}
