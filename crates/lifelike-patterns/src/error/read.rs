//! Why a file or a stream gave no pattern.

use alloc::sync::Arc;
use core::fmt;
use std::io;
use std::path::{Path, PathBuf};

use super::ParseError;

/// Why a pattern could not be read from a path or a reader.
///
/// ```
/// # use lifelike_patterns::{ReadError, file};
/// assert!(matches!(file::read("no/such/file.rle"), Err(ReadError::Io { .. })));
/// assert!(matches!(file::from_reader(&b"2o12"[..]), Err(ReadError::Parse { .. })));
/// ```
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The bytes could not be had.
    #[error("cannot read {}: {error}", Source(.path.as_deref()))]
    #[non_exhaustive]
    Io {
        /// The path as it was given; `None` for a reader.
        path: Option<PathBuf>,
        /// What the operating system or the reader said.
        error: Arc<io::Error>,
    },
    /// The bytes are not a pattern that can be read.
    #[error("cannot read {}: {error}", Source(.path.as_deref()))]
    #[non_exhaustive]
    Parse {
        /// The path as it was given; `None` for a reader.
        path: Option<PathBuf>,
        /// The cause and the place.
        error: ParseError,
    },
}

struct Source<'a>(Option<&'a Path>);

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(path) => write!(f, "{path:?}"),
            None => f.write_str("the input"),
        }
    }
}
