//! `PZ`, the property of a root that poses a problem.
//!
//! Version 1 is as in `1:theme=win mode=any length=4 level=3 unique=yes`. Any part may lack.

use std::fmt::Display;

pub(crate) const PROBLEM: &str = "PZ";
pub(crate) const PROBLEM_VERSION: &str = "1";

/// Its value for a problem without an answer.
pub(crate) fn problem_facts(theme: impl Display, mode: &str) -> String {
    format!("{PROBLEM_VERSION}:theme={theme} mode={mode}")
}
