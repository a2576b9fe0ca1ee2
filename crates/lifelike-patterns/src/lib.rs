//! The pattern zoo and file formats of the lifelike crate.

#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod error;
#[cfg(feature = "std")]
mod file;
mod format;
mod limits;
pub mod rle;
mod text;
pub mod zoo;

pub use error::{ParseError, ParseErrorKind, WriteError};
