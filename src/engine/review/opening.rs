//! Judging an opening by what its rule rewards: each choice is set beside the engine's own.

use super::examiner::Examiner;
use super::verdicts::{ChoiceReview, MoveReview};
use crate::engine::Plan;
use crate::game::opening::Taken;
use crate::game::{Choice, Opening, OpeningStep};
use crate::search::Evaluation;
use crate::types::{Color, Error, Point};

/// The shares for each search of a choice, and for each once it has earned a mark.
const FIRST_LOOK: f64 = 0.6;
const SECOND_LOOK: f64 = 1.8;

impl Examiner<'_, '_> {
    /// Where the stones can be read in two ways, the players get the benefit of the doubt, and
    /// `opening` becomes the reading in which nobody erred.
    pub(super) fn judge_opening(&mut self, opening: &mut Opening) -> Result<(), Error> {
        let mut choices = self.judge_choices(opening, 0)?;
        self.findings.set_opening(opening, &choices);

        let Some(other) = opening.other_reading(self.game.moves()) else { return Ok(()) };
        let shared =
            opening.history().iter().zip(other.history()).take_while(|(a, b)| a == b).count();
        let in_doubt = other.rewound(shared).game().moves().len()..other.game().moves().len();
        let is_accused = |m: &MoveReview| in_doubt.contains(&m.index) && m.is_marked();
        if self.findings.judge().iter().any(is_accused) {
            let rest = self.judge_choices(&other, shared)?;
            if rest.iter().all(|choice| choice.mark().is_none()) {
                choices.retain(|choice| choice.stones <= in_doubt.start);
                choices.extend(rest);
                *opening = other;
                self.findings.set_opening(opening, &choices);
            }
        }
        Ok(())
    }

    /// The verdicts on the recorded choices, from the step with the index `first`.
    fn judge_choices(
        &mut self,
        opening: &Opening,
        first: usize,
    ) -> Result<Vec<ChoiceReview>, Error> {
        let mut verdicts = Vec::new();
        for index in (first..opening.history().len()).filter(|&index| is_judged(opening, index)) {
            let mut verdict = self.judge_choice(opening, index, FIRST_LOOK)?;
            if verdict.mark().is_some() {
                verdict = self.judge_choice(opening, index, SECOND_LOOK)?;
            }
            if self.monitor.is_stopped() {
                break;
            }
            verdicts.push(verdict);
        }
        Ok(verdicts)
    }

    fn judge_choice(
        &mut self,
        opening: &Opening,
        index: usize,
        shares: f64,
    ) -> Result<ChoiceReview, Error> {
        let Taken { chooser, choice, .. } = &opening.history()[index];
        let before = opening.rewound(index);
        if let (&Choice::Keep(fifth), []) = (choice, before.offers()) {
            return self.judge_bare_fifth(opening, fifth, shares);
        }
        let is_laid_along = |&earlier: &usize| is_laid_with_next(opening, earlier);
        let first = (0..index).rev().take_while(is_laid_along).last().unwrap_or(index);
        let mut plans = self.rank_plans(&opening.rewound(first), shares)?;
        let played = match plans.iter().find(|plan| first == index && plan.choices[0] == *choice) {
            Some(plan) => plan.evaluation(),
            None => {
                let limits = self.effort.limits(shares);
                let muted = &mut self.monitor.muted();
                let weighed = self.engine.weigh_choice(&before, choice, &limits, muted)?;
                self.spend(weighed.nodes());
                weighed.best().evaluation()
            }
        };
        plans.sort_by_key(Plan::evaluation);
        Ok(verdict(opening, index, *chooser, played, plans.pop()))
    }

    /// A fifth stone whose rivals are not recorded. Of N offers the Nth best is kept, so a weaker
    /// stone was Black's fault, and a stronger one White's.
    fn judge_bare_fifth(
        &mut self,
        opening: &Opening,
        fifth: Point,
        shares: f64,
    ) -> Result<ChoiceReview, Error> {
        let index = opening.history().len() - 1;
        let plans = self.rank_plans(&opening.rewound(index - 1), shares)?;
        let is_offer = |plan: &Plan| matches!(plan.choices[0], Choice::Offer(_));
        let offer = plans.into_iter().find(is_offer).expect("Black can offer at this step");

        let limits = self.effort.limits(shares).only([fifth]).analysing();
        let analysis =
            self.engine.run(&self.game.rewound(4), &limits, &mut self.monitor.muted())?;
        self.spend(analysis.nodes());
        let for_black = analysis.evaluation();
        if for_black <= offer.evaluation() || !knows_count(opening) {
            return Ok(verdict(opening, index, Color::Black, for_black, Some(offer)));
        }
        let Plan { score, mut continuation, .. } = offer;
        let keep = Plan {
            choices: vec![Choice::Keep(continuation.remove(0))],
            score: -score,
            continuation,
        };
        Ok(verdict(opening, index, Color::White, Evaluation(-for_black.0), Some(keep)))
    }

    fn rank_plans(&mut self, opening: &Opening, shares: f64) -> Result<Vec<Plan>, Error> {
        let limits = self.effort.limits(shares);
        let analysis = self.engine.analyze_opening(opening, &limits, &mut self.monitor.muted())?;
        self.spend(analysis.nodes());
        Ok(analysis.plans().to_vec())
    }
}

/// Stones that one player lays together are judged at the last of them. A fourth stone cannot be
/// judged without the count that it answered.
fn is_judged(opening: &Opening, index: usize) -> bool {
    let taken = &opening.history()[index];
    let lacks_count = taken.step.is_stone() && !knows_count(&opening.rewound(index));
    !taken.is_assumed && !is_laid_with_next(opening, index) && !lacks_count
}

fn is_laid_with_next(opening: &Opening, index: usize) -> bool {
    let next = opening.rewound(index + 1).step();
    opening.history()[index].step.is_stone() && next.is_some_and(OpeningStep::is_stone)
}

fn knows_count(opening: &Opening) -> bool {
    let is_guess = |taken: &Taken| taken.is_assumed && matches!(taken.choice, Choice::Count(_));
    !opening.history().iter().any(is_guess)
}

fn verdict(
    opening: &Opening,
    index: usize,
    chooser: Color,
    evaluation: Evaluation,
    best: Option<Plan>,
) -> ChoiceReview {
    let since = &opening.history()[index..];
    let swaps = since.iter().filter(|taken| taken.choice == Choice::Swap).count();
    let is_traceable = !since.iter().any(|taken| taken.is_assumed && taken.step.allows_swap());
    let after = opening.rewound(index + 1);
    ChoiceReview {
        choice: since[0].choice.clone(),
        stones: after.game().moves().len(),
        chooser,
        player: is_traceable.then_some(if swaps % 2 == 0 { chooser } else { !chooser }),
        has_to_be_level: after.steps_ahead().any(OpeningStep::allows_swap),
        evaluation,
        better: best.filter(|plan| plan.evaluation() > evaluation),
    }
}
