//! The exact fate of a bounded grid, under any rule, in the memory of a few copies of it.

mod detector;
mod follow;

pub use detector::CycleDetector;
pub use follow::CycleSearch;
use lifelike_grid::{Grid, GridError};

/// Like `clone`, but running out of memory is an error.
pub(crate) fn copy_of(grid: &Grid) -> Result<Grid, GridError> {
    let mut copy = Grid::new(grid.topology(), grid.rule().clone())?;
    copy.clone_from(grid);
    Ok(copy)
}
