//! The loss of a sample and its gradient: cross-entropy of the value, plus that of the policy.
//!
//! Both are computed on a *flat* model, whose residuals hold each code's whole weight, so that a
//! sample touches one number for each code rather than five.

use std::ops::Add;

use fearless_simd::dispatch;

use super::network::Pass;
use super::samples::{Corpus, Sample};
use crate::board::{Change, Position};
use crate::eval::model::{ATTACK, CODE_SHAPES, CODE_VALUE_SCALE, DEFEND, VALUE};
use crate::eval::{Kernels, Model, features};
use crate::types::{Color, Point};

/// Sums over some samples.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Losses {
    pub(super) positions: f64,
    pub(super) value: f64,
    /// The positions that have a best move.
    pub(super) choices: f64,
    pub(super) policy: f64,
    /// The choices in which the policy's favourite was the best move.
    pub(super) hits: f64,
}

impl Add for Losses {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            positions: self.positions + other.positions,
            value: self.value + other.value,
            choices: self.choices + other.choices,
            policy: self.policy + other.policy,
            hits: self.hits + other.hits,
        }
    }
}

pub(super) fn flatten(model: &Model, flat: &mut Model) {
    (flat.extras, flat.network) = (model.extras, model.network);
    for (flat, map) in flat.maps.as_flattened_mut().iter_mut().zip(model.maps.as_flattened()) {
        for copy in 0..2 {
            flat.residuals[copy]
                .iter_mut()
                .zip(map.expand(copy == 1))
                .for_each(|(to, from)| *to = from);
        }
    }
}

/// Turns the gradient against a flat model into that against the model that it came from.
pub(super) fn unflatten(gradient: &mut Model) {
    for map in gradient.maps.as_flattened_mut() {
        let [shared, with_fouls] = &mut map.residuals;
        accumulate(shared, with_fouls);
        for copy in 0..2 {
            let slopes = map.residuals[copy].iter().zip(CODE_SHAPES.iter());
            for (slope, shapes) in slopes.filter(|(slope, _)| **slope != 0.0) {
                shapes.iter().for_each(|&shape| map.shapes[copy][shape as usize] += slope);
            }
        }
    }
}

pub(super) fn accumulate(sums: &mut [f32], values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
}

/// Measures samples against a flat model, and adds to `gradient` if there is one.
pub(super) fn measure(
    flat: &Model,
    corpus: &Corpus,
    samples: &[Sample],
    mut gradient: Option<&mut Model>,
) -> Losses {
    let (level, mut losses) = (Kernels::fastest().level, Losses::default());
    for sample in samples {
        let (position, changes) = corpus.position(sample);
        let value = dispatch!(level, _ => {
            value_loss(flat, &position, &changes, sample.value, gradient.as_deref_mut())
        });
        losses = losses + Losses { positions: 1.0, value: value.into(), ..Losses::default() };
        if let Some(best) = sample.best {
            losses = losses + policy_loss(flat, &position, best, gradient.as_deref_mut());
        }
    }
    losses
}

/// For the attack and the defend map: whose codes it reads, and which copy of its weights.
#[inline(always)]
fn roles(position: &Position) -> [(usize, Color, usize); 2] {
    let us = position.to_move();
    let role = |role, owner| (role, owner, usize::from(position.rule().has_fouls(owner)));
    [role(ATTACK, us), role(DEFEND, !us)]
}

/// The log-odds that the side to move wins.
#[inline(always)]
pub(super) fn value(flat: &Model, position: &Position, changes: &[Change]) -> (f32, Pass) {
    let pass = Pass::forward(&flat.network, position, changes);
    let mut maps = 0.0;
    for (role, owner, copy) in roles(position) {
        let map = &flat.maps[VALUE][role].residuals[copy];
        for Change { cells: [before, after], .. } in changes {
            maps += map[after.codes[owner].index()] - map[before.codes[owner].index()];
        }
    }
    let threats = flat.extras.threat_mixes[features::threat_mix(position)];
    (pass.output + maps * CODE_VALUE_SCALE + threats, pass)
}

#[inline(always)]
fn value_loss(
    flat: &Model,
    position: &Position,
    changes: &[Change],
    target: f32,
    gradient: Option<&mut Model>,
) -> f32 {
    let (logit, pass) = value(flat, position, changes);
    if let Some(gradient) = gradient {
        let slope = 1.0 / (1.0 + libm::expf(-logit)) - target;
        pass.backward(&flat.network, slope, &mut gradient.network);
        gradient.extras.threat_mixes[features::threat_mix(position)] += slope;
        for (role, owner, copy) in roles(position) {
            let map = &mut gradient.maps[VALUE][role].residuals[copy];
            for Change { cells: [before, after], .. } in changes {
                map[after.codes[owner].index()] += slope * CODE_VALUE_SCALE;
                map[before.codes[owner].index()] -= slope * CODE_VALUE_SCALE;
            }
        }
    }
    logit.max(0.0) - logit * target + libm::log1pf(libm::expf(-logit.abs()))
}

/// A softmax over the legal moves that the search would generate.
fn policy_loss(
    flat: &Model,
    position: &Position,
    best: Point,
    gradient: Option<&mut Model>,
) -> Losses {
    let (situation, moves) = position.moves();
    let (table, roles) = (features::policy_index(situation), roles(position));
    let bearings = |point| {
        let origins = position.recent_moves().into_iter().enumerate();
        origins.filter_map(move |(age, origin)| {
            Some((age, features::bearing(features::displacement(point, origin?))))
        })
    };
    let logit = |point| {
        let maps = roles.map(|(role, owner, copy)| {
            flat.maps[1 + table][role].residuals[copy][position.code(point, owner).index()]
        });
        let nearness =
            bearings(point).map(|(age, bearing)| flat.extras.bearings[table][age][bearing]);
        maps[0] + maps[1] + nearness.sum::<f32>()
    };

    let legal = moves.iter().filter(|&point| !position.is_forbidden(point, position.to_move()));
    let mut odds: Vec<(Point, f32)> = legal.map(|point| (point, logit(point))).collect();
    let top = odds.iter().fold(f32::MIN, |top, &(_, logit)| top.max(logit));
    odds.iter_mut().for_each(|(_, logit)| *logit = libm::expf(*logit - top));
    let total: f32 = odds.iter().map(|&(_, odds)| odds).sum();

    if let Some(gradient) = gradient {
        for (point, odds) in odds {
            let slope = odds / total - f32::from(u8::from(point == best));
            for (role, owner, copy) in roles {
                let code = position.code(point, owner).index();
                gradient.maps[1 + table][role].residuals[copy][code] += slope;
            }
            bearings(point).for_each(|(age, at)| gradient.extras.bearings[table][age][at] += slope);
        }
    }
    let policy = f64::from(libm::logf(total) + top - logit(best));
    Losses { choices: 1.0, policy, hits: u8::from(logit(best) >= top).into(), ..Losses::default() }
}
