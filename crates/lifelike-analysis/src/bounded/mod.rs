//! The exact fate of a bounded grid, under any rule, in the memory of a few copies of it.

mod detector;

pub use detector::CycleDetector;
use lifelike_grid::{Grid, GridError};

/// The generations between two looks at the grid. Comparing costs about as much as stepping, and
/// the common periods divide this one or are multiples of it.
const STRIDE: u64 = 8;

/// Like `clone`, but running out of memory is an error.
pub(crate) fn copy_of(grid: &Grid) -> Result<Grid, GridError> {
    let mut copy = Grid::new(grid.topology(), grid.rule().clone())?;
    copy.clone_from(grid);
    Ok(copy)
}

/// The lifespan counted from now, the period, and the grid at the end of its lifespan.
///
/// `None` if the lifespan or the period is over `limit`, or there is no memory to find them.
pub(crate) fn settle(grid: &Grid, limit: u64) -> Option<(u64, u64, Grid)> {
    let mut copy = copy_of(grid).ok()?;
    let mut detector = CycleDetector::new(grid).ok()?;
    let (lifespan, period) = run(&mut copy, &mut detector, limit, |_| limit)?;
    copy.advance((period - (copy.generation() - lifespan) % period) % period);
    copy.set_generation(grid.generation().saturating_add(lifespan));
    Some((lifespan, period, copy))
}

/// Renumbers the grid as generation 0 and advances it into its cycle, but not past `limit`. Gives
/// the lifespan and the period, if both are at most `limit`.
///
/// `visit` sees the first frame and every later one. It names the next generation that must be a
/// frame.
pub(crate) fn run(
    grid: &mut Grid,
    detector: &mut CycleDetector,
    limit: u64,
    mut visit: impl FnMut(&Grid) -> u64,
) -> Option<(u64, u64)> {
    grid.set_generation(0);
    detector.reset(grid);
    let period = loop {
        let stop = visit(grid).min(limit);
        if let Some(period) = detector.observe(grid) {
            break period;
        }
        if grid.generation() == limit {
            // The cycle may have begun too lately to be seen yet.
            break detector.look_ahead(grid, limit)?;
        }
        grid.advance(STRIDE.min(stop - grid.generation()));
    };
    Some((detector.lifespan()?, period))
}
