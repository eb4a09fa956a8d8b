//! What the page is told when it loads.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde::Serialize;

use crate::formats::{Encoding, GameFile, ReadOptions};
use crate::types::{ReadError, Rule, Size};

#[derive(Serialize)]
pub(crate) struct Start {
    engine: &'static str,
    book: bool,
    open: Option<StartFile>,
}

/// The file that the command line names, as the fields of a request to read it.
#[derive(Serialize)]
pub(crate) struct StartFile {
    file: String,
    name: String,
    rule: Option<String>,
    size: Option<[usize; 2]>,
    encoding: Option<String>,
}

impl Start {
    pub(crate) fn new(has_book: bool, open: Option<StartFile>) -> Self {
        Self { engine: "native", book: has_book, open }
    }

    pub(super) fn to_json(&self) -> String {
        crate::report::json::to_string(self)
    }
}

impl StartFile {
    /// The most megabytes that fit a request as base64.
    pub(crate) const LIMIT_MB: u64 = 11;

    /// It fails if the file holds no game that can be read.
    pub(crate) fn new(
        bytes: &[u8],
        name: &str,
        rule: Option<Rule>,
        size: Option<Size>,
        encoding: Option<Encoding>,
    ) -> Result<Self, ReadError> {
        let file = GameFile::named(bytes, name, encoding)?;
        file.games(ReadOptions::new().rule(rule).size(size)).next().transpose()?;
        Ok(Self {
            file: BASE64_STANDARD.encode(bytes),
            name: name.to_owned(),
            rule: rule.map(|rule| rule.to_string()),
            size: size.map(|size| [size.width(), size.height()]),
            encoding: encoding.map(|encoding| encoding.to_string()),
        })
    }
}
