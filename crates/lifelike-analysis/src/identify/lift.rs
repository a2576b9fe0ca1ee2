//! A grid's pattern on the plane, where it has a shape and a code.

use alloc::vec::Vec;

use lifelike_cells::{Pattern, Point, Snapshot};
use lifelike_grid::Grid;
use lifelike_rule::Surface;
use lifelike_universe::Universe;

use super::profile::Profile;
use crate::{AnalysisError, Control, Cycle, period_and_shift};

/// The cells in one piece on the plane, unless they need the grid's edges to behave as they do.
pub(super) fn to_plane(
    grid: &Grid,
    cycle: Cycle,
    profile: &Profile,
    control: &mut Control<'_>,
) -> Result<Option<Universe>, AnalysisError> {
    if grid.rule().has_b0() {
        return Ok(None);
    }
    let mut tried = None;
    for first_axis in [1, 0] {
        let cells = unrolled(grid, first_axis);
        let Some(cells) = cells.filter(|cells| tried.as_ref() != Some(cells)) else {
            continue;
        };
        let snapshot = Snapshot::new(cells.clone(), grid.rule().clone());
        let plane = Universe::from_snapshot_within(&snapshot, control.memory_limit())?;
        let has_same_cycle = match period_and_shift(&plane, control.nested(cycle.period())) {
            Err(error) if error.is_failure() => return Err(error.into()),
            found => found == Ok(cycle),
        };
        if has_same_cycle
            && Profile::of(&plane, cycle, control)?
                .is_some_and(|lifted| lifted.activity == profile.activity)
        {
            return Ok(Some(plane));
        }
        tried = Some(cells);
    }
    Ok(None)
}

/// The cells joined up across the seams, one axis after the other. Crossing the first seam may shift
/// or mirror them; `None` if crossing the second would too.
fn unrolled(grid: &Grid, first_axis: usize) -> Option<Pattern> {
    let (topology, pattern) = (grid.topology(), grid.to_pattern());
    if matches!(topology.surface(), Surface::Box | Surface::Sphere) {
        return Some(pattern);
    }
    let sides = [grid.width(), grid.height()].map(i64::from);
    let mut cells: Vec<_> = (pattern.states())
        .map(|(Point { x, y }, state)| ([x, y], state))
        .collect();
    for axis in [first_axis, 1 - first_axis] {
        let (side, other) = (sides[axis], 1 - axis);
        let start = after_widest_gap(cells.iter().map(|(at, _)| at[axis]).collect(), side);
        for (at, _) in cells.iter_mut().filter(|(at, _)| at[axis] < start) {
            // The cell just before the near edge shows how the far edge is lined up with it.
            let mut outside = *at;
            outside[axis] = -1;
            outside[other] = at[other].rem_euclid(sides[other]);
            let across = <[i64; 2]>::from(topology.resolve(outside[0], outside[1])?)[other];
            if axis == first_axis {
                at[other] = across;
            } else if across != outside[other] {
                return None;
            }
            at[axis] += side;
        }
    }
    let cells = cells.into_iter().map(|([x, y], state)| ((x, y), state));
    Some(Pattern::from_states(cells))
}

/// The coordinate that follows the longest empty stretch round one axis of the grid.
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
