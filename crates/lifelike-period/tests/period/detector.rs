//! The cycle detector, against a search that remembers every state.

use std::collections::BTreeMap;

use lifelike_oracle::{self as oracle, States, strategies};
use lifelike_period::{CycleDetector, Grid};
use proptest::prelude::*;

use crate::{grid, picture};

fn detect(mut grid: Grid, stride: u64) -> (u64, u64) {
    let mut detector = CycleDetector::new(&grid).unwrap();
    while detector.observe(&grid).is_none() {
        grid.advance(stride);
    }
    (detector.lifespan().unwrap(), detector.period().unwrap())
}

fn brute_force(grid: &Grid) -> (u64, u64) {
    let mut states: States = grid.cells().map(|cell| (cell.into(), 1)).collect();
    let mut seen = BTreeMap::new();
    loop {
        let now = seen.len() as u64;
        if let Some(first) = seen.insert(states.clone(), now) {
            return (first, now - first);
        }
        states = oracle::advance_states(grid.rule(), grid.topology(), &states, 1);
    }
}

#[test]
fn known_lifespans_and_periods() {
    let glider = |at| picture(".o ..o ooo", at);
    for (size, period) in [
        ("24,24", 96),
        ("24,16", 192),
        ("8,6", 96),
        ("5,5", 20),
        ("61,67", 16348),
    ] {
        assert_eq!(
            detect(grid(&format!("B3/S23:T{size}"), glider((0, 0))), 1),
            (0, period)
        );
    }
    assert_eq!(detect(grid("B3/S23:P8,8", glider((0, 0))), 1), (23, 1));
    assert_eq!(detect(grid("B0/S:T4,4", []), 1), (0, 2));
    for (x, expected) in [(25, (37, 1)), (26, (54, 2))] {
        let cells = glider((5, 5)).chain(picture(".o o ooo", (x, 5)));
        assert_eq!(detect(grid("B3/S23:T40,40", cells), 3), expected);
    }
}

#[test]
fn short_periods_are_reported_promptly_and_going_back_resets() {
    let mut grid = grid("B3/S23:T32,32", []);
    let mut detector = CycleDetector::new(&grid).unwrap();
    for seed in 0..50 {
        grid.fill_random(0.4, seed).unwrap();
        grid.set_generation(0);
        if seed == 0 {
            detector.reset(&grid);
        }
        while detector.observe(&grid).is_none() {
            grid.step();
        }
        let (period, lifespan) = (detector.period().unwrap(), detector.lifespan().unwrap());
        let term = [4, 32, 256, 2048]
            .into_iter()
            .find(|&term| term >= period)
            .unwrap();
        assert!(
            lifespan > 0 && grid.generation() <= lifespan + 2 * term,
            "seed {seed}"
        );
    }
}

proptest! {
    #![proptest_config(oracle::proptest_config(64))]

    #[test]
    fn the_detector_agrees_with_brute_force(
        rule in prop_oneof![strategies::two_state_rule(), strategies::generations_rule()],
        topology in strategies::topology_of_size(3, 3),
        seed: u64,
        stride in 1..12_u64,
    ) {
        let mut grid = Grid::new(topology, rule).unwrap();
        grid.fill_random(0.4, seed).unwrap();
        prop_assert_eq!(detect(grid.clone(), stride), brute_force(&grid));
    }
}

#[test]
fn a_detector_allocates_nothing_once_it_is_made() {
    for spec in [
        "B3/S23:T24,24",
        "B3/S23:P70,9",
        "B3/S23:K16*,16",
        "345/2/4:T12,12",
    ] {
        let mut grid = grid(spec, []);
        let mut detector = CycleDetector::new(&grid).unwrap();
        for seed in ["a", "b"] {
            grid.fill_random(0.4, seed).unwrap();
            let used = allocation_counter::measure(|| {
                detector.reset(&grid);
                while detector.observe(&grid).is_none() {
                    grid.step();
                }
                assert!(detector.lifespan().is_some());
            });
            assert_eq!(used.count_total, 0, "{spec}, seed {seed}");
        }
    }
}
