//! The keys of `INFO`, and their values.

use std::num::NonZero;
use std::time::Duration;

use super::rejection::Rejection;
use super::words::split_word;
use crate::engine::Level;
use crate::types::{Error, Rule};

/// One setting. A limit of `None` is no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Info {
    TurnTime(Duration),
    MatchTime(Option<Duration>),
    TimeLeft(Option<Duration>),
    Increment(Duration),
    MaxMemory(Option<usize>),
    HashBytes(Option<usize>),
    MaxNodes(Option<u64>),
    MaxDepth(Option<u32>),
    MaxMoves(Option<usize>),
    Threads(usize),
    Rule {
        rule: Rule,
        continuous: bool,
    },
    Level(Level),
    Seed(u64),
    Pondering(bool),
    Detail(u8),
    UseBook(bool),
    ReadOnlyBook(bool),
    /// A key that managers send and that has no bearing on this engine.
    Irrelevant,
}

/// What managers send as `time_left` when there is no game clock.
const FOREVER: Duration = Duration::from_millis(i32::MAX as u64);

impl Info {
    /// Reads what follows the word `INFO`.
    pub(super) fn parse(text: &str) -> Result<Self, Rejection> {
        const TIME: &str = "milliseconds, as in 1000";
        const LIMIT: &str = "a whole number, or 0 for no limit";
        const RULE: &str = "0 for freestyle, 1 for standard, 4 for Renju, or 8 or 9 for Caro";

        let (key, value) = split_word(text);
        let number = value.parse::<i128>().ok();
        let time = number.map(|ms| Duration::from_millis(saturate(ms, u64::MAX)).min(FOREVER));
        let span = time.filter(|_| number >= Some(0));
        let limit = number.map(|count| Some(count).filter(|&count| count > 0));
        let bytes = |unit| limit.map(|l| l.map(|n| saturate(n.saturating_mul(unit), usize::MAX)));

        let (info, form) = match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => (span.map(Self::TurnTime), TIME),
            "timeout_match" => {
                (span.map(|t| Self::MatchTime(finite(t).filter(|t| !t.is_zero()))), TIME)
            }
            "time_left" => (time.map(finite).map(Self::TimeLeft), TIME),
            "time_increment" => (span.map(Self::Increment), TIME),
            "max_memory" => (bytes(1).map(Self::MaxMemory), "bytes, or 0 for no limit"),
            "hash_size" => (bytes(1024).map(Self::HashBytes), "kibibytes, as in 65536"),
            "max_node" => (limit.map(|l| Self::MaxNodes(l.map(|n| saturate(n, u64::MAX)))), LIMIT),
            "max_depth" => (limit.map(|l| Self::MaxDepth(l.map(|n| saturate(n, u32::MAX)))), LIMIT),
            "max_moves" => {
                (limit.map(|l| Self::MaxMoves(l.map(|n| saturate(n, usize::MAX)))), LIMIT)
            }
            "thread_num" => (value.parse().ok().map(NonZero::get).map(Self::Threads), "1 or more"),
            "rule" => (value.parse().ok().and_then(Self::rule), RULE),
            "level" => (value.parse().ok().map(Self::Level), "a level from 1 to 10"),
            "seed" => (value.parse().ok().map(Self::Seed), "a whole number, as in 42"),
            "pondering" => (number.map(|n| Self::Pondering(n > 0)), "0 or 1"),
            "show_detail" => (value.parse().ok().map(Self::Detail), "0, 1, 2 or 3"),
            "usedatabase" => (number.map(|n| Self::UseBook(n > 0)), "0 or 1"),
            "database_readonly" => (number.map(|n| Self::ReadOnlyBook(n > 0)), "0 or 1"),
            "folder" | "game_type" | "evaluate" | "start_depth" | "thread_split_depth"
            | "caution_factor" | "vcthread" | "nbestsym" => {
                return Ok(Self::Irrelevant);
            }
            _ => (None, "a key that HELP lists, then its value"),
        };
        let line = Error::excerpt(&format!("INFO {text}"));
        info.ok_or_else(|| Rejection::Ignored(format!("'{line}': write {form}")))
    }

    /// The code is a sum of flags, one of which makes any rule continuous.
    fn rule(code: u8) -> Option<Self> {
        const CONTINUOUS: u8 = 2;
        const EXACT_RENJU: u8 = 5;
        let rule = match code & !CONTINUOUS {
            EXACT_RENJU => Rule::Renju,
            code => Rule::from_code(code)?,
        };
        Some(Self::Rule { rule, continuous: code & CONTINUOUS != 0 })
    }
}

fn finite(time: Duration) -> Option<Duration> {
    (time < FOREVER).then_some(time)
}

/// The nearest value from 0 to `max`.
fn saturate<T: TryFrom<i128>>(number: i128, max: T) -> T {
    T::try_from(number.max(0)).unwrap_or(max)
}
