//! Cancelling, the memory limit and the ends of the coordinates.

use std::ops::ControlFlow;

use lifelike::{Count, Engine, Pattern, Universe, UniverseError};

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
