use std::cmp::Reverse;

use lifelike_oracle::proptest_config;
use lifelike_oracle::solid::Solid;
use lifelike_patterns::zoo;
use lifelike_period::Kind;
use lifelike_variants::CycleError;
use lifelike_variants::{Grid3, Rule3, VariantError};
use proptest::prelude::*;

use crate::rules::{counts, rule};

fn torus(size: [usize; 3], rule: Rule3) -> Grid3 {
    Grid3::torus(size[0] as u32, size[1] as u32, size[2] as u32, rule).unwrap()
}

/// The first generation that is the start moved no faster than light, by trying every shift.
fn naive_cycle(start: &Solid, rule: &Rule3, limit: i64) -> Option<(u64, (i64, i64, i64))> {
    let mut current = start.clone();
    (1..=limit).find_map(|period| {
        current = current.step(&rule.birth_counts(), &rule.survival_counts());
        let reach = |axis: usize| {
            let most = period.min(start.size[axis] as i64 / 2);
            -most..=most
        };
        let shift = reach(0)
            .flat_map(|dx| reach(1).flat_map(move |dy| reach(2).map(move |dz| (dx, dy, dz))))
            .filter(|(dx, dy, dz)| {
                let moved = start.live().map(|(x, y, z)| (x + dx, y + dy, z + dz));
                Solid::new(start.size, moved) == current
            })
            .min_by_key(|&(dx, dy, dz)| (dx * dx + dy * dy + dz * dz, Reverse((dx, dy, dz))))?;
        Some((period as u64, shift))
    })
}

proptest! {
    #![proptest_config(proptest_config(400))]

    #[test]
    fn stepping_agrees_with_the_oracle(
        width in prop::sample::select(&[1usize, 2, 3, 17, 63, 64, 65, 128, 130][..]),
        height in prop_oneof![6 => 1..=6usize, 1 => 127..=130usize],
        depth in 1..=5usize,
        (birth, survival) in (counts(), counts()),
        (density, seed) in (0.0..1.0, any::<u64>()),
    ) {
        let size = [width, height, depth];
        let mut grid = torus(size, rule(&birth, &survival));
        grid.fill_random(density, seed).unwrap();
        let mut oracle = Solid::new(size, grid.cells());
        for generations in [1, 2] {
            grid.advance(generations);
            oracle = (0..generations).fold(oracle, |solid, _| solid.step(&birth, &survival));
            prop_assert!(grid.cells().eq(oracle.live()));
            prop_assert_eq!(grid.population(), oracle.live().count() as u64);
        }
    }
}

#[test]
fn periods_and_shifts_agree_with_trying_every_shift() {
    let cases = (
        [1..=7usize, 1..=4, 1..=4],
        (counts(), counts()),
        (0..4u64, any::<u64>()),
    );
    let ships = std::cell::Cell::new(0);
    let mut runner = proptest::test_runner::TestRunner::new(proptest_config(1500));
    let outcome = runner.run(&cases, |(size, (birth, survival), (warm_up, seed))| {
        let mut grid = torus(size, rule(&birth, &survival));
        grid.fill_random(0.4, seed).unwrap();
        grid.advance(warm_up * 3);
        let found = grid.period_and_shift(8);
        if grid.is_empty() && !birth.contains(&0) {
            let has_died = matches!(found, Err(CycleError::DiedOut { generation: 0, .. }));
            prop_assert!(has_died);
            return Ok(());
        }
        let found = found.ok().map(|cycle| (cycle.period(), cycle.shift()));
        let expected = naive_cycle(&Solid::new(size, grid.cells()), grid.rule(), 8);
        prop_assert_eq!(found, expected);
        ships.set(ships.get() + u32::from(found.is_some_and(|(_, shift)| shift != (0, 0, 0))));
        Ok(())
    });
    outcome.unwrap();
    assert!(ships.get() >= 20, "only {} cases moved", ships.get());
}

#[test]
fn the_doubled_glider_has_period_4_in_every_plane_and_across_every_seam() {
    let glider = zoo::find("glider").unwrap().pattern();
    for (turns, shift) in [(1, 1, 0), (0, 1, 1), (1, 0, 1)].into_iter().enumerate() {
        let mut grid = torus([70, 9, 12], "5766".parse().unwrap());
        for (cell, layer) in glider.cells().flat_map(|cell| [(cell, -1), (cell, 0)]) {
            let mut at = [cell.x - 2, cell.y - 2, layer];
            at.rotate_right(turns);
            grid.set(at.into(), true);
        }
        let cycle = grid.period_and_shift(100).unwrap();
        assert_eq!(
            (cycle.kind(), cycle.period(), cycle.shift()),
            (Kind::Spaceship, 4, shift)
        );
    }
}

#[test]
fn a_pattern_that_settles_or_dies_says_so() {
    let mut grid = torus([8, 8, 8], "5766".parse().unwrap());
    grid.set((6, 6, 5), true);
    assert!(matches!(
        grid.period_and_shift(99),
        Err(CycleError::DiedOut { generation: 1, .. })
    ));
    for z in [0, 1] {
        grid.place(
            &zoo::find("block").unwrap().pattern(),
            (i64::MAX, i64::MIN, z),
        )
        .unwrap();
    }
    assert!(matches!(
        grid.period_and_shift(99),
        Err(CycleError::NeverRecurs { .. })
    ));
    grid.step();
    assert_eq!(grid.period_and_shift(1).unwrap().kind(), Kind::StillLife);
}

#[test]
fn bad_sizes_densities_and_patterns_are_refused() {
    let make = |side| Grid3::torus(side, side, side, "4555".parse().unwrap());
    assert_eq!(make(0), Err(VariantError::ZeroSize));
    for side in [1 << 20, u32::MAX] {
        assert!(matches!(make(side), Err(VariantError::OutOfMemory { .. })));
    }
    let mut grid = make(4).unwrap();
    assert!(grid.fill_random(f64::NAN, 1).is_err());
    let mut dying = lifelike_variants::Pattern::new();
    dying.set_state((0, 0), 2);
    assert_eq!(grid.place(&dying, (0, 0, 0)), Err(VariantError::States));
    assert!(grid.is_empty());
}
