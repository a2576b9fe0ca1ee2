//! How much a reader accepts.

use lifelike_cells::tree::LIVE_CELL_LIMIT;

/// Bounds on what a file may ask for, so that a few bytes cannot take all memory or time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) live_cells: u64,
    /// Reading a big number takes time quadratic in its digits.
    pub(crate) generation_digits: usize,
    /// Counting a macrocell file's cells takes two bits a level for each node.
    pub(crate) macrocell_level: u32,
    /// For what is read from a path or a reader, and for what gzip inflates to.
    #[cfg(feature = "std")]
    pub(crate) file_bytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            live_cells: LIVE_CELL_LIMIT,
            generation_digits: 10_000,
            macrocell_level: 10_000,
            #[cfg(feature = "std")]
            file_bytes: 1 << 30,
        }
    }
}
