//! The model that training starts from when there are no weights yet.

use rand::{RngExt, SeedableRng};

use crate::board::Shape;
use crate::eval::Model;
use crate::eval::model::{ATTACK, DEFEND, VALUE};
use crate::types::Random;

/// Maps that merely prefer longer and more open shapes, and a random network that says nothing yet.
pub(crate) fn starting_model(seed: u64) -> Box<Model> {
    let mut model = Model::zero();
    for (index, maps) in model.maps.iter_mut().enumerate() {
        let (attack, defend) = if index == VALUE { (0.6, -0.45) } else { (2.0, 1.4) };
        maps[ATTACK].shapes[0] = Shape::ALL.map(|shape| attack * promise(shape));
        maps[DEFEND].shapes[0] = Shape::ALL.map(|shape| defend * promise(shape));
    }

    let mut random = Random::seed_from_u64(seed);
    let mut scatter = |weights: &mut [f32], low: f32, high: f32| {
        weights.fill_with(|| random.random_range(low..high));
    };
    let network = &mut model.network;
    scatter(network.tokens.as_flattened_mut(), -0.05, 0.15);
    scatter(network.tile.as_flattened_mut(), -0.3, 0.3);
    scatter(network.block.as_flattened_mut(), -0.3, 0.3);
    scatter(network.hidden.as_flattened_mut(), -0.2, 0.2);
    model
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
