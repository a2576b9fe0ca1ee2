//! Where a body lies. Files put (0, 0) at the centre of a bounded grid; we put it at the corner.

use lifelike_cells::{Rect, Snapshot};
use lifelike_rule::Topology;

/// An x and a y, wide enough that no sum of a file's numbers overflows.
pub(crate) type Pair = [i128; 2];

fn sides(topology: Topology) -> [Option<i128>; 2] {
    [topology.width(), topology.height()].map(|side| side.map(i128::from))
}

/// The point that a file calls (0, 0).
pub(crate) fn file_origin(topology: Topology) -> Pair {
    sides(topology).map(|side| side.map_or(0, |side| side / 2))
}

/// The top-left cell of a body that has no `Pos`, given the `size` in its header.
pub(crate) fn default_corner(topology: Topology, size: Pair) -> Pair {
    let sides = sides(topology);
    let fits = |axis: usize| size[axis] > 0 && sides[axis].is_none_or(|side| size[axis] <= side);
    if sides == [None, None] || !fits(0) || !fits(1) {
        return [0, 0];
    }
    let origin = file_origin(topology);
    [0, 1].map(|axis| origin[axis] - size[axis] / 2)
}

/// The extent of the snapshot's grid, if some live cell lies outside it.
pub(crate) fn overhang(snapshot: &Snapshot) -> Option<Rect> {
    let grid = extent(snapshot.topology())?;
    let is_inside = |cells: Option<Rect>| cells.is_none_or(|cells| grid.union(cells) == grid);
    (!snapshot.bounding_box().is_ok_and(is_inside)).then_some(grid)
}

fn extent(topology: Topology) -> Option<Rect> {
    let sides = [topology.width(), topology.height()];
    let [left, top] = sides.map(|side| side.map_or(i64::MIN, |_| 0));
    let [right, bottom] = sides.map(|side| side.map_or(i64::MAX, |side| i64::from(side) - 1));
    (sides != [None, None]).then(|| Rect::from_corners((left, top), (right, bottom)))
}
