//! Lines of input, with a limit on their length.

use std::io::{self, BufRead, Read};

use crate::formats::file;

const LONGEST_LINE: usize = 4096;

#[derive(Debug, thiserror::Error)]
#[error("the line is longer than the limit of {LONGEST_LINE} bytes")]
pub(super) struct TooLong;

/// The next line, trimmed, or `None` at the end of input. One that is too long is skipped whole.
pub(super) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, TooLong>>> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(TooLong)));
    }
    Ok(Some(Ok(file::decode(&bytes).trim().to_owned())))
}
