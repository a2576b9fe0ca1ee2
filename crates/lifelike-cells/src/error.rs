//! What can go wrong with a pattern or a snapshot.

use lifelike_rule::Topology;

/// Why a [`Pattern`](crate::Pattern) or a [`Snapshot`](crate::Snapshot) could not do what was asked.
/// A failed call changes nothing.
///
/// ```
/// # use lifelike_cells::{Pattern, Rule, RuleSpec, Snapshot};
/// let wide = Snapshot::new(Pattern::from([(0, 0), (9, 0)]), Rule::life());
/// let error = wide.with_spec("B3/S23:T8,8".parse::<RuleSpec>()?).unwrap_err();
/// assert_eq!(error.to_string(), "a pattern of 10 x 1 cells does not fit on the grid :T8,8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatternError {
    /// The live cells span more than the grid does.
    #[error("a pattern of {width} x {height} cells does not fit on the grid {topology}")]
    #[non_exhaustive]
    DoesNotFit {
        /// The width of the live cells' bounding box, saturating.
        width: u64,
        /// Its height.
        height: u64,
        /// The grid that is too small.
        topology: Topology,
    },
    /// The cells are compressed, and too many to expand.
    #[error("the pattern has more than {limit} live cells, too many to list one by one")]
    #[non_exhaustive]
    TooManyCells {
        /// The most cells that are expanded.
        limit: u64,
    },
    /// The cells are compressed, and so scattered that a list of them would exhaust memory.
    #[error(
        "the pattern's cells are scattered over more than {limit} stretches of 64, too many to list one by one"
    )]
    #[non_exhaustive]
    TooScattered {
        /// The most stretches of 64 cells in a row that are expanded.
        limit: u64,
    },
    /// A cell lies, or would be moved to, where no `i64` coordinates reach.
    #[error("a live cell lies beyond 64-bit coordinates")]
    OutOfRange,
    /// The background is alive, and the grid has too many cells for it to fill.
    #[error("a live background would fill too many cells of the grid {topology}")]
    #[non_exhaustive]
    LiveBackground {
        /// The grid.
        topology: Topology,
    },
    /// The window of a density map is too large for its scale.
    #[error("a picture of {width} x {height} pixels is over the limit of {limit}; zoom out")]
    #[non_exhaustive]
    TooManyPixels {
        /// The pixels in a row, saturating.
        width: u64,
        /// The rows, saturating.
        height: u64,
        /// The most pixels allowed.
        limit: u64,
    },
    /// The pixels of a density map are too large.
    #[error("a pixel can be at most 2^{limit} cells wide")]
    #[non_exhaustive]
    ScaleTooLarge {
        /// The largest `scale_log2` allowed.
        limit: u32,
    },
}
