//! The Soosõrv opening, in Yixin-Board's words. Each command brings its own stones.

use super::brain::Brain;
use super::command::SoosorvStep;
use super::input::Arrival;
use super::opening::yes_or_no;
use super::rejection::Rejection;
use crate::game::{Choice, Opening, OpeningRule};
use crate::types::Point;

const RULE: OpeningRule = OpeningRule::Soosorv(8);

impl Brain {
    pub(super) fn soosorv(
        &mut self,
        step: SoosorvStep,
        points: &[Point],
        arrival: &Arrival,
    ) -> Result<(), Rejection> {
        let opening = self.soosorv_so_far(step, points)?;
        let plan = self.choose(&opening, arrival)?;
        let mut reply = |text: String| self.output.message(format_args!("SOOSORV {text}"));
        let spaced = |point: &Point| format!("{} {}", point.x(), point.y());
        match plan.choices() {
            [choice @ (Choice::Swap | Choice::Stay)] => {
                let number = if step == SoosorvStep::FirstSwap { 1 } else { 2 };
                reply(format!("SWAP{number} {}", yes_or_no(*choice == Choice::Swap)));
            }
            [Choice::Stone(point), Choice::Count(count)] => {
                reply(format!("MOVE4 {} {count}", spaced(point)));
            }
            [Choice::Offer(points)] => {
                reply("MOVE5 REFRESH".to_owned());
                points.iter().for_each(|point| reply(format!("MOVE5 {}", spaced(point))));
                reply("MOVE5 DONE".to_owned());
            }
            [Choice::Keep(point)] => reply(format!("MOVE5C {}", spaced(point))),
            _ => self.announce_stones("SOOSORV", 1, &plan),
        }
        Ok(())
    }

    fn soosorv_so_far(
        &mut self,
        step: SoosorvStep,
        points: &[Point],
    ) -> Result<Opening, Rejection> {
        let (stones, offers) = points.split_at(points.len().min(4));
        let (needed, choices) = match step {
            SoosorvStep::Open => (0, Vec::new()),
            SoosorvStep::FirstSwap => (3, Vec::new()),
            SoosorvStep::Fourth => (3, vec![Choice::Stay]),
            SoosorvStep::SecondSwap(count) => (4, vec![Choice::Count(count)]),
            SoosorvStep::Offer(count) => (4, vec![Choice::Count(count), Choice::Stay]),
            SoosorvStep::Keep => (4, vec![Choice::Count(offers.len()), Choice::Stay]),
        };
        let has_offers = step == SoosorvStep::Keep;
        if stones.len() != needed || offers.is_empty() == has_offers {
            let and_offers = if has_offers { " and then the offers" } else { "" };
            let cause =
                format!("this step needs {needed} stones{and_offers}, not {}", points.len());
            return Err(Rejection::Error(cause));
        }
        // This refuses an offer that is taken or off the board.
        self.opening(OpeningRule::Free, points)?;
        let mut opening = self.opening(RULE, stones)?.after(&choices)?;
        if has_offers {
            // The GUI lets symmetric offers through, and would wait for ever after a refusal.
            let offer = Choice::Offer(offers.to_vec());
            if let Err(error) = opening.check(&offer) {
                self.output.message(format_args!("against the rule, {error}"));
            }
            opening.assume(offer);
        }
        Ok(opening)
    }
}
