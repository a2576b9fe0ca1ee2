//! Known results on small bounded grids, where the edges decide what happens.

use lifelike_grid::Grid;
use lifelike_oracle::Cells;
use lifelike_rule::RuleSpec;

use crate::cells;

const GLIDER: [(i64, i64); 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];

fn grid(spec: &str, cells: &[(i64, i64)]) -> Grid {
    let spec: RuleSpec = spec.parse().unwrap();
    let mut grid = Grid::new(spec.topology(), spec.rule().clone()).unwrap();
    for &cell in cells {
        grid.set(cell, true).unwrap();
    }
    grid
}

/// The first generation, up to 1000, that is exactly the start.
fn exact_period(start: &Grid) -> Option<usize> {
    let mut later = start.generations().skip(1).take(1000);
    later.position(|grid| grid == *start).map(|index| index + 1)
}

fn populations(start: &Grid, count: usize) -> Vec<u64> {
    let generations = start.generations().take(count);
    generations.map(|grid| grid.population()).collect()
}

#[test]
fn a_glider_circles_a_torus_in_four_times_the_lcm_of_its_sides() {
    for (size, period) in [
        ("24,24", 96),
        ("24,16", 192),
        ("8,6", 96),
        ("8,8", 32),
        ("5,5", 20),
    ] {
        let start = grid(&format!("Life:T{size}"), &GLIDER);
        assert_eq!(exact_period(&start), Some(period), "{size}");
    }
}

#[test]
fn a_glider_becomes_a_block_in_the_corner_of_a_box() {
    let mut grid = grid("Life:P8,8", &GLIDER);
    grid.advance(22);
    assert_eq!(exact_period(&grid), None);
    grid.step();
    assert_eq!(cells(&grid), Cells::from([(6, 6), (7, 6), (6, 7), (7, 7)]));
    assert_eq!(exact_period(&grid), Some(1));
}

#[test]
fn nothing_is_born_beyond_a_dead_edge() {
    let mut grid = grid("Life:P5,5", &[(0, 0), (1, 0), (2, 0)]);
    grid.step();
    assert_eq!(cells(&grid), Cells::from([(1, 0), (1, 1)]));
}

#[test]
fn the_four_corners_of_a_torus_are_still() {
    let start = grid("Life:T10,10", &[(0, 0), (9, 0), (0, 9), (9, 9)]);
    assert_eq!(exact_period(&start), Some(1));
}

#[test]
fn a_cell_is_its_own_neighbor_on_a_narrow_torus() {
    for spec in ["Life:T1,5", "Life:T5,1"] {
        let start = grid(spec, &[(0, 0)]);
        assert_eq!(start.neighbor_count((0, 0)), 2, "{spec}");
        assert_eq!(populations(&start, 4), [1, 3, 2, 2], "{spec}");
    }
}

#[test]
fn blinkers_in_opposite_phases_have_period_2() {
    let blinkers = [(4, 5), (5, 5), (6, 5), (17, 4), (17, 5), (17, 6)];
    assert_eq!(exact_period(&grid("Life:T24,24", &blinkers)), Some(2));
}

#[test]
fn an_empty_torus_flashes_under_b0() {
    assert_eq!(populations(&grid("B0/S:T4,4", &[]), 3), [0, 16, 0]);
}
