//! Frame buffers and density maps, against the cells one by one.

use std::fmt::Debug;

use lifelike_grid::{Grid, GridError, Rect, Rule, Topology};
use lifelike_oracle::proptest_config;
use proptest::prelude::*;

use crate::{grids, grids_on};

/// Large enough for the tables of pixels.
fn large_grids() -> impl Strategy<Value = Grid> {
    let sizes = prop_oneof![(120..200u32, 70..80u32), Just((128, 70)), Just((8192, 2))];
    grids_on(sizes.prop_map(|(width, height)| Topology::torus(width, height).unwrap()))
}

fn check_pixels<P: Copy + PartialEq + Debug>(grid: &Grid, states: &[u8], color: fn(u8) -> P) {
    let palette: Vec<P> = (0..grid.rule().states())
        .map(|state| color(state as u8))
        .collect();
    let mut frame = vec![color(77); states.len()];
    grid.copy_to_pixels(&mut frame, &palette).unwrap();
    assert!(
        frame
            .into_iter()
            .eq(states.iter().map(|&state| color(state)))
    );
}

proptest! {
    #![proptest_config(proptest_config(200))]

    #[test]
    fn every_copy_shows_each_cell(grid in prop_oneof![grids(), large_grids()]) {
        let states: Vec<u8> = grid.rect().points().map(|cell| grid.state(cell)).collect();
        let alive: Vec<bool> = states.iter().map(|&state| state != 0).collect();
        check_pixels(&grid, &states, |state| state ^ 0x5a);
        check_pixels(&grid, &states, |state| [state, 7, !state]);
        check_pixels(&grid, &states, |state| [u32::from(state); 4]);
        prop_assert_eq!((&grid.to_bytes(), &grid.to_bools()), (&states, &alive));

        let mut copy = grid.clone();
        copy.copy_from_bools(&alive).unwrap();
        prop_assert!(copy.to_bytes().into_iter().eq(alive.iter().map(|&alive| u8::from(alive))));
        let mut bits = vec![0; (grid.width().div_ceil(8) * grid.height()) as usize];
        grid.copy_to_bits(&mut bits).unwrap();
        let mut from_bits = grid.clone();
        from_bits.copy_from_bits(&bits).unwrap();
        prop_assert_eq!(&from_bits, &copy);
        copy.copy_from_bytes(&states).unwrap();
        prop_assert_eq!(copy, grid);
    }

    #[test]
    fn density_maps_match_the_patterns(
        mut grid in prop_oneof![grids(), large_grids()],
        is_full: bool,
        corner in prop_oneof![(-200..200i64, -70..20i64), (-3..3i64, -3..3i64)],
        size in (1..600u64, 1..150u64),
    ) {
        if is_full {
            grid.fill_random(1.0, 0).unwrap();
        }
        let (window, pattern) = (Rect::new(corner, size.0, size.1).unwrap(), grid.to_pattern());
        for scale in 0..8 {
            let (found, expected) = (grid.density_map(window, scale), pattern.density_map(window, scale));
            let (found, expected) = (found.unwrap(), expected.unwrap());
            prop_assert_eq!(found.pixels(), expected.pixels(), "scale {}", scale);
            prop_assert_eq!(found, expected);
        }
    }
}

#[test]
fn a_density_map_far_from_the_grid_is_blank() {
    let mut grid = Grid::torus(70, 70, Rule::life()).unwrap();
    grid.fill_random(1.0, 0).unwrap();
    let far = [i64::MIN, i64::MAX - 99];
    for corner in far.into_iter().flat_map(|at| [(at, 0), (0, at), (at, at)]) {
        for scale in 0..8 {
            let map = grid
                .density_map(Rect::new(corner, 100, 100).unwrap(), scale)
                .unwrap();
            assert!(map.pixels().iter().all(|&shade| shade == 0));
        }
    }
    let everything = Rect::from_corners((i64::MIN, 0), (i64::MAX, 0));
    assert!(matches!(
        grid.density_map(everything, 3),
        Err(GridError::Pattern(_))
    ));
}

#[test]
fn a_frame_needs_its_length_and_every_colour() {
    let mut grid = Grid::torus(2, 2, "/2/3".parse().unwrap()).unwrap();
    let short = grid.copy_to_pixels(&mut [0; 4], &[1, 2]).unwrap_err();
    assert_eq!(
        short.to_string(),
        "the palette has 2 colours, but the rule has 3 states"
    );
    assert!(matches!(
        grid.copy_to_pixels(&mut [0; 5], &[1, 2, 3]),
        Err(GridError::SliceLength { .. })
    ));
    assert!(matches!(
        grid.copy_from_bytes(&[1, 1, 3, 1]),
        Err(GridError::NoSuchState { .. })
    ));
    assert!(grid.is_empty());
}

#[test]
fn a_frame_allocates_nothing() {
    for rule in ["Life", "/2/3"] {
        let mut grid = Grid::torus(200, 100, rule.parse().unwrap()).unwrap();
        grid.fill_random(0.3, 1).unwrap();
        let mut frame = vec![0u32; 200 * 100];
        let counted = allocation_counter::measure(|| {
            assert!(grid.step_with_changes().count() > 0);
            grid.copy_to_pixels(&mut frame, &[1, 2, 3]).unwrap();
        });
        assert_eq!(counted.count_total, 0);
    }
}
