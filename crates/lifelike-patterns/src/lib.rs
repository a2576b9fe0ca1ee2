//! The pattern zoo and file formats of the `lifelike` crate.
//!
//! Depend on `lifelike`. What it doesn't re-export is plumbing, and no compatibility promise covers
//! that.

#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod apgcode;
mod background;
mod board;
mod detect;
mod error;
mod extension;
mod fields;
pub mod file;
mod limits;
mod listing;
pub mod macrocell;
mod notes;
mod placement;
pub mod rle;
mod simple;
mod text;
pub mod wechsler;
pub mod zoo;

#[cfg(feature = "std")]
pub use error::ReadError;
pub use error::{ParseError, ParseErrorKind, WriteError};

// The types in this crate's signatures.
#[doc(no_inline)]
pub use lifelike_cells::{Count, Pattern, PatternError, Snapshot, Warning};
#[doc(no_inline)]
pub use lifelike_rule::{Rule, RuleError, RuleSpec};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
