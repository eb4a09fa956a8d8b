//! The weights that an engine has at hand.

use std::sync::OnceLock;

use crate::eval::{WeightFile, Weights};
use crate::types::{Error, Rule};

/// Weights for each rule, expanded on first use from the user's file or from the embedded ones.
#[derive(Default)]
pub(super) struct Library {
    file: Option<WeightFile>,
    expanded: [OnceLock<Box<Weights>>; Rule::ALL.len()],
}

impl Library {
    pub(super) fn new(file: Option<WeightFile>) -> Self {
        Self { file, ..Self::default() }
    }

    pub(super) fn weights(&self, rule: Rule) -> Result<&Weights, Error> {
        self.file.iter().try_for_each(|file| file.check_rule(rule))?;
        Ok(self.expanded[rule as usize].get_or_init(|| match &self.file {
            Some(file) => Weights::new(&file.model, rule),
            None => Weights::embedded(rule),
        }))
    }
}
