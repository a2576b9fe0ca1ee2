use lifelike_grid::Grid;
use lifelike_oracle::{advance, proptest_config, strategies};
use lifelike_rule::{Rule, Topology};
use proptest::prelude::*;

use crate::{cells, topologies};

proptest! {
    #![proptest_config(proptest_config(200))]

    #[test]
    fn advancing_matches_the_oracle(
        rule in prop_oneof![Just(Rule::life()), strategies::rule()],
        topology in topologies(),
        density in 0.05..0.95,
        seed: u64,
        (first, second) in (0..4u64, 0..3u64),
    ) {
        let mut grid = Grid::new(topology, rule.clone()).unwrap();
        grid.fill_random(density, seed).unwrap();
        let expected = advance(&rule, topology, &cells(&grid), first + second);
        grid.advance(first);
        grid.advance(second);
        prop_assert_eq!(grid.population(), expected.len() as u64);
        prop_assert_eq!(cells(&grid), expected);
        prop_assert_eq!(grid.generation(), first + second);
    }
}

/// Long runs take another path than the single steps that the oracle checks.
#[test]
fn a_long_run_equals_its_steps() {
    for (width, height, generations) in [(9, 8, 600), (100, 24, 301), (192, 40, 250), (130, 9, 300)]
    {
        for topology in [
            Topology::torus(width, height),
            Topology::boxed(width, height),
        ] {
            let mut grid = Grid::new(topology.unwrap(), "B0137/S234".parse().unwrap()).unwrap();
            grid.fill_random(0.5, 1).unwrap();
            let mut stepped = grid.clone();
            (0..=generations).for_each(|_| stepped.step());
            grid.advance(generations);
            grid.step();
            assert_eq!(grid, stepped, "{width} x {height}");
        }
    }
}

/// A torus tiled with copies of a small one evolves as that one does, which the oracle can afford.
#[test]
fn a_large_torus_evolves_like_its_tile() {
    let rule: Rule = "B36/S23".parse().unwrap();
    let mut tile = Grid::torus(32, 25, rule.clone()).unwrap();
    tile.fill_random(0.5, 1).unwrap();
    let expected = advance(&rule, tile.topology(), &cells(&tile), 37);
    let tiled = |alive: &dyn Fn((i64, i64)) -> bool| {
        let cell = |at: i64| alive((at % 32, at / 32));
        let tile: Vec<bool> = (0..32 * 25).map(cell).collect();
        let band: Vec<bool> = tile.chunks(32).flat_map(|row| row.repeat(256)).collect();
        let mut grid = Grid::torus(8192, 25 * 21, rule.clone()).unwrap();
        grid.copy_from_bools(&band.repeat(21)).unwrap();
        grid
    };
    let mut grid = tiled(&|cell| tile.get(cell));
    grid.advance(37);
    assert_eq!(grid, tiled(&|cell| expected.contains(&cell)));
}

#[test]
fn the_benchmark_soup_has_the_population_that_other_programs_give() {
    for (rule, population) in [("B3/S23", 42_554), ("B36/S23", 28_467)] {
        let mut grid = Grid::torus(1024, 1024, rule.parse().unwrap()).unwrap();
        grid.fill_random(0.5, 0).unwrap();
        grid.advance(1024);
        assert_eq!(grid.population(), population);
    }
}

#[test]
fn stepping_allocates_nothing() {
    let mut transposed = Grid::torus(64, 64, Rule::life()).unwrap();
    assert_eq!(
        allocation_counter::measure(|| transposed.advance(1000)).count_total,
        0
    );
    for topology in [Topology::torus(1100, 1100), Topology::boxed(70, 70)] {
        let mut grid = Grid::new(topology.unwrap(), Rule::life()).unwrap();
        let used = allocation_counter::measure(|| (0..3).for_each(|_| grid.step()));
        assert_eq!((used.count_total, grid.generation()), (0, 3));
    }
}

#[test]
fn a_large_grid_takes_under_2_2_bits_a_cell() {
    for (width, height) in [(8192, 1024), (4097, 2000), (1000, 8000)] {
        let mut grid = None;
        let used =
            allocation_counter::measure(|| grid = Grid::torus(width, height, Rule::life()).ok());
        assert!(grid.is_some());
        assert!(
            used.bytes_current as f64 * 8.0 <= 2.2 * f64::from(width * height),
            "{width} x {height}"
        );
    }
}

/// Narrows a box until it fits. On the way, each of the grid's allocations is at some width the one
/// that fails.
#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn running_out_of_memory_is_an_error_at_every_size() {
    lifelike_oracle::harness::with_little_memory("running_out_of_memory", 200_000, || {
        let mut width = u32::MAX;
        while let Err(error) = Grid::boxed(width, 1, Rule::life()) {
            assert!(matches!(
                error,
                lifelike_grid::GridError::OutOfMemory { .. }
            ));
            width -= width / 8;
        }
        assert!(width < u32::MAX);
    });
}
