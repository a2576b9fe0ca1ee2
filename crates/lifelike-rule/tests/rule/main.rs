//! Rule strings in and out, what they mean, and the refusals.

mod families;
mod refusals;
#[cfg(feature = "serde")]
mod serde;
mod spellings;
mod surfaces;
mod symmetries;
