//! What the checks found. These fields are those of `--json`.

use std::fmt;

use serde::Serialize;

use super::advice;
use super::examiner::{Outcome, Problem};

/// A long request is shown by its ends.
const SHOWN_LINES: usize = 10;

#[derive(Serialize)]
pub(crate) struct Findings {
    version: u32,
    name: String,
    /// Whether nothing that is required has failed.
    pub(crate) passed: bool,
    checks: Vec<Finding>,
}

#[derive(Serialize)]
pub(crate) struct Finding {
    pub(super) name: &'static str,
    required: bool,
    pub(super) status: Status,
    /// What went wrong, what was seen, or why it was skipped.
    detail: String,
    sent: Vec<String>,
    received: Vec<String>,
    stderr: Vec<String>,
    advice: String,
    /// It was skipped because another has failed, which is all that a reader needs to hear of.
    #[serde(skip)]
    pub(crate) is_blocked: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Status {
    Passed,
    Failed,
    Skipped,
}

impl Findings {
    pub(super) fn new(name: String, checks: Vec<Finding>) -> Self {
        let passed = !checks.iter().any(|check| check.required && check.status == Status::Failed);
        Self { version: 1, name, passed, checks }
    }

    fn skipped(&self) -> usize {
        self.checks.iter().filter(|check| check.is_blocked).count()
    }

    fn failures(&self, required: bool) -> String {
        let failed = self.checks.iter().filter(|check| check.status == Status::Failed);
        let names = failed.filter(|check| check.required == required).map(|check| check.name);
        names.collect::<Vec<_>>().join(", ")
    }
}

impl Finding {
    pub(super) fn new(name: &'static str, required: bool, outcome: Outcome) -> Self {
        let is_blocked = matches!(outcome, Outcome::Needs(_));
        let (status, problem) = match outcome {
            Outcome::Needs(name) => {
                (Status::Skipped, Problem::new(format!("{name} must pass first"), ""))
            }
            Outcome::Passed(detail) => (Status::Passed, Problem::new(detail, "")),
            Outcome::Skipped(detail) => (Status::Skipped, Problem::new(detail, "")),
            Outcome::Failed(problem) => (Status::Failed, problem),
            Outcome::OutOfTime => {
                (Status::Failed, Problem::new("no time was left to try it", advice::OUT_OF_TIME))
            }
        };
        let Problem { what: detail, advice, sent, received, stderr } = *problem;
        Self { name, required, status, detail, sent, received, stderr, advice, is_blocked }
    }
}

/// The verdict, to follow the findings.
impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.passed {
            true => write!(f, "{} does all that the protocol requires.", self.name)?,
            false => write!(f, "{} fails what is required: {}.", self.name, self.failures(true))?,
        }
        if self.skipped() > 0 {
            write!(f, "\nChecks that must wait until then: {}.", self.skipped())?;
        }
        match self.failures(false) {
            names if names.is_empty() => Ok(()),
            names => write!(f, "\nOptional, and worth mending: {names}."),
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let status = match self.status {
            Status::Passed => "passed",
            Status::Failed if self.required => "FAILED",
            Status::Failed => "warning",
            Status::Skipped => "skipped",
        };
        let kind = if self.required { "" } else { " (optional)" };
        let colon = if self.detail.is_empty() { "" } else { ": " };
        write!(f, "{status:8} {}{kind}{colon}{}", self.name, self.detail)?;
        if self.status != Status::Failed {
            return Ok(());
        }
        let nothing = ["(nothing)".to_owned()];
        let is_mute = self.received.is_empty() && !self.sent.is_empty();
        block(f, "sent", &ends(&self.sent))?;
        block(f, "received", if is_mute { &nothing } else { &self.received })?;
        block(f, "stderr", &self.stderr)?;
        block(f, "to mend", &wrapped(&self.advice))
    }
}

fn block(f: &mut fmt::Formatter<'_>, heading: &str, lines: &[String]) -> fmt::Result {
    let headings = [heading].into_iter().chain(std::iter::repeat(""));
    headings.zip(lines).try_for_each(|(heading, line)| {
        write!(f, "\n{:9}{heading:10}{}", "", line.replace('\r', "\\r"))
    })
}

fn ends(lines: &[String]) -> Vec<String> {
    match lines.len().checked_sub(SHOWN_LINES) {
        None | Some(0) => lines.to_vec(),
        Some(_) => {
            let gap = format!("({} more lines)", lines.len() - 5);
            [&lines[..4], &[gap], &lines[lines.len() - 1..]].concat()
        }
    }
}

fn wrapped(text: &str) -> Vec<String> {
    const WIDTH: usize = 60;
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| line.len() + word.len() < WIDTH) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
