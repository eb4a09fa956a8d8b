//! Waiting for a new process's first line, which is where output that is never flushed shows.

use std::time::Duration;

use super::answer::is_ok;
use super::commands;
use super::player::Player;
use super::process::{Line, Silence};
use super::settings::Entrant;
use crate::types::{Size, StopHandle};

/// How long an engine may be silent before we first look into it.
const PATIENCE: Duration = Duration::from_secs(2);

pub(super) enum FirstAnswer {
    Line(String),
    /// It answers only when it exits.
    HeldBack,
    Silence(Silence),
}

impl FirstAnswer {
    /// Waits up to its `start-time` for a line of the right kind. `on_delay` hears of a long wait.
    pub(super) fn of(
        player: &mut Player,
        size: Size,
        stop: &StopHandle,
        is_it: impl Fn(&Line) -> bool,
        on_delay: impl FnOnce(&Player),
    ) -> Self {
        let limit = player.entrant.start_time.0;
        let mut on_delay = Some(on_delay);
        let mut patience = PATIENCE;
        loop {
            let mut answer = player.wait_for(limit.min(patience), &is_it);
            let mut is_held_back = false;
            if matches!(answer, Err(Silence::Timeout)) && patience <= limit.max(PATIENCE) {
                is_held_back = holds_back(player.entrant, size, patience, stop);
                let now = player.process.watch.tick();
                answer = player.wait_for(now, &is_it);
            }
            match answer {
                Ok(line) => return Self::Line(line),
                Err(Silence::Timeout) if is_held_back => return Self::HeldBack,
                Err(Silence::Timeout) if patience < limit => patience *= 4,
                Err(silence) => return Self::Silence(silence),
            }
            on_delay.take().into_iter().for_each(|tell| tell(player));
        }
    }
}

/// Whether its `OK` comes when it is told to exit, but not in much longer when it is not.
fn holds_back(entrant: &Entrant, size: Size, patience: Duration, stop: &StopHandle) -> bool {
    let time_to_ok = |is_dismissed: bool, limit: Duration| {
        let mut player = Player::launch(entrant, None, stop).ok()?;
        player.request(&commands::start(size));
        if is_dismissed {
            player.dismiss();
        }
        player.wait_for(limit, |line| is_ok(&line.text)).ok()?;
        Some(player.process.watch.tick())
    };
    let is_mute = |time| time_to_ok(false, 2 * time + Duration::from_secs(1)).is_none();
    time_to_ok(true, patience).is_some_and(is_mute)
}
