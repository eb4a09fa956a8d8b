//! The learned part of the engine: how good a position is, and how promising each move.
//!
//! A [`Model`] holds the parameters as they are trained and stored. [`Weights`] are the same
//! knowledge as integer tables, which an [`Evaluator`] and a [`Policy`] read during a search.

mod evaluator;
pub(crate) mod features;
mod file;
pub(crate) mod model;
mod network;
mod policy;
mod simd;
#[cfg(test)]
mod tests;
mod weights;

pub(crate) use evaluator::Evaluator;
pub(crate) use file::WeightFile;
pub(crate) use model::Model;
pub(crate) use policy::Policy;
pub(crate) use simd::Kernels;
pub(crate) use weights::Weights;
