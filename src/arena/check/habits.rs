//! The checks of all but moves: starting, settings, ending, and what it writes and uses meanwhile.

use std::time::Duration;

use super::advice;
use super::examiner::{Examiner, Outcome, Problem, Trial};
use super::moves::ask;
use crate::arena::answer::{is_complaint, is_ok};
use crate::arena::first_answer::FirstAnswer;
use crate::arena::greeting::{self, Greeting};
use crate::arena::player::Player;
use crate::arena::process::{Line, Silence};
use crate::arena::{commands, fault};

/// How long we listen for an answer that must not come.
const LISTENING: Duration = Duration::from_millis(300);

pub(super) fn start(examiner: &mut Examiner) -> Outcome {
    let size = examiner.settings.size;
    let stop = examiner.stop;
    let form = if size.width() == size.height() { advice::START } else { advice::RECTSTART };
    let is_answer = |line: &Line| {
        let mut words = line.text.split(|c: char| !c.is_alphabetic());
        is_complaint(&line.text) || words.any(|word| word.eq_ignore_ascii_case("OK"))
    };
    let trial = examiner.launch(|player| {
        player.request(&commands::start(size));
        match FirstAnswer::of(player, size, stop, is_answer, |_| {}) {
            FirstAnswer::Line(line) if line == "OK" => Ok(()),
            FirstAnswer::Line(_) => Err(Problem::new("the answer is not OK", form)),
            FirstAnswer::HeldBack => {
                Err(Problem::new(fault::held_back(&player.process), advice::FLUSH))
            }
            FirstAnswer::Silence(Silence::Timeout) => {
                let fault = player.failure_to_start(Silence::Timeout);
                Err(Problem::of(fault, &format!("{form} {}", advice::SLOW_START)))
            }
            FirstAnswer::Silence(silence) => Err(Problem::of_silence(player, silence, form)),
        }
    });
    trial.into()
}

pub(super) fn about(examiner: &mut Examiner) -> Outcome {
    let start = commands::start(examiner.settings.size);
    let limit = examiner.entrant.start_time.0;
    let mut found = Greeting::default();
    let trial = examiner.launch(|player| {
        // The answer to `START` shows that no name is coming.
        player.request(&format!("ABOUT\n{start}"));
        let answer = player.wait_for(limit, greeting::is_name_or_ok);
        let line = answer.map_err(|why| Problem::of_silence(player, why, advice::ABOUT))?;
        found = Greeting::of(&line, player);
        found.name.clone().ok_or_else(|| Problem::new("no name in answer to ABOUT", advice::ABOUT))
    });
    examiner.entrant.about = found.about;
    if examiner.entrant.name.is_empty() {
        examiner.entrant.name = found.name.unwrap_or_default();
    }
    trial.into()
}

pub(super) fn info(examiner: &mut Examiner) -> Outcome {
    let settings = examiner.settings;
    let Ok(folder) = tempfile::Builder::new().prefix("fivefold check ").tempdir() else {
        return Outcome::Skipped("there is no temporary folder to name in INFO".to_owned());
    };
    let trial = examiner.launch(|player| {
        player.request(&commands::start(settings.size));
        expect(player, player.entrant.start_time.0, is_ok, advice::START)?;
        let info = commands::info(player.entrant, settings);
        let folder = folder.path().display();
        player.request(&format!("{info}INFO game_type 1\nINFO folder {folder}\n"));
        match player.wait_for(LISTENING, |line| line.after.is_some()) {
            Ok(_) => Err(Problem::new("it answered INFO", advice::INFO)),
            Err(Silence::Timeout) => Ok(()),
            Err(silence) => Err(Problem::of_silence(player, silence, advice::INFO)),
        }
    });
    trial.into()
}

pub(super) fn restart(examiner: &mut Examiner) -> Outcome {
    let patience = examiner.patience();
    let trial = examiner.in_game(|player| {
        ask(player, "BEGIN\n", advice::BEGIN)?;
        player.request("RESTART\n");
        if !is_ok(&expect(player, patience, |l| is_ok(l) || is_complaint(l), advice::RESTART)?) {
            return Err(Problem::new("the answer is not OK", advice::RESTART));
        }
        ask(player, "BEGIN\n", advice::RESTART).map(drop)
    });
    trial.into()
}

pub(super) fn unknown(examiner: &mut Examiner) -> Outcome {
    let patience = examiner.patience();
    let trial = examiner.in_game(|player| {
        player.request("DANCE\n");
        expect(player, patience, is_complaint, advice::UNKNOWN).map(drop)
    });
    trial.into()
}

pub(super) fn end(examiner: &mut Examiner) -> Outcome {
    let patience = examiner.patience();
    let trial = examiner.in_game(|player| {
        player.request("END\n");
        expect_exit(player, patience, advice::END)
    });
    trial.into()
}

pub(super) fn end_of_input(examiner: &mut Examiner) -> Outcome {
    let patience = examiner.patience();
    // What it says as it falls over the end is no habit of its games.
    let stray_lines = examiner.seen.stray_lines.clone();
    let stderr = examiner.seen.stderr.clone();
    let trial = examiner.in_game(|player| {
        player.request("");
        player.process.dismiss("");
        expect_exit(player, patience, advice::END_OF_INPUT)
    });
    examiner.seen.stray_lines = stray_lines;
    examiner.seen.stderr = stderr;
    trial.into()
}

pub(super) fn memory(examiner: &mut Examiner) -> Outcome {
    let Some(peak) = examiner.seen.peak_memory_kb else {
        return Outcome::Skipped("it is measured only on Linux and Windows".to_owned());
    };
    if examiner.entrant.memory.limit_kb().is_some_and(|limit| peak > limit) {
        let what = fault::too_large(peak, &examiner.entrant);
        return Outcome::Failed(Problem::new(what, advice::MEMORY));
    }
    Outcome::Passed(format!("{}MB at most", peak.div_ceil(1024)))
}

pub(super) fn output(examiner: &mut Examiner) -> Outcome {
    let seen = &examiner.seen;
    if !seen.stray_lines.is_empty() {
        let mut problem = Problem::new("it wrote lines that answer nothing", advice::STRAY);
        problem.received.clone_from(&seen.stray_lines);
        Outcome::Failed(problem)
    } else if !seen.has_line_feed {
        Outcome::Failed(Problem::new("its lines end in CR alone", advice::LINE_FEED))
    } else {
        Outcome::Passed(String::new())
    }
}

pub(super) fn messages(examiner: &mut Examiner) -> Outcome {
    let Some(rest) = &examiner.seen.run_on else { return Outcome::Passed(String::new()) };
    let mut problem = Problem::new("a message runs on into another line", advice::STRAY);
    problem.received = vec![rest.clone()];
    Outcome::Failed(problem)
}

pub(super) fn stderr(examiner: &mut Examiner) -> Outcome {
    if examiner
        .seen
        .stderr
        .iter()
        .all(|line| line.starts_with("DEBUG ") || line.starts_with("MESSAGE "))
    {
        return Outcome::Passed(String::new());
    }
    let mut problem = Problem::new("it wrote to stderr", advice::STDERR);
    problem.stderr.clone_from(&examiner.seen.stderr);
    Outcome::Failed(problem)
}

fn expect(
    player: &mut Player,
    limit: Duration,
    is_it: fn(&str) -> bool,
    advice: &str,
) -> Trial<String> {
    let answer = player.wait_for(limit, |line| is_it(&line.text));
    answer.map_err(|silence| Problem::of_silence(player, silence, advice))
}

fn expect_exit(player: &mut Player, limit: Duration, advice: &str) -> Trial {
    match player.wait_for(limit, |_| false) {
        Err(Silence::Closed(Some(_))) => Ok(()),
        _ => Err(Problem::new(format!("still running after {} ms", limit.as_millis()), advice)),
    }
}
