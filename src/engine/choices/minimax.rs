//! What each kind of step is worth, given the best answers to it. Stones are in `stones.rs`.
//!
//! Two ideas cover all the rules. A player who hands over the choice of colour is left with the
//! worse side, so can do no better than level. And of N fifth stones, White keeps the Nth best.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::plan::Plan;
use super::planner::Planner;
use crate::game::{Choice, Opening, OpeningStep};
use crate::search::Line;
use crate::types::{Color, Error, Point, Score};

/// A search cannot tell the better colour of a position that is this near to level.
const TOO_CLOSE_TO_CALL: i32 = 20;
/// How many fourth stones are tried when a count is named before them.
const FOURTHS_TRIED: usize = 3;

/// What an opening is worth to one player, and the stones that are expected to follow.
#[derive(Clone)]
struct Outlook {
    score: Score,
    stones: Vec<Point>,
}

impl Outlook {
    fn of(line: &Line) -> Self {
        Self { score: line.evaluation().0, stones: line.moves().to_vec() }
    }

    fn for_opponent(self) -> Self {
        Self { score: -self.score, ..self }
    }

    /// For the player whose opponent picks a colour.
    fn worse_side(self) -> Self {
        Self { score: self.score.min(-self.score), ..self }
    }

    fn after(self, choice: Choice) -> Plan {
        Plan { choices: vec![choice], score: self.score, continuation: self.stones }
    }
}

impl Planner<'_> {
    /// The ways to take the step at hand, best first. Of stones there are about `lines`.
    pub(super) fn rank(
        &mut self,
        opening: &Opening,
        nodes: u64,
        lines: usize,
    ) -> Result<Vec<Plan>, Error> {
        let step =
            opening.step().ok_or_else(|| Error::Refused("the opening is over".to_owned()))?;
        let mut plans = match step {
            OpeningStep::Stone { .. } => return self.rank_stones(opening, nodes, lines),
            OpeningStep::SwapOrAdd => return self.rank_swap2(opening, nodes),
            OpeningStep::Swap => self.colors(opening, nodes)?,
            OpeningStep::SwapOrOffer { count } => self.colors_or_offer(opening, count, nodes)?,
            OpeningStep::Count { most } => self.counts(opening, most, nodes)?,
            OpeningStep::Offer { count } => {
                vec![offer(&self.best_fifths(opening.game(), count, nodes)?)]
            }
            OpeningStep::Keep => self.offers_to_keep(opening, nodes)?,
        };
        plans.sort_by_key(|plan| Reverse(plan.score));
        Ok(plans)
    }

    /// Scores some choices, and adds the best count if their player names one next.
    pub(super) fn weigh(
        &mut self,
        opening: &Opening,
        mut choices: Vec<Choice>,
        nodes: u64,
    ) -> Result<Plan, Error> {
        let after = opening.after(&choices)?;
        if let Some(OpeningStep::Count { .. }) = after.step() {
            let count = self.rank(&after, nodes, 1)?.swap_remove(0);
            choices.extend(count.choices);
            return Ok(Plan { choices, ..count });
        }
        let chooser = opening.chooser().expect("it has taken a step");
        let color = if after.is_swapped() == opening.is_swapped() { chooser } else { !chooser };
        let Outlook { score, stones } = self.outlook(&after, color, nodes)?;
        let placed = after.game().moves().len() - opening.game().moves().len();
        Ok(Plan { choices, score: score.rebased(-(placed as i32)), continuation: stones })
    }

    /// For whoever now holds `color`.
    fn outlook(&mut self, opening: &Opening, color: Color, nodes: u64) -> Result<Outlook, Error> {
        let game = opening.game();
        let (owner, outlook) = match opening.chooser() {
            None => (game.to_move(), Outlook::of(&self.best_line(game, nodes)?)),
            Some(_) if can_still_be_levelled(opening) => {
                (color, Outlook { score: Score::DRAW, stones: Vec::new() })
            }
            Some(chooser) => {
                let best = self.rank(opening, nodes, 1)?.swap_remove(0);
                (chooser, Outlook { score: best.score, stones: best.stones() })
            }
        };
        Ok(if owner == color { outlook } else { outlook.for_opponent() })
    }

    /// Staying and swapping, of which one gains what the other loses. A tie falls by chance.
    fn colors(&mut self, opening: &Opening, nodes: u64) -> Result<Vec<Plan>, Error> {
        let stay = self.weigh(opening, vec![Choice::Stay], nodes)?;
        let swap = Plan { choices: vec![Choice::Swap], score: -stay.score, ..stay.clone() };
        let mut plans = vec![stay, swap];
        plans.shuffle(&mut self.random);
        Ok(plans)
    }

    /// Adding two stones is never better than the better colour. But where we cannot tell which
    /// that is, it leaves the guess to the opponent.
    fn rank_swap2(&mut self, opening: &Opening, nodes: u64) -> Result<Vec<Plan>, Error> {
        let is_close = |plan: &Plan| (plan.score - Score::DRAW).abs() <= TOO_CLOSE_TO_CALL;
        let mut plans = self.colors(opening, nodes / 2)?;
        let nodes_to_add = if is_close(&plans[0]) { nodes / 2 } else { nodes / 8 };
        if !is_close(&plans[0]) {
            plans = self.colors(opening, nodes / 2 - nodes_to_add)?;
        }
        let adding = opening.after(&[Choice::AddTwo])?;
        let mut added = self.rank_stones(&adding, nodes_to_add, 1)?.swap_remove(0);
        added.choices.insert(0, Choice::AddTwo);

        let hands_back = is_close(&plans[0]) && is_close(&added);
        plans.push(added);
        plans.sort_by_key(|plan| Reverse((hands_back && plan.choices.len() > 1, plan.score)));
        Ok(plans)
    }

    /// Taraguchi's three ways after the fourth stone. Without an offer the fifth stone has to be
    /// level, and if one is, it is among those that would be offered, or the offer wins anyway.
    fn colors_or_offer(
        &mut self,
        opening: &Opening,
        count: usize,
        nodes: u64,
    ) -> Result<Vec<Plan>, Error> {
        let fifths = self.best_fifths(opening.game(), count, nodes)?;
        let legal = opening.after(&[Choice::Stay])?.legal_points();
        let single = fifths.iter().filter(|line| legal.contains(&line.moves()[0]));
        let mut stay = single.map(|line| Outlook::of(line).worse_side()).max_by_key(|o| o.score);
        let offer = offer(&fifths);
        // If even the last offer favours Black, a weaker stone is level.
        stay.take_if(|_| offer.score > Score::DRAW);
        let stay = stay.unwrap_or(Outlook { score: Score::DRAW, stones: Vec::new() });
        Ok(vec![stay.clone().for_opponent().after(Choice::Swap), stay.after(Choice::Stay), offer])
    }

    /// Each count. The opponent picks a colour next.
    fn counts(&mut self, opening: &Opening, most: usize, nodes: u64) -> Result<Vec<Plan>, Error> {
        let game = opening.game();
        let for_black = match game.to_move() {
            Color::Black => self.best_fifths(game, most, nodes)?.iter().map(Outlook::of).collect(),
            Color::White => self.fifths_after_best_fourth(opening, most, nodes)?,
        };
        let plan =
            |(count, outlook): (_, Outlook)| outlook.worse_side().after(Choice::Count(count));
        Ok((1..).zip(for_black).map(plan).collect())
    }

    /// For each count, Black's outlook after the fourth stone that answers that count best.
    fn fifths_after_best_fourth(
        &mut self,
        opening: &Opening,
        most: usize,
        nodes: u64,
    ) -> Result<Vec<Outlook>, Error> {
        let share = nodes / (FOURTHS_TRIED as u64 + 1);
        let empty = opening.game().grid().empty_points().collect();
        let mut worst: Vec<Outlook> = Vec::new();
        for fourth in self.strongest(opening.game(), empty, FOURTHS_TRIED, share)? {
            let mut game = opening.game().clone();
            game.play(fourth)?;
            for (index, line) in self.best_fifths(&game, most, share)?.iter().enumerate() {
                let mut outlook = Outlook::of(line);
                outlook.stones.insert(0, fourth);
                match worst.get_mut(index) {
                    Some(known) if outlook.score < known.score => *known = outlook,
                    Some(_) => {}
                    None => worst.push(outlook),
                }
            }
        }
        Ok(worst)
    }

    fn offers_to_keep(&mut self, opening: &Opening, nodes: u64) -> Result<Vec<Plan>, Error> {
        let offers = opening.offers();
        let plan = |line: &Line| {
            let mut outlook = Outlook::of(line).for_opponent();
            let kept = outlook.stones.remove(0);
            outlook.after(Choice::Keep(kept))
        };
        Ok(self.best_lines(opening.game(), offers, offers.len(), nodes)?.iter().map(plan).collect())
    }
}

/// Offering these fifth stones, which is worth as much as the last of them.
fn offer(fifths: &[Line]) -> Plan {
    let weakest = fifths.last().expect("a search gives at least one line");
    Outlook::of(weakest).after(Choice::Offer(fifths.iter().map(|line| line.moves()[0]).collect()))
}

/// Whether so many stones are still to come before a swap that some choice of them is level.
fn can_still_be_levelled(opening: &Opening) -> bool {
    opening.step().is_some_and(OpeningStep::is_stone) && opening.game().moves().len() < 3
}
