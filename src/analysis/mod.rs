//! Work that takes many searches. It returns data; callers format it.

pub(crate) mod bench;
pub(crate) mod openings;
pub(crate) mod review;
