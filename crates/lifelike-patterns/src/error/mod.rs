//! The errors that every file format shares.

mod parse;
#[cfg(feature = "std")]
mod read;
mod write;

pub(crate) use parse::Place;
pub use parse::{ParseError, ParseErrorKind};
#[cfg(feature = "std")]
pub use read::ReadError;
pub use write::WriteError;
