//! A [`Count`] as a `BigUint`, for arithmetic that it lacks.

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
