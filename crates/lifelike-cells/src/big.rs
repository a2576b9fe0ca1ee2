//! The low-level layer for numbers of any size: `num-bigint`'s integers.
//!
//! A [`Count`] is a [`BigUint`], and converts either way without copying, for arithmetic that it
//! lacks. A [`BigInt`] is a coordinate of a [quadtree](crate::tree).
//!
//! ```
//! use lifelike_cells::{Count, big};
//!
//! // The phase of a gun of period 30, at a generation that no `u128` holds.
//! let generation: Count = "1e50".parse()?;
//! assert_eq!(big::to_count(big::from_count(&generation) % 30_u32), 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use num_bigint::{BigInt, BigUint};

use crate::Count;

/// The count with this value.
pub fn to_count(value: BigUint) -> Count {
    Count(value)
}

/// The count's value.
pub fn from_count(count: &Count) -> &BigUint {
    &count.0
}
