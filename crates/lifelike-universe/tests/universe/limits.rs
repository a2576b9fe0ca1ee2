//! Cancelling, the memory limit and the ends of the coordinates.

use std::ops::ControlFlow;

use lifelike_universe::{Count, Engine, Pattern, Universe, UniverseError};

use crate::{ENGINES, GLIDER, universe};

/// Under B2/S this grows chaotically for ever.
const SEED: &str = "2o$2bo!";

fn assert_is_the_seeds_descendant(reached: &Universe) {
    let mut expected = universe("B2/S", SEED, Engine::Tiles);
    expected.advance_by(&reached.generation()).unwrap();
    assert_eq!(reached.to_snapshot(), expected.to_snapshot());
}

#[test]
fn a_cancelled_run_keeps_the_generations_that_it_reported() {
    for engine in ENGINES {
        let mut seeds = universe("B2/S", SEED, engine);
        let mut reported = Count::ZERO;
        let outcome = seeds.advance_with(&1_000_000.into(), |progress| {
            assert!(reported < 200, "a report after the break");
            assert!(progress.done() >= reported && progress.total() == 1_000_000);
            assert!((0.0..0.5).contains(&progress.fraction()));
            reported = progress.done();
            match reported < 200 {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        });
        let Err(UniverseError::Cancelled { generation, .. }) = outcome else {
            panic!("{engine}: {outcome:?}");
        };
        assert!(generation == seeds.generation() && generation >= reported);
        seeds.advance(10).unwrap();
        assert_is_the_seeds_descendant(&seeds);
    }
}

#[test]
fn an_explosion_ends_in_an_error_and_goes_on_with_more_memory() {
    for engine in ENGINES {
        let mut seeds = universe("B2/S", SEED, engine);
        seeds.set_memory_limit(200 << 10);
        let error = seeds.advance(1_000_000).unwrap_err();
        let reached = seeds.generation();
        assert!(reached > 0, "{engine}");
        assert_eq!(
            error.to_string(),
            format!("the pattern outgrew the memory limit of 200 KiB at generation {reached}")
        );
        seeds.set_memory_limit(1 << 30);
        seeds.advance(100).unwrap();
        assert_is_the_seeds_descendant(&seeds);
    }
}

#[test]
fn auto_moves_to_hashlife_when_tiles_run_out_of_memory() {
    let run = |engine| {
        let mut blocks = universe(
            "Life",
            &(("2o62b".repeat(1000) + "$").repeat(2) + "!"),
            engine,
        );
        blocks.set_memory_limit(150 << 10);
        blocks.advance(3).map(|()| blocks.population())
    };
    assert!(run(Engine::Tiles).is_err());
    assert_eq!(run(Engine::Auto), Ok(4000.into()));
}

#[test]
fn a_pattern_is_placed_up_to_the_last_coordinate() {
    for engine in ENGINES {
        let mut universe = universe("Life", GLIDER, engine);
        let glider = universe.to_pattern().unwrap();
        universe.step().unwrap();
        let refused = universe.place(&glider, (i64::MAX - 1, 0));
        assert_eq!(refused, Err(UniverseError::OutOfRange));
        universe.place(&glider, (i64::MAX - 2, 0)).unwrap();
        universe.place(&Pattern::new(), (i64::MAX, 0)).unwrap();
        universe.advance(4).unwrap();
        assert_eq!(universe.population(), 10);
        assert_eq!(universe.bounding_box(), Err(UniverseError::OutOfRange));
    }
}

#[test]
fn a_universe_can_be_shared_between_threads() {
    let glider = universe("Life", GLIDER, Engine::HashLife);
    let mut moved = glider.clone();
    std::thread::scope(|scope| {
        scope.spawn(|| assert_eq!(glider.population(), 5));
        scope.spawn(|| moved.advance(4).unwrap());
    });
    assert_eq!(moved.generation(), 4);
}

#[test]
fn a_long_cycle_is_skipped_on_a_torus_and_a_tube() {
    for (grid, period) in [("T199,211", 4 * 199 * 211), ("T0,1999", 4 * 1999)] {
        let start = universe(&format!("B3/S23:{grid}"), GLIDER, Engine::Auto);
        let (mut far, mut near) = (start.clone(), start);
        // Whole cycles that keep a tube's cells within 64-bit coordinates.
        let cycles = 10_u64.pow(12);
        far.advance(cycles * period + 1001).unwrap();
        near.advance(1001).unwrap();
        let travelled = if far.topology().width().is_none() {
            cycles * period / 4
        } else {
            0
        };
        let expected = near.to_pattern().unwrap().translated(travelled as i64, 0);
        assert_eq!(far.to_pattern().unwrap(), expected.unwrap(), "{grid}");
    }
}

#[test]
fn a_count_with_many_one_bits_lands_where_its_parts_do() {
    for engine in [Engine::Auto, Engine::HashLife] {
        // A glider and a blinker: the distance between them shows every bit of the count.
        let mut pair = universe("Life", "3o6$11bo$12bo$10b3o!", engine);
        let width = pair.size().0;
        pair.advance_by(&"4e1000".parse().unwrap()).unwrap();
        assert_eq!(pair.population(), 8);
        assert_eq!(pair.size().0.checked_sub(&width), "1e1000".parse().ok());

        let mut whole = universe("Life", "b2o$2o$bo!", engine);
        let mut parts = whole.clone();
        whole
            .advance_by(&(u128::from(u64::MAX) * 3).to_string().parse().unwrap())
            .unwrap();
        (0..3).for_each(|_| parts.advance(u64::MAX).unwrap());
        assert_eq!(whole.to_snapshot(), parts.to_snapshot());
    }
}

#[test]
fn a_limit_given_at_the_start_refuses_a_grid_and_stays_in_force() {
    let torus = universe("B3/S23:T4096,4096", GLIDER, Engine::Auto).to_snapshot();
    let refused = Universe::from_snapshot_within(&torus, Some(1 << 20)).unwrap_err();
    assert_eq!(
        refused.to_string(),
        "the cells need 4096 KiB, more than the memory limit of 1024 KiB"
    );
    let made = Universe::from_snapshot_within(&torus, Some(4 << 20)).unwrap();
    assert_eq!((made.memory_limit(), made.to_snapshot()), (4 << 20, torus));
}
