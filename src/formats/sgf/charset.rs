//! Finds `CA[]` in the raw bytes. The file cannot be parsed first: a name may come before it, and
//! in GBK or Shift_JIS half a character can be a `\` or a `]`.

use crate::formats::Encoding;
use crate::types::{Error, ReadError};

/// The encoding that the file names first, and a warning if there is reason to doubt it.
pub(in crate::formats) fn stated_encoding(bytes: &[u8]) -> (Option<Encoding>, Option<ReadError>) {
    let encoding = names(bytes).find_map(Encoding::stated);
    let is_other = |name: &&[u8]| Encoding::stated(name) != Some(encoding.unwrap_or_default());
    let other = if bytes.is_ascii() { None } else { names(bytes).find(is_other) };
    let warning = other.map(|name| {
        let name = Error::excerpt(&String::from_utf8_lossy(name));
        let used = encoding.unwrap_or_default();
        let cause =
            format!("it is all read as {used}, despite CA[{name}]: --encoding chooses another");
        ReadError::new(0, cause)
    });
    (encoding, warning)
}

/// The value of each `CA`.
fn names(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    const LONGEST: usize = 40;
    let brackets = (0..bytes.len()).filter(|&index| bytes[index] == b'[');
    brackets.filter_map(|index| {
        let before = bytes[..index].trim_ascii_end();
        let name = before.rsplit(|byte| !byte.is_ascii_alphabetic()).next()?;
        let rest = Some(&bytes[index + 1..]).filter(|_| name.eq_ignore_ascii_case(b"CA"))?;
        let value = &rest[..rest.iter().take(LONGEST).position(|&byte| byte == b']')?];
        // With an escaped bracket, it is only mentioned in a comment.
        (!value.is_empty() && !value.ends_with(b"\\")).then_some(value)
    })
}
