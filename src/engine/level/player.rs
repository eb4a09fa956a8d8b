//! How a level below full strength goes wrong: as people do, by haste and by misjudgement.

use std::cmp::Reverse;

use crate::board::{Position, Situation, Threat};
use crate::engine::{Engine, PointValue};
use crate::game::Game;
use crate::search::{Limits, Line};
use crate::types::{Bitboard, Error, Instant, Point, Random, Rule};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// How many points catch the eye at a glance.
const GLANCE_WIDTH: usize = 6;
/// A point this far behind on the maps is played half as often.
const GLANCE_BLUR: i32 = 100;

/// The habits of one level. Chances are in percent.
pub(super) struct Player {
    /// The chance of moving at a glance: by the maps, without a search.
    haste: u32,
    /// The chance that a glance overlooks an open three.
    misses_three: u32,
    /// The chance that a glance overlooks a double three or a four-three, for either side.
    misses_fork: u32,
    /// The most positions that a search enters.
    nodes: u64,
    /// How many moves a search compares.
    lines: usize,
    /// A move that scores this much less is played half as often.
    blur: i32,
}

impl Player {
    /// Levels 1 to 9. After a change, measure the steps with `scripts/ladder.py`.
    #[rustfmt::skip]
    pub(super) const LADDER: [Self; 9] = [
        Self { haste: 100, misses_three: 80, misses_fork: 100, nodes:    100, lines: 1, blur:  1 },
        Self { haste: 100, misses_three: 11, misses_fork:  42, nodes:    100, lines: 1, blur:  1 },
        Self { haste:  76, misses_three:  0, misses_fork:  25, nodes:    200, lines: 4, blur: 70 },
        Self { haste:  45, misses_three:  0, misses_fork:  10, nodes:    250, lines: 4, blur: 60 },
        Self { haste:  20, misses_three:  0, misses_fork:   0, nodes:    500, lines: 4, blur: 45 },
        Self { haste:   7, misses_three:  0, misses_fork:   0, nodes:    820, lines: 4, blur: 40 },
        Self { haste:   1, misses_three:  0, misses_fork:   0, nodes:  1_800, lines: 4, blur: 32 },
        Self { haste:   0, misses_three:  0, misses_fork:   0, nodes:  3_300, lines: 3, blur: 24 },
        Self { haste:   0, misses_three:  0, misses_fork:   0, nodes:  9_500, lines: 2, blur:  8 },
    ];

    /// The part of the caller's `limits` that this player uses for one move.
    ///
    /// A move chosen at a glance is still searched, alone, so that it has a score to show.
    pub(super) fn narrow(
        &self,
        engine: &Engine,
        game: &Game,
        limits: &Limits,
        random: &mut Random,
    ) -> Result<Limits, Error> {
        let narrowed = limits
            .clone()
            .started(limits.started.unwrap_or_else(Instant::now))
            .nodes(limits.nodes.map_or(self.nodes, |nodes| nodes.min(self.nodes)));
        let position = game.position();
        if random.random_ratio(self.haste, 100) || is_blank(&position) {
            let mut maps = engine.maps(game)?;
            let allowed = limits.only.unwrap_or(*position.empty_points()) - limits.excluded;
            maps.retain(|value| allowed.contains(value.point));
            if let Some(point) = self.glance(&position, maps, random) {
                return Ok(narrowed.only([point]));
            }
        }
        Ok(narrowed.lines(self.lines))
    }

    /// One of the lines that a search has scored, best first.
    pub(super) fn choose<'a>(&self, lines: &'a [Line], random: &mut Random) -> &'a Line {
        let best = &lines[0];
        // Wins differ by a point or two, and wandering among them would never end the game.
        if best.evaluation.0.is_decided() {
            return best;
        }
        sample(lines, |line| line.evaluation.points(), self.blur, random).unwrap_or(best)
    }

    fn glance(
        &self,
        position: &Position,
        mut maps: Vec<PointValue>,
        random: &mut Random,
    ) -> Option<Point> {
        let heedless = random.random_ratio(self.chance_to_overlook(position), 100);
        let in_view = match self.spot_win(position, random) {
            Some(point) => Bitboard::from_iter([point]),
            None => points_in_view(position, heedless),
        };
        if maps.iter().any(|value| in_view.contains(value.point)) {
            maps.retain(|value| in_view.contains(value.point));
        }
        let worth = |value: &PointValue| value.attack + if heedless { 0 } else { value.defend };
        maps.sort_by_key(|value| Reverse(worth(value)));
        maps.truncate(GLANCE_WIDTH);
        sample(&maps, worth, GLANCE_BLUR, random).map(|value| value.point)
    }

    /// Anyone sees a five or an open four to make. A fork is as easy to miss as the opponent's.
    fn spot_win(&self, position: &Position, random: &mut Random) -> Option<Point> {
        let is_fork = position.evident_win()? > 3;
        let missed = is_fork && random.random_ratio(self.misses_fork, 100);
        position.evident_winning_move().filter(|_| !missed)
    }

    /// The chance of overlooking the worst that the opponent threatens. Nobody overlooks a four.
    fn chance_to_overlook(&self, position: &Position) -> u32 {
        match position.moves().0 {
            Situation::OpenFour => self.misses_three,
            Situation::FourThree => self.misses_fork,
            Situation::Calm if position.has(!position.to_move(), Threat::DoubleThree) => {
                self.misses_fork
            }
            Situation::Calm | Situation::Five => 0,
        }
    }
}

fn is_blank(position: &Position) -> bool {
    position.nearby_points().is_empty()
}

/// Where a player looks: at the answers to a threat, or else near the stones.
fn points_in_view(position: &Position, heedless: bool) -> Bitboard {
    if is_blank(position) {
        let size = position.size();
        // A game of Renju begins on the centre.
        let reach = usize::from(position.rule() != Rule::Renju);
        size.points().filter(|point| point.distance(size.center()) <= reach).collect()
    } else if heedless {
        position.nearby_points()
    } else {
        position.moves().1
    }
}

/// Draws from `options`, best first, halving an option's chance for each `blur` that it trails.
fn sample<'a, T>(
    options: &'a [T],
    worth: impl Fn(&T) -> i32,
    blur: i32,
    random: &mut Random,
) -> Option<&'a T> {
    let best = worth(options.first()?);
    let weight = |option: &T| libm::exp2(f64::from(worth(option) - best) / f64::from(blur));
    options.choose_weighted(random, weight).ok()
}
