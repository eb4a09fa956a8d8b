//! `fivefold._native`, which the Python package dresses in Python's own types.

mod engine;
mod errors;
mod game;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::engine::Engine;
    #[pymodule_export]
    use super::errors::{Error, IllegalMoveError};
    #[pymodule_export]
    use super::game::{Game, point_names};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
