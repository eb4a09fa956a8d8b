//! The ways to make a value from a user's text or numbers, each with its refusal.

use std::str::FromStr;

use super::{Error, Point, Rule, Size};

impl Size {
    /// Each side has from 5 to 32 points.
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        Self::at_least(Self::MIN, width, height)
            .ok_or_else(|| Error::BadSize(format!("{width}x{height}")))
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_at_least(Self::MIN, text).ok_or_else(|| Error::BadSize(Error::excerpt(text)))
    }
}

impl FromStr for Point {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let parse = || {
            let (x, y) = text.split_once(',')?;
            Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?)
        };
        parse().ok_or_else(|| Error::NotAPoint(Error::excerpt(text)))
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named = |rule: &Self| rule.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| Error::UnknownRule(Error::excerpt(text)))
    }
}
