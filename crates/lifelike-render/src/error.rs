//! Why there is no picture.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use lifelike_cells::Cancelled;
use lifelike_period::CycleError;
use lifelike_universe::UniverseError;

/// Why a picture could not be made or saved.
///
/// ```
/// # use lifelike_render::{Picture, RenderError, Style};
/// # use lifelike_universe::Universe;
/// let picture = Picture::new(&Universe::default(), &Style::new().with_cell_size(0));
/// assert!(matches!(picture, Err(RenderError::Setting { .. })));
/// ```
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    /// A setting or a count is too small or too large.
    #[error("{what} must be {}, not {value}", allowed(*.least, *.most))]
    #[non_exhaustive]
    Setting {
        /// Which one, in words.
        what: &'static str,
        /// Its value, saturating.
        value: u64,
        /// The least that it may be.
        least: u64,
        /// The most that it may be.
        most: u64,
    },
    /// The picture is over the limits on its size.
    #[error(
        "a picture of {width} x {height} pixels is over the limit of {side_limit} a side and {area_limit} in all"
    )]
    #[non_exhaustive]
    TooLarge {
        /// Its width in pixels, saturating.
        width: u64,
        /// Its height in pixels, saturating.
        height: u64,
        /// The most pixels along a side.
        side_limit: u64,
        /// The most pixels in all.
        area_limit: u64,
    },
    /// A loop was asked of a pattern that doesn't come back.
    #[error("there is no loop to draw: {0}")]
    NoLoop(CycleError),
    /// The pattern comes back, but too late for a frame a generation.
    #[error("the loop would have more than {limit} frames")]
    #[non_exhaustive]
    LongLoop {
        /// The most frames allowed.
        limit: u64,
    },
    /// The pattern could not be run or measured.
    #[error(transparent)]
    Universe(UniverseError),
    /// The progress callback asked to stop.
    #[error("the drawing was cancelled")]
    Cancelled,
    /// The file's name asks for a format that this kind of picture lacks.
    #[error("cannot write {path:?}: the name must end in {expected}")]
    #[non_exhaustive]
    Extension {
        /// The file.
        path: PathBuf,
        /// The endings that would do, in words.
        expected: &'static str,
    },
    /// The file could not be written. An old one is left whole.
    #[error("cannot write {path:?}: {error}")]
    #[non_exhaustive]
    Io {
        /// The file.
        path: PathBuf,
        /// What the system reported.
        error: Arc<io::Error>,
    },
}

impl From<Cancelled> for RenderError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<UniverseError> for RenderError {
    fn from(error: UniverseError) -> Self {
        match error {
            UniverseError::Cancelled { .. } => Self::Cancelled,
            other => Self::Universe(other),
        }
    }
}

impl From<CycleError> for RenderError {
    fn from(error: CycleError) -> Self {
        match error {
            CycleError::Cancelled => Self::Cancelled,
            CycleError::Universe(error) => error.into(),
            other => Self::NoLoop(other),
        }
    }
}

fn allowed(least: u64, most: u64) -> String {
    match most {
        u64::MAX => format!("at least {least}"),
        _ => format!("from {least} to {most}"),
    }
}

pub(crate) type Result<T = ()> = std::result::Result<T, RenderError>;
