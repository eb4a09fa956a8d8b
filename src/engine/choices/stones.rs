//! Choosing stones in an opening. There are too many to search them all well, so a field of
//! candidates is searched briefly, then the best third of it three times as long, and so on.

use std::cmp::Reverse;
use std::collections::HashSet;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::plan::Plan;
use super::planner::{GLANCE, Planner};
use crate::engine::balance;
use crate::engine::openings::canonical;
use crate::game::mirrors::Mirrors;
use crate::game::{Choice, Game, Opening, OpeningStep};
use crate::types::{Bitboard, Error, Point};

/// One candidate in this many goes on to the next round.
const SURVIVAL: usize = 3;
const LARGEST_FIELD: usize = 243;
/// After this many draws in a row without a new candidate, there is taken to be none left.
const PATIENCE: usize = 40;

impl Planner<'_> {
    /// The best `lines` ways to place the stones that the player now has to place.
    pub(super) fn rank_stones(
        &mut self,
        opening: &Opening,
        nodes: u64,
        lines: usize,
    ) -> Result<Vec<Plan>, Error> {
        let lines = lines.min(LARGEST_FIELD);
        let size = field_size(nodes / glance_at(opening)).max(lines);
        let spent_before = self.allowance.spent;
        let mut field = match opening.steps_ahead().take_while(|step| step.is_stone()).count() {
            1 => {
                self.single_stones(opening, size, nodes / 6)?.into_iter().map(|p| vec![p]).collect()
            }
            stones => self.several_stones(opening, stones, size)?,
        };
        let nodes = nodes.saturating_sub(self.allowance.spent - spent_before);
        let rounds = rounds(field.len(), lines);

        let mut plans = Vec::new();
        for _ in 0..rounds {
            plans = self.round(opening, &field, nodes / rounds)?;
            plans.truncate(plans.len().div_ceil(SURVIVAL).max(lines));
            let stones = |plan: &Plan| plan.choices.iter().filter_map(Choice::stone).collect();
            field = plans.iter().map(stones).collect();
        }
        plans.truncate(lines);
        Ok(plans)
    }

    /// Scores each candidate, best first; or just the first, if the time is up.
    fn round(
        &mut self,
        opening: &Opening,
        field: &[Vec<Point>],
        nodes: u64,
    ) -> Result<Vec<Plan>, Error> {
        let mut plans = Vec::new();
        for stones in field {
            let choices = stones.iter().copied().map(Choice::Stone).collect();
            let plan = self.weigh(opening, choices, nodes / field.len() as u64)?;
            if self.is_over() && !plans.is_empty() {
                break;
            }
            plans.push(plan);
        }
        plans.sort_by_key(|plan| Reverse(plan.score));
        Ok(plans)
    }

    /// The best `count` of some points in free play, no two of them mirror images.
    pub(super) fn strongest(
        &mut self,
        game: &Game,
        mut points: Vec<Point>,
        count: usize,
        nodes: u64,
    ) -> Result<Vec<Point>, Error> {
        points.shuffle(&mut self.random);
        let points = Mirrors::of_board(game).distinct(points);
        Ok(self.best_lines(game, &points, count, nodes)?.iter().map(|l| l.moves()[0]).collect())
    }

    /// Up to `size` candidates for one stone. It may take a poor stone to level a game, so beside
    /// the strongest there are some drawn from all ranks.
    fn single_stones(
        &mut self,
        opening: &Opening,
        size: usize,
        nodes: u64,
    ) -> Result<Vec<Point>, Error> {
        let game = opening.game();
        let mut legal = self.allowed(game, opening.legal_points());
        let mut points = Vec::new();
        if game.moves().len() >= 3 {
            let has_to_be_level = opening.steps_ahead().any(OpeningStep::allows_swap);
            let count = if has_to_be_level { size.div_ceil(2) } else { size };
            points = self.strongest(game, legal.clone(), count, nodes)?;
        }
        if let Some(OpeningStep::Stone { within: Some(..=5) }) = opening.step() {
            legal.shuffle(&mut self.random);
        } else {
            // Each order of magnitude of rank gets about an equal chance.
            let ranked: Vec<_> = self.engine.maps(game)?.iter().map(|value| value.point).collect();
            legal.sort_by_cached_key(|point| {
                let rank = ranked.iter().position(|other| other == point).unwrap_or(ranked.len());
                (rank + 1) * self.random.random_range(1..1000)
            });
        }
        points = Mirrors::of_board(game).distinct(points.into_iter().chain(legal));
        points.truncate(size);
        Ok(points)
    }

    /// Up to `size` candidates for several stones, no two of them mirror images.
    fn several_stones(
        &mut self,
        opening: &Opening,
        stones: usize,
        size: usize,
    ) -> Result<Vec<Vec<Point>>, Error> {
        let game = opening.game();
        let before: Vec<Point> = game.moves().iter().flatten().copied().collect();
        let mut field = Vec::new();
        let mut seen = HashSet::new();
        let mut failures = 0;
        while field.is_empty() || field.len() < size && failures < PATIENCE && !self.is_over() {
            failures += 1;
            let Some(drawn) = self.draw(opening, stones)? else { continue };
            if seen.insert(canonical(&[&before[..], &drawn].concat(), game.size())) {
                field.push(drawn);
                failures = 0;
            }
        }
        Ok(field)
    }

    fn draw(&mut self, opening: &Opening, stones: usize) -> Result<Option<Vec<Point>>, Error> {
        let game = opening.game();
        if opening.step() == Some(OpeningStep::Stone { within: None }) {
            let allowed = self.allowed(game, opening.legal_points());
            let excluded = game.size().points().filter(|point| !allowed.contains(point));
            let excluded =
                if allowed.len() < stones { Bitboard::EMPTY } else { excluded.collect() };
            return balance::draw(self.engine, game, stones, excluded, &mut self.random);
        }
        // Each of the 26 openings should have its chance.
        let mut opening = opening.clone();
        let mut drawn = Vec::new();
        for _ in 0..stones {
            let point = *opening.legal_points().choose(&mut self.random).ok_or(Error::NoMove)?;
            opening.choose(Choice::Stone(point))?;
            drawn.push(point);
        }
        Ok(Some(drawn))
    }
}

/// The fewest nodes that say something of one candidate.
fn glance_at(opening: &Opening) -> u64 {
    const FOURTHS_TRIED: u64 = 4;
    match (opening.most_offers() as u64, opening.game().moves().len()) {
        (0, _) => GLANCE,
        (offers, 3..) => GLANCE * offers,
        (offers, _) => GLANCE * offers * FOURTHS_TRIED,
    }
}

/// How many candidates to try, given nodes for this many glances. More nodes go to searching them
/// longer as much as to trying more.
fn field_size(glances: u64) -> usize {
    let widest = (3 * glances.isqrt() as usize).clamp(1, LARGEST_FIELD);
    (1..=widest).rfind(|&size| size as u64 * rounds(size, 1) <= glances).unwrap_or(1)
}

/// How many rounds it takes to find the best `lines` of a field.
fn rounds(size: usize, lines: usize) -> u64 {
    if size <= SURVIVAL.max(lines) { 1 } else { 1 + rounds(size.div_ceil(SURVIVAL), lines) }
}
