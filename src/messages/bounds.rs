//! The limits that a request names, and their defaults, which are those of the commands.

use std::time::Duration;

use super::action::Length;
use super::requests::Milliseconds;
use crate::engine::Engine;
use crate::search::Limits;
use crate::types::Error;

pub(super) const DEFAULT_LINES: u32 = 3;
pub(super) const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(2);
pub(super) const DEFAULT_SOLVE_TIME: Duration = Duration::from_secs(10);
/// A search of this many nodes takes a few milliseconds.
const BRIEF_NODES: u64 = 5_000;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Bounds {
    time: Option<Duration>,
    nodes: Option<u64>,
    depth: Option<u32>,
    time_left: Option<Duration>,
    increment: Duration,
}

impl Bounds {
    pub(super) fn new(time: Option<Milliseconds>, nodes: Option<u64>) -> Self {
        Self { time: time.map(|time| time.0), nodes, ..Self::default() }
    }

    pub(super) fn with_depth(self, depth: Option<u32>) -> Self {
        Self { depth, ..self }
    }

    pub(super) fn with_clock(
        self,
        left: Option<Milliseconds>,
        increment: Option<Milliseconds>,
    ) -> Result<Self, Error> {
        if increment.is_some() && left.is_none() {
            return Err(Error::Refused("increment_ms needs time_left_ms".to_owned()));
        }
        let increment = increment.map_or(Duration::ZERO, |time| time.0);
        Ok(Self { time_left: left.map(|time| time.0), increment, ..self })
    }

    fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub(super) fn length(self) -> Length {
        match self.nodes {
            Some(..=BRIEF_NODES) => Length::Brief,
            _ if self.is_empty() => Length::UntilStopped,
            _ => Length::Limited,
        }
    }

    pub(super) fn or_time(self, time: Duration) -> Self {
        if self.is_empty() { Self { time: Some(time), ..self } } else { self }
    }

    pub(super) fn limits(self) -> Limits {
        let limits = self.time.into_iter().fold(Limits::new(), Limits::move_time);
        let limits = self.nodes.into_iter().fold(limits, Limits::nodes);
        let limits = self.depth.into_iter().fold(limits, Limits::depth);
        self.time_left.into_iter().fold(limits, |limits, left| limits.clock(left, self.increment))
    }

    /// A search of so many nodes or iterations gives one answer, whatever was asked before it.
    pub(super) fn prepare(self, engine: &mut Engine) {
        if self.nodes.is_some() || self.depth.is_some() {
            engine.clear();
        }
    }
}
