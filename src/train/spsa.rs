//! Tunes the search's parameters by SPSA: nudge them all at random, have the two sides of the
//! nudge judged, and drift toward the better.

use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::judge::Judge;
use crate::engine::{Engine, Options};
use crate::search::{Limits, Params};
use crate::types::{Error, Random};

/// Each side of a nudge lies this many of a parameter's steps from the middle.
const NUDGE: f64 = 1.8;

pub(crate) struct Tuner {
    options: Options,
    judge: Judge,
    limits: Limits,
    values: Vec<f64>,
}

impl Tuner {
    pub(crate) fn new(mut options: Options, judge: Judge, limits: Limits) -> Self {
        let values = options.params.knobs().into_iter().map(|knob| f64::from(*knob.1)).collect();
        Self { options, judge, limits, values }
    }

    /// Each parameter's name and present value.
    pub(crate) fn values(&self) -> Vec<(&'static str, i32)> {
        let mut params = self.nudged(&vec![0.0; self.values.len()]);
        params.knobs().into_iter().map(|(name, value, ..)| (name, *value)).collect()
    }

    /// Holds a trial for each seed. A lead of 1 moves every parameter `rate` steps.
    pub(crate) fn learn(&mut self, seeds: std::ops::Range<u64>, rate: f64) -> Result<(), Error> {
        let trials: Vec<_> = seeds.into_par_iter().map(|seed| self.trial(seed)).collect();
        for trial in trials {
            let (pulls, mut params) = (trial?, Params::DEFAULT);
            for ((value, pull), (_, _, range, step)) in
                self.values.iter_mut().zip(pulls).zip(params.knobs())
            {
                let moved = *value + rate * pull * f64::from(step);
                *value = moved.clamp((*range.start()).into(), (*range.end()).into());
            }
        }
        Ok(())
    }

    /// Which way one trial pulls each parameter, and how hard.
    fn trial(&self, seed: u64) -> Result<Vec<f64>, Error> {
        let mut random = Random::seed_from_u64(seed);
        let signs: Vec<f64> =
            self.values.iter().map(|_| if random.random() { 1.0 } else { -1.0 }).collect();
        let engine = |side: f64| {
            let nudge: Vec<f64> = signs.iter().map(|sign| sign * side * NUDGE).collect();
            Engine::new(Options { params: self.nudged(&nudge), ..self.options.clone() })
        };
        let (mut plus, mut minus) = (engine(1.0)?, engine(-1.0)?);
        let lead = self.judge.lead([&mut plus, &mut minus], &self.limits, &mut random)?;
        Ok(signs.iter().map(|sign| sign * lead).collect())
    }

    fn nudged(&self, steps: &[f64]) -> Params {
        let mut params = Params::DEFAULT;
        for ((_, knob, range, step), (value, steps)) in
            params.knobs().into_iter().zip(self.values.iter().zip(steps))
        {
            *knob = ((value + steps * f64::from(step)).round() as i32)
                .clamp(*range.start(), *range.end());
        }
        params
    }
}
