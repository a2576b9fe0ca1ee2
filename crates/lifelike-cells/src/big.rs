//! Plumbing: a [`Count`] as a `BigUint`, which the facade keeps out of its API.

pub use num_bigint::{BigInt, BigUint};

use crate::Count;

/// The count with this value.
pub fn to_count(value: BigUint) -> Count {
    Count(value)
}

/// The count's value.
pub fn of(count: &Count) -> &BigUint {
    &count.0
}
