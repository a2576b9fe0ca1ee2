//! How much a reader accepts.

/// Bounds on what a file may ask for, so that a few bytes cannot take all memory or time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) live_cells: u64,
    /// Reading a big number takes time quadratic in its digits.
    pub(crate) generation_digits: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            live_cells: 1_000_000_000,
            generation_digits: 10_000,
        }
    }
}
