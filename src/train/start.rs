//! The model that training starts from when there are no weights yet.

use std::ops::Range;

use rand::{RngExt, SeedableRng};

use crate::board::Shape;
use crate::eval::Model;
use crate::eval::features::TOKENS;
use crate::eval::model::{ATTACK, DEFEND, TRAITS, VALUE};
use crate::types::Random;

/// Maps that merely prefer longer and more open shapes, and a random network that says nothing yet.
pub(crate) fn starting_model(seed: u64) -> Box<Model> {
    let mut model = Model::zero();
    for (index, maps) in model.maps.iter_mut().enumerate() {
        let (attack, defend) = if index == VALUE { (0.6, -0.45) } else { (2.0, 1.4) };
        maps[ATTACK].shapes[0] = Shape::ALL.map(|shape| attack * promise(shape));
        maps[DEFEND].shapes[0] = Shape::ALL.map(|shape| defend * promise(shape));
    }

    let (random, network) = (&mut Random::seed_from_u64(seed), &mut model.network);
    scatter(random, network.tokens[..TOKENS].as_flattened_mut(), -0.05..0.15);
    for by_kind in [&mut network.tile, &mut network.block] {
        scatter(random, by_kind[0].as_flattened_mut(), -0.3..0.3);
        *by_kind = [by_kind[0]; _];
    }
    scatter(random, network.hidden.as_flattened_mut(), -0.2..0.2);
    model
}

/// Gives a random start to the parts that version 1 lacks, if they are still zeros, which would
/// never learn. Their outputs stay at zero, so the model judges as before.
pub(super) fn completed(mut model: Box<Model>, seed: u64) -> Box<Model> {
    let head = &mut model.policy_head;
    if head.hidden.as_flattened().iter().any(|&weight| weight != 0.0) {
        return model;
    }
    let random = &mut Random::seed_from_u64(!seed);
    scatter(random, model.network.second.as_flattened_mut(), -0.3..0.3);
    scatter(random, head.tokens.as_flattened_mut(), -0.05..0.15);
    scatter(random, head.lines.as_flattened_mut(), 0.0..0.2);
    scatter(random, head.hidden.as_flattened_mut(), -0.3..0.3);
    // All steps start alike, so that a rare one does what the common ones do.
    let mut step = [0.0; TRAITS];
    scatter(random, &mut step, -0.3..0.3);
    head.steps.as_flattened_mut().fill(step);
    model
}

fn scatter(random: &mut Random, weights: &mut [f32], range: Range<f32>) {
    weights.fill_with(|| random.random_range(range.clone()));
}

fn promise(shape: Shape) -> f32 {
    match shape {
        Shape::Dead | Shape::Foul | Shape::ClosedOne => 0.0,
        Shape::OpenOne => 0.05,
        Shape::ClosedTwo | Shape::WideClosedTwo => 0.15,
        Shape::OpenTwo | Shape::WideOpenTwo | Shape::WidestOpenTwo => 0.5,
        Shape::ClosedThree | Shape::WideClosedThree => 0.6,
        Shape::OpenThree | Shape::WideOpenThree | Shape::Four => 1.2,
        Shape::OpenFour | Shape::Five => 2.0,
    }
}
