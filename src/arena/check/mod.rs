//! Tries one engine as real managers would, and says how to mend what fails.

mod advice;
mod examiner;
mod findings;
mod habits;
mod moves;
mod positions;

use std::time::Instant;

use examiner::{Examiner, Outcome};
use findings::{Finding, Findings, Status};

use super::Settings;
use crate::types::{Rule, StopHandle};

struct Check {
    name: &'static str,
    /// Whether it is only good manners, which Gomocup's judge does not rely on.
    is_optional: bool,
    /// It is skipped unless these have passed.
    needs: &'static [&'static str],
    run: fn(&mut Examiner) -> Outcome,
}

fn checks(settings: &Settings) -> Vec<Check> {
    let required = |name, needs, run| Check { name, is_optional: false, needs, run };
    let optional = |name, needs, run| Check { name, is_optional: true, needs, run };
    const PLAYS: &[&str] = &["BOARD", "TURN"];
    let mut checks = vec![
        required("START", &[], habits::start),
        optional("ABOUT", &["START"], habits::about),
        required("INFO", &["START"], habits::info),
        required("BEGIN", &["START"], moves::begin),
        required("TURN", &["START"], moves::turn),
        required("BOARD", &["START"], moves::board),
        required("empty BOARD", &["BOARD"], moves::empty_board),
        required("CRLF", &["BEGIN", "BOARD"], moves::crlf),
        required("legal moves", PLAYS, moves::legal),
    ];
    if settings.rule == Rule::Renju {
        checks.push(required("fouls", &["legal moves"], moves::fouls));
    }
    if settings.swap2 {
        checks.push(required("SWAP2BOARD", &["START"], moves::swap2));
    }
    checks.extend([
        required("time limit", PLAYS, moves::time_limit),
        required("game clock", &["time limit"], moves::game_clock),
        optional("RESTART", &["BEGIN"], habits::restart),
        optional("UNKNOWN", &["START"], habits::unknown),
        required("END", &["START"], habits::end),
        optional("end of input", &["START"], habits::end_of_input),
        required("memory", &["START"], habits::memory),
        required("output", &["INFO"], habits::output),
        optional("messages", &["INFO"], habits::messages),
        optional("stderr", &["START"], habits::stderr),
    ]);
    checks
}

/// Checks the first engine of `settings`, and passes on each finding as it is made. Returns `None`
/// if it is stopped.
pub(crate) fn run(
    settings: &Settings,
    stop: &StopHandle,
    mut each: impl FnMut(&Finding),
) -> Option<Findings> {
    let mut examiner = Examiner::new(settings, stop);
    let deadline = Instant::now() + 3 * examiner.entrant.start_time.0 + 12 * examiner.patience();
    let mut found: Vec<Finding> = Vec::new();
    for check in checks(settings) {
        let has_passed = |name| found.iter().any(|f| f.name == name && f.status == Status::Passed);
        let outcome = match check.needs.iter().find(|&&name| !has_passed(name)) {
            Some(name) => Outcome::Needs(name),
            None if Instant::now() > deadline => Outcome::OutOfTime,
            None => (check.run)(&mut examiner),
        };
        if stop.is_stopped() {
            return None;
        }
        let finding = Finding::new(check.name, !check.is_optional, outcome);
        each(&finding);
        found.push(finding);
    }
    Some(Findings::new(examiner.entrant.label(), found))
}
