//! From bytes to text and back, in the encoding that is named. Nothing is guessed.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use crate::types::{Error, ReadError};

/// How text is stored as bytes. It is parsed from the names that the web uses, such as `gbk`,
/// `big5`, `shift_jis`, `euc-kr`, `windows-1251` and `latin1`. The default is UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// The encoding that a file names in ASCII, which therefore cannot be UTF-16.
    pub(super) fn stated(name: &[u8]) -> Option<Self> {
        let named: Self = str::from_utf8(name).ok()?.parse().ok()?;
        Some(Self(named.0.output_encoding()))
    }

    /// Text with `\n` for each line end, and a warning if bytes had to be replaced. A byte-order
    /// mark counts for more than the encoding.
    pub(crate) fn decode(self, bytes: &[u8]) -> (Cow<'_, str>, Option<ReadError>) {
        let (mut text, used, has_errors) = self.0.decode(bytes);
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        let warning = has_errors.then(|| {
            let cause = format!(
                "some text is not valid {}, and is replaced: name its encoding with --encoding, \
                 such as gbk, big5, shift_jis or windows-1251",
                used.name()
            );
            ReadError::new(0, cause)
        });
        (text, warning)
    }

    pub(super) fn encode(self, text: &str) -> Result<Cow<'_, [u8]>, Error> {
        match self.0.encode(text) {
            (bytes, used, false) if used == self.0 => Ok(bytes),
            _ => Err(Error::Unwritable(format!(
                "'{}' cannot be written in {self}: choose another encoding",
                Error::excerpt(text)
            ))),
        }
    }
}

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let label = name.trim().to_ascii_lowercase();
        // The names that Windows and its programs use, where the web has others.
        let label = match label.as_str() {
            "cp932" | "shiftjis" => "shift_jis",
            "cp936" => "gbk",
            "cp949" => "euc-kr",
            "cp950" => "big5",
            "latin-1" => "latin1",
            label => label,
        };
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Self).ok_or_else(|| {
            Error::Refused(format!(
                "'{}' is not an encoding: try utf-8, gbk, big5, shift_jis, euc-kr, windows-1251 \
                 or latin1",
                Error::excerpt(name)
            ))
        })
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}
