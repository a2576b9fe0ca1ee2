//! What can go wrong in a session.

use lifelike::{
    Count, GridError, ParseError, RuleError, SnapshotError, TopologyError, UniverseError,
};

/// Why a call on a [`Session`](crate::Session) failed. The session stays usable.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The bytes are not a pattern file.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// The text is not a rule.
    #[error(transparent)]
    Rule(#[from] RuleError),
    /// No torus has that size.
    #[error(transparent)]
    Topology(#[from] TopologyError),
    /// The cells don't fit the world.
    #[error(transparent)]
    Snapshot(#[from] SnapshotError),
    /// A grid refused.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// The universe refused.
    #[error(transparent)]
    Universe(#[from] UniverseError),
    /// The world, or the area to fill, has too many cells to play with.
    #[error("an area of {width} x {height} cells is over the simulator's limit of {limit}")]
    #[non_exhaustive]
    TooLarge {
        /// Its width.
        width: u64,
        /// Its height.
        height: u64,
        /// The most cells allowed.
        limit: u64,
    },
    /// The generation lies before the last edit or load.
    #[error("generation {0} is before the last edit or load")]
    TooEarly(Count),
}

/// Refuses an area of more than `limit` cells.
pub(crate) fn check_area(width: u64, height: u64, limit: u64) -> Result<(), Error> {
    if width.saturating_mul(height) > limit {
        return Err(Error::TooLarge {
            width,
            height,
            limit,
        });
    }
    Ok(())
}
