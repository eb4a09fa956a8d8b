//! The learned part of the engine: how good a position is, and how promising each move.
//!
//! A [`Model`] holds the parameters as they are trained and stored. [`Weights`] are the same
//! knowledge as integer tables, which a search reads through an [`Evaluator`] for the value, and
//! through a [`Policy`] and its [`Corrections`] for the moves.

mod cells;
pub(crate) mod container;
mod evaluator;
pub(crate) mod features;
mod file;
pub(crate) mod inputs;
mod layer;
pub(crate) mod model;
mod network;
mod outlooks;
mod policy;
mod policy_head;
mod pooling;
mod row;
mod simd;
mod swings;
mod tensors;
#[cfg(test)]
mod tests;
mod traits;
pub(crate) mod unnamed;
mod weights;

pub(crate) use evaluator::Evaluator;
pub(crate) use file::WeightFile;
pub(crate) use model::Model;
pub(crate) use policy::{Policy, corrected_logits};
pub(crate) use policy_head::Corrections;
pub(crate) use simd::Kernels;
pub(crate) use swings::Swing;
pub(crate) use tensors::Tensor;
pub(crate) use weights::Weights;
