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
#[doc(hidden)]
pub mod wechsler;
pub mod zoo;

#[cfg(feature = "std")]
pub use error::ReadError;
pub use error::{ParseError, ParseErrorKind, WriteError};
