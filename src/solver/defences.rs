//! The defender's moves: exactly those that stop a four, or a threatened win by fours.

use super::{Proof, Solver, Step};
use crate::board::{Position, Shape, Threat};
use crate::types::{Bitboard, Color, Direction, Point};

impl Solver<'_> {
    /// Whether the side to move must stop a five, having none of its own to make.
    pub(super) fn faces_four(&self) -> bool {
        let us = self.position.to_move();
        self.position.has(!us, Threat::Five) && !self.position.has(us, Threat::Five)
    }

    /// The legal moves that stop every five. Caro may have several, and Renju none.
    pub(super) fn blocks(&self) -> Bitboard {
        self.legal(self.position.defences(Threat::Five))
    }

    /// The legal moves after which `threat`, the attacker's win by fours after a pass, fails.
    pub(super) fn defences(&mut self, threat: &Proof) -> Step<Bitboard> {
        let mut zone = *self.position.fours(self.position.to_move());
        self.after(None, |solver| solver.add_zone(threat, &mut zone))?;
        let mut defences = Bitboard::EMPTY;
        for point in self.legal(zone & *self.position.empty_points()).iter() {
            defences.set(point, !self.after(point, |solver| solver.still_wins(threat))?);
        }
        Ok(defences)
    }

    /// Adds every point at which a defending stone could make a difference to a win by fours.
    fn add_zone(&mut self, fours: &Proof, zone: &mut Bitboard) -> Step<()> {
        let attacker = self.position.to_move();
        zone.insert(fours.attack);
        if self.position.rule().is_caro() {
            zone.extend(lines_through(&self.position, fours.attack, attacker, Shape::Four));
        }
        // Whether a point that looks like a foul is one can turn on a stone any distance away.
        let mut turns_on_foul = self.position.code(fours.attack, attacker).is_suspect();
        self.after(fours.attack, |solver| {
            zone.extend(solver.position.points_with(attacker, Threat::Five));
            turns_on_foul |= solver.blocks() != solver.position.defences(Threat::Five);
            for reply in fours.replies.iter() {
                let counters =
                    |block| lines_through(&solver.position, block, !attacker, Shape::ClosedThree);
                zone.extend(reply.defence.into_iter().flat_map(counters));
                solver.after(reply.defence, |solver| solver.add_zone(&reply.answer, zone))?;
            }
            Ok(())
        })?;
        if turns_on_foul {
            *zone = *zone | *self.position.empty_points();
        }
        Ok(())
    }

    /// Whether a win by fours that was found in another position works, move for move, in this one.
    fn still_wins(&mut self, fours: &Proof) -> Step<bool> {
        let (position, attack) = (&self.position, fours.attack);
        if !position.empty_points().contains(attack)
            || position.is_forbidden(attack, position.to_move())
        {
            return Ok(false);
        }
        self.after(attack, |solver| {
            if !solver.faces_four() {
                return Ok(false);
            }
            for block in solver.blocks().iter() {
                let Some(answer) = fours.answer_to(Some(block)) else { return Ok(false) };
                if !solver.after(block, |solver| solver.still_wins(answer))? {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }
}

/// The points within five of `point`, on the lines where `color` would make `least` or better.
fn lines_through(
    position: &Position,
    point: Point,
    color: Color,
    least: Shape,
) -> impl Iterator<Item = Point> + use<> {
    let (size, shapes) = (position.size(), position.cell(point).shapes);
    let lines =
        Direction::ALL.into_iter().filter(move |&line| shapes.along(line).shape(color) >= least);
    lines.flat_map(move |line| (-5..=5).filter_map(move |steps| size.step(point, line, steps)))
}
