//! A universe with a bounded-grid suffix is a grid.

use std::ops::ControlFlow;

use lifelike_oracle::{proptest_config, strategies};
use lifelike_universe::{Engine, Grid, GridError, Rect, Universe, UniverseError};
use proptest::prelude::*;

use crate::{GLIDER, count, universe};

proptest! {
    #![proptest_config(proptest_config(64))]

    #[test]
    fn skipping_cycles_changes_nothing(
        rule in crate::families::any_rule(),
        topology in (1..80_u32, 1..10_u32).prop_flat_map(|(w, h)| strategies::topology_of_size(w, h)),
        seed in any::<u64>(),
        generations in 0..3000_u64,
    ) {
        let mut grid = Grid::new(topology, rule).unwrap();
        grid.fill_random(0.5, seed).unwrap();
        let mut universe = Universe::from_snapshot(&grid.to_snapshot()).unwrap();
        universe.advance(generations).unwrap();
        grid.advance(generations);
        assert_eq!(universe.to_snapshot(), grid.to_snapshot());
        let (cells, rect) = (grid.to_pattern(), Rect::from_corners((-5, 2), (66, 30)));
        assert_eq!(universe.window(rect), Ok(cells.window(rect)));
        assert_eq!(universe.density_map(rect, 1).ok(), cells.density_map(rect, 1).ok());
    }
}

#[test]
fn a_glider_circles_a_torus_for_any_count() {
    let start = universe("B3/S23:T7,11", GLIDER, Engine::Auto);
    let (mut far, mut near) = (start.clone(), start);
    far.advance_by(&count("1e30")).unwrap();
    near.advance((10_u128.pow(30) % (4 * 77)) as u64).unwrap();
    assert_eq!(far.to_pattern(), near.to_pattern());
    let resumed = Universe::from_snapshot(&far.to_snapshot()).unwrap();
    assert_eq!(resumed.generation(), count("1e30"));
}

#[test]
fn a_grid_obeys_the_callback_the_cap_and_its_edges() {
    let mut grid = Grid::boxed(512, 512, "B2/S".parse().unwrap()).unwrap();
    grid.fill_random(0.2, 1).unwrap();
    let mut universe = Universe::from(grid.clone());
    let outcome = universe.advance_with(&count("1e30"), |_| ControlFlow::Break(()));
    assert!(matches!(outcome, Err(UniverseError::Cancelled { .. })));
    grid.advance(universe.generation().to_u64().unwrap());
    assert_eq!(universe.to_snapshot(), grid.to_snapshot());

    universe.set_memory_limit(1000);
    assert!(matches!(
        universe.step(),
        Err(UniverseError::OutOfMemory { .. })
    ));
    let outside = universe.set((512, 0), true);
    assert!(matches!(
        outside,
        Err(UniverseError::Grid(GridError::Outside { .. }))
    ));
}
