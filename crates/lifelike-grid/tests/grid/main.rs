//! The grid through its public API.

mod editing;
mod families;
mod known;
mod stepping;

use lifelike_grid::Grid;
use lifelike_oracle::Cells;
use lifelike_rule::Topology;
use proptest::prelude::*;

fn cells(grid: &Grid) -> Cells {
    grid.cells().map(Into::into).collect()
}

/// Sides of 1 and up, and either side of each vector width.
fn topologies() -> impl Strategy<Value = Topology> {
    let seam = || {
        prop::sample::select(vec![
            63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512, 513,
        ])
    };
    let sizes = prop_oneof![(1..20u32, 1..20u32), (seam(), 1..6u32), (1..4u32, seam())];
    (sizes, any::<bool>()).prop_map(|((width, height), wraps)| {
        if wraps {
            Topology::torus(width, height)
        } else {
            Topology::boxed(width, height)
        }
        .unwrap()
    })
}
