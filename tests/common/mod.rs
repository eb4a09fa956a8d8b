//! What the tests of several subjects use.

pub mod desk;
#[cfg(unix)]
pub mod hangup;
