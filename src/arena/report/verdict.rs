//! The outcome of an SPRT, for a reader who does not know the test.

use serde::Serialize;

use super::summary;
use crate::arena::Standings;
use crate::arena::standings::SprtStatus;
use crate::arena::stats::Decision;
use crate::report::words::counted;

#[derive(Serialize)]
pub(super) struct PlainVerdict {
    headline: String,
    /// Why the test stopped, or has not.
    cause: String,
    /// The line that the terminal shows.
    figures: String,
}

impl PlainVerdict {
    /// `None` for a run without a test.
    pub(super) fn of(standings: &Standings) -> Option<Self> {
        let sprt = standings.sprt.as_ref()?;
        let [first, second] = &standings.pairings.first()?.engines;
        Some(Self {
            headline: headline(sprt, first, second),
            cause: cause(sprt),
            figures: summary::sprt_line(sprt),
        })
    }
}

/// Accepting one bound says only that the lead lies beyond the other.
fn headline(sprt: &SprtStatus, first: &str, second: &str) -> String {
    let SprtStatus { elo0, elo1, .. } = *sprt;
    match sprt.verdict {
        Decision::H1 if elo0 > 0.0 => format!("{first} leads {second} by more than {elo0} Elo"),
        Decision::H1 if elo0 < 0.0 => format!("{first} is not {} Elo weaker than {second}", -elo0),
        Decision::H1 => format!("{first} is stronger than {second}"),
        Decision::H0 if elo1 > 0.0 => format!("{first} is not {elo1} Elo stronger than {second}"),
        Decision::H0 if elo1 < 0.0 => format!("{first} trails {second} by more than {} Elo", -elo1),
        Decision::H0 => format!("{first} is weaker than {second}"),
        Decision::Undecided => format!("No verdict yet on {first} against {second}"),
    }
}

fn cause(sprt: &SprtStatus) -> String {
    let pairs = counted(sprt.pairs as usize, "pair of games", "pairs of games");
    match sprt.verdict {
        Decision::Undecided => {
            format!("After {pairs} the evidence has reached neither line. It needs more games.")
        }
        _ if sprt.stopped_early() => format!(
            "The test stopped early, after {pairs}, before its curve reached a line: the games \
             were so one-sided that more of them would not change the verdict."
        ),
        _ => format!("The test stopped after {pairs}, when the evidence reached its line."),
    }
}
