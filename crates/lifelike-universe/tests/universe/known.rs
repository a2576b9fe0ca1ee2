//! Published facts about the plane.

use lifelike_patterns::zoo;
use lifelike_universe::{Engine, Rect, Universe, UniverseError};

use crate::{ENGINES, GLIDER, R_PENTOMINO, count, universe};

const LIDKA: &str = "bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!";

#[test]
fn populations_are_the_published_ones() {
    for (rule, cells, generations, population) in [
        ("B3/S23", "3o$3o$3o!", 1, 8),
        ("B3/S23", "5000o!", 1, 14_994),
        ("B2/S", "2o!", 1, 4),
        ("B3/S23", "o999998bo!", 1, 0),
        ("B3/S23", R_PENTOMINO, 1103, 116),
        ("B3/S23", "bo$3bo$2o2b3o!", 5206, 633),
        ("B3/S23", "6bo$2o$bo3b3o!", 130, 0),
        ("B3/S23", "ob2o$3o$bo!", 148, 28),
        ("B3/S23", "3o$obo$obo!", 173, 55),
        ("B3/S23", "o$3o$obo$2bo!", 128, 24),
        ("B3/S23", "3o2$bo$bo$bo!", 243, 46),
        ("B3/S23", LIDKA, 29_055, 1625),
        ("B3/S23", LIDKA, 30_000, 1623),
    ] {
        for engine in ENGINES {
            let mut universe = universe(rule, cells, engine);
            universe.advance(generations).unwrap();
            assert_eq!(universe.population(), population, "{cells} on {engine}");
        }
    }
}

#[test]
fn a_glider_moves_a_cell_in_four_generations() {
    for engine in ENGINES {
        let mut glider = universe("Life", GLIDER, engine);
        let moved = glider.to_pattern().unwrap().translated(1 << 32, 1 << 32);
        glider.advance(1 << 34).unwrap();
        assert_eq!(glider.to_pattern().unwrap(), moved.unwrap(), "{engine}");
    }
}

#[test]
fn a_universe_beyond_64_bits_keeps_running_and_counting() {
    for engine in ENGINES {
        let mut universe = universe("Life", R_PENTOMINO, engine);
        universe.advance_by(&count("1e30")).unwrap();
        universe.advance(2).unwrap();
        assert_eq!(universe.generation(), count("1e30") + 2);
        assert_eq!(universe.population(), 116);
        assert!(universe.size().0 > count("4e29"));
        assert_eq!(universe.bounding_box(), Err(UniverseError::OutOfRange));
        assert_eq!(universe.to_pattern(), Err(UniverseError::OutOfRange));

        let ash = universe.window(Rect::from_corners((-500, -500), (500, 500)));
        assert_eq!(ash.unwrap().population(), 116 - 6 * 5);
        universe.set((1000, 0), true).unwrap();
        let mut resumed = Universe::from_snapshot(&universe.to_snapshot()).unwrap();
        assert_eq!(resumed.population(), 117);
        resumed.step().unwrap();
        assert_eq!(resumed.population(), 116);
    }
}

#[test]
fn a_gun_adds_a_glider_every_thirty_generations() {
    for engine in [Engine::Auto, Engine::HashLife] {
        let mut gun = Universe::default();
        gun.set_engine(engine);
        let cells = zoo::find("gosper glider gun").unwrap().pattern();
        gun.place(&cells, (0, 0)).unwrap();
        gun.advance_by(&count("3e30")).unwrap();
        assert_eq!(gun.population(), count("5e29") + 36);
    }
}

#[test]
fn the_background_of_b0_blinks_for_any_count() {
    for engine in ENGINES {
        let mut universe = universe("B0/S", "!", engine);
        universe.advance_by(&(count("1e30") + 1)).unwrap();
        assert!(universe.background() && universe.is_empty());
        assert!(universe.to_snapshot().background());
        assert_eq!(universe.toggle((4, 4)), Ok(false));
        assert_eq!(universe.population(), 1);
        universe.clear();
        assert!(!universe.background() && universe.is_empty());
    }
}
