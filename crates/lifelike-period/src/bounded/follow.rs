//! Running a grid into its cycle, within a limit.

use lifelike_grid::{Grid, GridError};

use super::CycleDetector;

/// The generations between two looks at the grid. Comparing costs about as much as stepping, and
/// the common periods divide this one or are multiples of it.
const STRIDE: u64 = 8;
const REPORT_INTERVAL: u64 = 16 * STRIDE;

/// The lifespan counted from now, the period, and the grid at the end of its lifespan.
///
/// `None` if the lifespan or the period is over `limit`, or `goes_on`, which is told the
/// generation now and then, says no.
pub fn settle(
    grid: &Grid,
    limit: u64,
    mut goes_on: impl FnMut(u64) -> bool,
) -> Result<Option<(u64, u64, Grid)>, GridError> {
    let mut copy = grid.try_clone()?;
    let mut detector = CycleDetector::new(grid)?;
    let end = run(&mut copy, &mut detector, limit, |frame| {
        let generation = frame.generation();
        (!generation.is_multiple_of(REPORT_INTERVAL) || goes_on(generation)).then_some(limit)
    });
    Ok(end.map(|(lifespan, period)| {
        copy.advance((period - (copy.generation() - lifespan) % period) % period);
        copy.set_generation(grid.generation().saturating_add(lifespan));
        (lifespan, period, copy)
    }))
}

/// Renumbers the grid as generation 0 and advances it into its cycle, but not past `limit`. Gives
/// the lifespan and the period, if both are at most `limit`.
///
/// `visit` sees the first frame and every later one. It names the next generation that must be a
/// frame, or gives `None` to stop.
pub fn run(
    grid: &mut Grid,
    detector: &mut CycleDetector,
    limit: u64,
    mut visit: impl FnMut(&Grid) -> Option<u64>,
) -> Option<(u64, u64)> {
    grid.set_generation(0);
    detector.reset(grid);
    let period = loop {
        let stop = visit(grid)?.min(limit);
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
