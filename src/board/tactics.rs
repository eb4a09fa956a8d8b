//! What the threats on the board force: who has already won, and which moves are worth trying.

use super::fouls::Imagined;
use super::{Position, Shape, Threat};
use crate::types::{Bitboard, Color, Direction, Point};

/// The worst that the opponent threatens. Every move that [`Position::moves`] leaves out because
/// of it loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Situation {
    Calm,
    /// A four-three is coming.
    FourThree,
    /// An open four or a double four is coming, as after an open three.
    OpenFour,
    Five,
}

impl Position {
    /// In how many plies the side to move makes five, if the threats alone show that it does.
    #[inline]
    pub(crate) fn evident_win(&self) -> Option<usize> {
        let (us, them) = (self.to_move(), !self.to_move());
        if self.has(us, Threat::Five) {
            Some(1)
        } else if self.has(them, Threat::Five) {
            None
        } else if self.has(us, Threat::OpenFour) {
            Some(3)
        } else {
            let four_three = self.has(us, Threat::FourThree) && self.four_three_win().is_some();
            (four_three || self.double_three_wins()).then_some(5)
        }
    }

    /// The first move of [`Position::evident_win`].
    pub(crate) fn evident_winning_move(&self) -> Option<Point> {
        let us = self.to_move();
        let holding =
            |threat| self.empty_points().iter().find(|&p| self.code(p, us).threat() == threat);
        match self.evident_win()? {
            1 => holding(Threat::Five),
            3 => holding(Threat::OpenFour),
            _ => self.four_three_win().or_else(|| holding(Threat::DoubleThree)),
        }
    }

    /// The moves worth trying for a side with no five to make. In Renju some may be forbidden.
    pub(crate) fn moves(&self) -> (Situation, Bitboard) {
        let (us, them) = (self.to_move(), !self.to_move());
        if self.has(them, Threat::Five) {
            (Situation::Five, self.defences(Threat::Five))
        } else if self.has(them, Threat::OpenFour) {
            (Situation::OpenFour, self.defences(Threat::OpenFour) | *self.fours(us))
        } else if let Some(defences) = self.four_three_defences() {
            (Situation::FourThree, defences | *self.fours(us))
        } else {
            let nearby = self.nearby_points();
            (Situation::Calm, if nearby.is_empty() { *self.empty_points() } else { nearby })
        }
    }

    /// The points at which the mover's stone stops all the opponent's threats of one kind.
    pub(crate) fn defences(&self, threat: Threat) -> Bitboard {
        let them = !self.to_move();
        let each = self.points_with(them, threat).map(|point| self.spoilers(point, them));
        each.reduce(|all, these| all & these).unwrap_or_default()
    }

    /// The points at which an opposing stone lessens `color`'s threat at `point`.
    fn spoilers(&self, point: Point, color: Color) -> Bitboard {
        let (shapes, threat) = (self.cell(point).shapes, self.code(point, color).threat());
        let mut spoilers = Bitboard::from_iter([point]);
        if threat == Threat::Five && !self.rule().is_caro() {
            return spoilers;
        }
        let least = if threat == Threat::FourThree { Shape::OpenThree } else { Shape::Four };
        for direction in self.lines_from(point, color, least) {
            let window = self.lines.window(point, direction);
            for steps in self.patterns.empty_steps(window) {
                let pair = self.patterns.pair(window.with(steps, !color));
                // A three that is merely narrowed may be left with only a forbidden way on.
                let narrows = pair.shape(color) < shapes.along(direction).shape(color);
                let spoils = narrows && self.rule().has_fouls(color)
                    || self.patterns.code(shapes.with(direction, pair), color).threat() < threat;
                spoilers.set(point.shifted(direction, steps), spoils);
            }
        }
        spoilers
    }

    /// The lines through a point on which `color` would make `least` or better.
    fn lines_from(
        &self,
        point: Point,
        color: Color,
        least: Shape,
    ) -> impl Iterator<Item = Direction> {
        let shapes = self.cell(point).shapes;
        Direction::ALL.into_iter().filter(move |&line| shapes.along(line).shape(color) >= least)
    }

    /// The replies that stop the one four that `color` would make at `point`. Only Caro has more
    /// than one.
    fn blocks(&self, point: Point, color: Color) -> impl Iterator<Item = Point> {
        self.lines_from(point, color, Shape::Four).flat_map(move |direction| {
            let window = self.lines.window(point, direction);
            let stops = move |&steps: &isize| {
                self.patterns.pair(window.with(steps, !color)).shape(color) < Shape::Four
            };
            let steps = self.patterns.empty_steps(window).filter(stops);
            steps.map(move |steps| point.shifted(direction, steps))
        })
    }

    /// A four-three wins if its three is real and blocking its four makes no four in return.
    fn four_three_wins(&self, point: Point, color: Color) -> bool {
        let has_real_three = |block: Point| {
            let block = Imagined { point: block, color: !color, earlier: None };
            let mut lines = self.lines_from(point, color, Shape::OpenThree);
            lines.any(|line| self.is_real_three(point, line, Some(&block)))
        };
        self.blocks(point, color).all(|block| {
            self.code(block, !color).threat() < Threat::Four
                && (!self.rule().has_fouls(color) || has_real_three(block))
        })
    }

    fn four_three_win(&self) -> Option<Point> {
        let us = self.to_move();
        self.points_with(us, Threat::FourThree).find(|&point| self.four_three_wins(point, us))
    }

    /// Only fours can answer a double three, and our stone might turn a foul into a legal one.
    #[inline]
    fn double_three_wins(&self) -> bool {
        let (us, them) = (self.to_move(), !self.to_move());
        self.has(us, Threat::DoubleThree) && !self.has_fours(them) && !self.has(them, Threat::Foul)
    }

    /// The quiet moves that stop every winning four-three of the opponent's, if they have one.
    fn four_three_defences(&self) -> Option<Bitboard> {
        let them = !self.to_move();
        // In Caro a far-off stone can change which moves block the four.
        if !self.has(them, Threat::FourThree) || self.rule().is_caro() {
            return None;
        }
        let winning = self.points_with(them, Threat::FourThree);
        let each = winning.filter(|&point| self.four_three_wins(point, them)).map(|point| {
            let mut defences = self.spoilers(point, them);
            self.blocks(point, them).for_each(|block| self.add_counters(block, &mut defences));
            defences
        });
        each.reduce(|all, these| all & these)
    }

    /// Adds the moves after which our stone at `block` would make a four.
    fn add_counters(&self, block: Point, counters: &mut Bitboard) {
        let us = self.to_move();
        for direction in self.lines_from(block, us, Shape::ClosedThree) {
            let window = self.lines.window(block, direction);
            for steps in self.patterns.empty_steps(window) {
                if self.patterns.pair(window.with(steps, us)).shape(us) >= Shape::Four {
                    counters.insert(block.shifted(direction, steps));
                }
            }
        }
    }
}
