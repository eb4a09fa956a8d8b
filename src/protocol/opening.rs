//! The steps of an opening rule: what all managers' words for them share, and our own `OPENING`.

use std::time::{Duration, Instant};

use super::board::Board;
use super::brain::Brain;
use super::input::Arrival;
use super::rejection::Rejection;
use crate::engine::{Monitor, Plan};
use crate::game::{Choice, Notation, Opening, OpeningRule};
use crate::report::words::percent;
use crate::types::{Color, Point};

/// The time for a step under Yixin-Board's "Unlimited Time", as it shows no search to be stopped.
const UNLIMITED_STEP: Duration = Duration::from_secs(5);

impl Brain {
    /// `OPENING`, with the choices so far.
    pub(super) fn answer_opening(
        &mut self,
        rule: OpeningRule,
        text: &str,
        arrival: &Arrival,
    ) -> Result<(), Rejection> {
        let start = self.opening(rule, &[])?;
        let opening = start.after(&start.parse(text, Notation::Numbers)?)?;
        let plan = self.choose(&opening, arrival)?;
        let choices = Notation::Numbers.choices(plan.choices(), opening.game().size());
        self.output.line(format_args!("CHOOSE {}", choices.to_uppercase()));
        Ok(())
    }

    /// An opening under the present rule and size, after these stones.
    pub(super) fn opening(
        &self,
        rule: OpeningRule,
        stones: &[Point],
    ) -> Result<Opening, Rejection> {
        let size = self.board()?.size();
        Board::empty(size).play(stones)?;
        let mut opening = Opening::new(rule, self.settings.rule, size)?;
        stones.iter().try_for_each(|&point| opening.follow(Choice::Stone(point)))?;
        Ok(opening)
    }

    /// Takes the step at hand on the engine's clock, and leaves what comes of it on the board.
    pub(super) fn choose(
        &mut self,
        opening: &Opening,
        arrival: &Arrival,
    ) -> Result<Plan, Rejection> {
        let blocked = self.blocked(opening.game(), &stones(opening));
        let mut limits = self.settings.limits(arrival.time).excluding(blocked.iter());
        if self.settings.yixin && limits.nodes.is_none() && limits.fixed_time().is_none() {
            limits = limits.move_time(UNLIMITED_STEP);
        }
        let monitor = &mut Monitor::new().stopped_by(&arrival.stop);
        let plan = self.engine.choose_opening(opening, self.settings.seed, &limits, monitor);
        self.settings.clock.end_turn(arrival.time, Instant::now());
        let plan = plan?;

        let mut board = Board::empty(opening.game().size());
        board.play(&stones(opening))?;
        board.play(&plan.choices().iter().filter_map(Choice::stone).collect::<Vec<_>>())?;
        let chooser = opening.chooser().unwrap_or(Color::Black);
        board.own = if plan.choices() == [Choice::Swap] { !chooser } else { chooser };
        self.board = Some(board);

        let worth = plan.evaluation();
        let chance = percent(worth.win_probability());
        self.output.message(format_args!("the choice is worth {worth} ({chance})"));
        Ok(plan)
    }

    /// Tells Yixin-Board of a plan's stones, as in `SWAP2 MOVE4 7 8`. The first has this `number`.
    pub(super) fn announce_stones(&mut self, rule: &str, number: usize, plan: &Plan) {
        for (number, point) in (number..).zip(plan.choices().iter().filter_map(Choice::stone)) {
            self.output.message(format_args!("{rule} MOVE{number} {} {}", point.x(), point.y()));
        }
    }
}

fn stones(opening: &Opening) -> Vec<Point> {
    opening.game().moves().iter().flatten().copied().collect()
}

pub(super) fn yes_or_no(answer: bool) -> &'static str {
    if answer { "YES" } else { "NO" }
}
