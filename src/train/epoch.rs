use serde::{Deserialize, Serialize};

use super::loss::Losses;

/// A point on the loss curve. The held-out figures are absent if no opening was held out.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Epoch {
    pub(crate) epoch: usize,
    pub(crate) value_loss: Option<f64>,
    pub(crate) policy_loss: Option<f64>,
    pub(crate) held_out_value_loss: Option<f64>,
    pub(crate) held_out_policy_loss: Option<f64>,
    /// How often the policy's favourite is the search's best move.
    pub(crate) held_out_top1: Option<f64>,
}

impl Epoch {
    pub(super) fn new(epoch: usize, training: Losses, held_out: Losses) -> Self {
        let mean = |sum: f64, count: f64| (count > 0.0).then(|| sum / count);
        Self {
            epoch,
            value_loss: mean(training.value, training.positions),
            policy_loss: mean(training.policy, training.choices),
            held_out_value_loss: mean(held_out.value, held_out.positions),
            held_out_policy_loss: mean(held_out.policy, held_out.choices),
            held_out_top1: mean(held_out.hits, held_out.choices),
        }
    }
}
