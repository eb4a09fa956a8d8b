use std::path::PathBuf;

use super::weight_cache::WeightSource;
use crate::eval::Kernels;
use crate::search::Params;

/// The resources that an [`Engine`](super::Engine) may use.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Options {
    pub(crate) threads: usize,
    pub(crate) hash_bytes: usize,
    pub(crate) weights: WeightSource,
    pub(crate) kernels: Kernels,
    pub(crate) params: Params,
    pub(crate) book: Option<PathBuf>,
    pub(crate) book_is_read_only: bool,
}

impl Options {
    /// The most that [`Options::threads`] allows.
    pub const MAX_THREADS: usize = 256;
    /// What the process needs besides the hash table and its threads.
    const BASE_MEMORY: usize = 15 << 20;
    const THREAD_MEMORY: usize = 1 << 20;

    /// One thread, a hash table of at most 256 MB, and the embedded weights.
    pub fn new() -> Self {
        Self {
            threads: 1,
            hash_bytes: 256 << 20,
            weights: WeightSource::Embedded,
            kernels: Kernels::fastest(),
            params: Params::DEFAULT,
            book: None,
            book_is_read_only: false,
        }
    }

    /// Searches on this many threads, from 1 to 256, or on one for each core if that is fewer.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, Self::MAX_THREADS), ..self }
    }

    /// Lets the hash table grow to this many bytes. Short searches use less.
    pub fn hash_bytes(self, hash_bytes: usize) -> Self {
        Self { hash_bytes, ..self }
    }

    /// Evaluates with a file from `fivefold train`. Games under another rule are then refused.
    pub fn weights(self, path: impl Into<PathBuf>) -> Self {
        Self { weights: WeightSource::File(path.into()), ..self }
    }

    /// Like [`Options::weights`], with the contents of such a file.
    pub fn weight_bytes(self, bytes: &[u8]) -> Self {
        Self { weights: WeightSource::Bytes(bytes.into()), ..self }
    }

    /// Uses the [`Book`](crate::Book) in this file, which is made if there is none.
    ///
    /// `choose_move` takes its moves. `analyze`, `why_not` and `review` are steered by it and add to
    /// it, and `solve` adds its wins. `search` and `search_with` do not look at it.
    #[cfg(feature = "book")]
    pub fn book(self, path: impl Into<PathBuf>) -> Self {
        Self { book: Some(path.into()), ..self }
    }

    /// Sizes the hash table so that the whole process, with the threads set so far, fits `bytes`.
    pub(crate) fn process_memory(self, bytes: usize) -> Self {
        let needed = Self::BASE_MEMORY + self.threads * Self::THREAD_MEMORY;
        self.hash_bytes(bytes.saturating_sub(needed))
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}
