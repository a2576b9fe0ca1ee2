//! How much a reader accepts.

use lifelike_cells::tree::LIVE_CELL_LIMIT;

/// Bounds on what a file may ask for, so that a few bytes cannot take all memory or time.
///
/// The defaults are well above what real collections hold. A file past a limit is refused before
/// the memory is taken. [`parse_within`](super::file::parse_within) and its siblings take others.
///
/// ```
/// use lifelike::file::{self, Limits};
///
/// let mut limits = Limits::default();
/// limits.live_cells = 1000;
/// assert!(file::parse_within("1000o!", limits).is_ok());
/// assert!(file::parse_within("1001o!", limits).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Limits {
    /// The size of the input as it is given. By default 1 GiB.
    pub input_bytes: u64,
    /// The size that gzip may inflate to. By default 1 GiB.
    pub inflated_bytes: u64,
    /// Live cells, in every format but macrocell, which is never expanded. By default
    /// 10<sup>9</sup>.
    pub live_cells: u64,
    /// The depth of a macrocell file: level k is 2<sup>k</sup> cells wide. By default 10,000.
    /// Counting the cells takes two bits a level for each node.
    pub macrocell_level: u32,
    /// The digits of a generation, which take quadratic time to read. By default 10,000.
    pub generation_digits: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            input_bytes: 1 << 30,
            inflated_bytes: 1 << 30,
            live_cells: LIVE_CELL_LIMIT,
            macrocell_level: 10_000,
            generation_digits: 10_000,
        }
    }
}
