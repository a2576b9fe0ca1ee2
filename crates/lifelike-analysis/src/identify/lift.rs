//! A grid's pattern on the plane, where it has a shape and a code.

use alloc::vec::Vec;

use lifelike_cells::{Pattern, Point, Snapshot};
use lifelike_grid::Grid;
use lifelike_rule::Surface;
use lifelike_universe::Universe;

use super::profile::Profile;
use crate::{AnalysisError, Cycle, period_and_shift};

/// The cells in one piece on the plane, unless they need the grid's edges to behave as they do.
pub(super) fn to_plane(
    grid: &Grid,
    cycle: Cycle,
    profile: &Profile,
) -> Result<Option<Universe>, AnalysisError> {
    if grid.rule().has_b0() {
        return Ok(None);
    }
    let mut cells = grid.to_pattern();
    if grid.topology().surface() == Surface::Torus {
        let (width, height) = (i64::from(grid.width()), i64::from(grid.height()));
        let left = after_widest_gap(cells.cells().map(|cell| cell.x).collect(), width);
        let top = after_widest_gap(cells.cells().map(|cell| cell.y).collect(), height);
        let unroll = |Point { x, y }| ((x - left).rem_euclid(width), (y - top).rem_euclid(height));
        cells = Pattern::from_states(cells.states().map(|(cell, state)| (unroll(cell), state)));
    }
    let plane = Universe::from_snapshot(&Snapshot::new(cells, grid.rule().clone()))?;
    let is_alike = period_and_shift(&plane, cycle.period) == Ok(cycle)
        && Profile::of(&plane, cycle)?.is_some_and(|lifted| lifted.activity == profile.activity);
    Ok(is_alike.then_some(plane))
}

/// The place on a circle that has the most room behind it.
fn after_widest_gap(mut places: Vec<i64>, circumference: i64) -> i64 {
    places.sort_unstable();
    let behind = places.last().map(|last| last - circumference);
    let gaps = behind
        .into_iter()
        .chain(places.iter().copied())
        .zip(&places);
    let widest = gaps.min_by_key(|&(behind, &place)| behind - place);
    widest.map_or(0, |(_, &place)| place)
}
