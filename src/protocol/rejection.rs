use std::fmt;

use crate::types::Error;

/// Why a command was not obeyed. It is written as the line that says so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Rejection {
    Error(String),
    Unknown(String),
    /// For a command that expects no reply, where an `ERROR` would answer the next one.
    Ignored(String),
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Error(cause) => write!(f, "ERROR {cause}"),
            Self::Unknown(cause) => write!(f, "UNKNOWN {cause}"),
            Self::Ignored(cause) => write!(f, "MESSAGE ignored {cause}"),
        }
    }
}

impl From<Error> for Rejection {
    fn from(error: Error) -> Self {
        Self::Error(error.to_string())
    }
}
