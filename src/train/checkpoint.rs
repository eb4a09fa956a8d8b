//! The trainer's whole state between two epochs, so that a stopped run can go on exactly.

use std::io::ErrorKind;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::optimiser::Optimiser;
use super::{Epoch, TrainError};
use crate::eval::Model;
use crate::files::write_atomically;

const VERSION: u32 = 2;

/// The file's first line, as JSON. The optimiser's three arrays follow, as little-endian floats.
#[derive(Serialize, Deserialize)]
struct Heading {
    version: u32,
    /// Stands for the games, the starting model and the schedule.
    fingerprint: u64,
    epochs: Vec<Epoch>,
}

pub(super) fn save(
    path: &Path,
    fingerprint: u64,
    epochs: &[Epoch],
    optimiser: &Optimiser,
) -> Result<(), TrainError> {
    let heading = Heading { version: VERSION, fingerprint, epochs: epochs.to_vec() };
    let mut bytes = serde_json::to_vec(&heading).expect("a heading is plain data");
    bytes.push(b'\n');
    for array in [&optimiser.model, &optimiser.means, &optimiser.squares] {
        bytes.extend(array.parameters().iter().flat_map(|value| value.to_le_bytes()));
    }
    write_atomically(path, bytes).map_err(|cause| TrainError::file(path, cause))
}

/// Restores the optimiser and returns the epochs done, which are none if there is no checkpoint.
pub(super) fn restore(
    path: &Path,
    fingerprint: u64,
    optimiser: &mut Optimiser,
) -> Result<Vec<Epoch>, TrainError> {
    let bytes = match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        bytes => bytes.map_err(|cause| TrainError::file(path, cause))?,
    };
    let refuse = |cause| TrainError::file(path, format!("{cause}; delete it to start afresh"));
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    let heading = parts.next().and_then(|line| serde_json::from_slice::<Heading>(line).ok());
    let heading = heading.filter(|heading| (1..=VERSION).contains(&heading.version));
    let heading =
        heading.ok_or_else(|| refuse("it is not a checkpoint that this release reads"))?;
    if heading.fingerprint != fingerprint {
        return Err(refuse("it belongs to a run with other games or settings"));
    }

    let mut count = optimiser.model.parameters().len();
    if heading.version == 1 {
        // Its cells were not squared. The parts that it lacks start to learn from here.
        optimiser.model.network.squared.fill(0.0);
        count = Model::VERSION_1;
    }
    let arrays = [&mut optimiser.model, &mut optimiser.means, &mut optimiser.squares];
    let mut stored = parts.next().unwrap_or_default().as_chunks().0.iter();
    for value in arrays.into_iter().flat_map(|array| &mut array.parameters_mut()[..count]) {
        *value = f32::from_le_bytes(*stored.next().ok_or_else(|| refuse("it is cut short"))?);
    }
    Ok(heading.epochs)
}
