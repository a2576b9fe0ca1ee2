//! Cancelling, the memory limit, and the errors that are not about the pattern.

use std::ops::ControlFlow;

use lifelike_patterns::{rle, zoo};
use lifelike_period::{
    Control, CycleError, Grid, Rule, Universe, UniverseError, World, period_and_shift,
};
use lifelike_universe::Engine;

fn soup(side: u32, rule: &str) -> Grid {
    let mut grid = Grid::torus(side, side, rule.parse().unwrap()).unwrap();
    grid.fill_random(0.3, "control").unwrap();
    grid
}

#[track_caller]
fn assert_stops_at_the_third_report(world: &impl World, limit: u64) {
    let mut reports = Vec::new();
    let control = Control::new(limit).with_progress(|progress| {
        assert_eq!(progress.total(), limit);
        reports.push(progress.done());
        match reports.len() {
            3 => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    });
    assert_eq!(period_and_shift(world, control), Err(CycleError::Cancelled));
    assert!(reports.len() == 3 && reports.is_sorted(), "{reports:?}");
}

#[test]
fn every_kind_of_search_can_be_cancelled() {
    assert_stops_at_the_third_report(&soup(200, "B2/S"), u64::MAX);
    assert_stops_at_the_third_report(&zoo::find("Gosper gun").unwrap().snapshot(), u64::MAX);
    // Wide enough, at this limit, for its ends to be tried alone.
    let mut row = Grid::torus(20_000, 128, Rule::life()).unwrap();
    row.fill_random(0.3, "row").unwrap();
    assert_stops_at_the_third_report(&(row.to_pattern(), Rule::life()), 2000);
}

#[test]
fn the_lower_memory_limit_holds() {
    let (little, plenty) = (50_000, 1 << 30);
    let within = |bytes| Control::new(500).with_memory_limit(bytes);
    let explosion = rle::parse("x = 3, y = 2, rule = B2/S\n2o$2bo!").unwrap();
    for (own, given) in [(little, plenty), (plenty, little)] {
        let mut universe = Universe::from_snapshot(&explosion).unwrap();
        universe.set_engine(Engine::Tiles);
        universe.set_memory_limit(own);
        assert_eq!(
            period_and_shift(&universe, within(given)),
            Err(CycleError::OutOfMemory)
        );
        let loaded = universe.to_universe(&mut within(given)).unwrap();
        assert_eq!(
            (loaded.memory_limit(), universe.memory_limit()),
            (little, own)
        );
    }
    let grid = soup(1024, "B2/S");
    assert_eq!(
        period_and_shift(&grid, within(little)),
        Err(CycleError::OutOfMemory)
    );
    assert!(matches!(
        grid.to_universe(&mut within(little)),
        Err(UniverseError::TooLarge { .. })
    ));
    assert_eq!(
        grid.to_universe(&mut within(plenty))
            .unwrap()
            .memory_limit(),
        plenty
    );
}

#[test]
fn a_world_that_cannot_run_is_not_out_of_memory() {
    let strip = rle::parse("x = 1, y = 1, rule = B0/S:P0,8\no!").unwrap();
    let error = period_and_shift(&strip, 10).unwrap_err();
    assert!(
        matches!(error, CycleError::Universe(UniverseError::LiveStrip { .. })),
        "{error}"
    );
}
