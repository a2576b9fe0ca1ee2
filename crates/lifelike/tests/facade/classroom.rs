//! The known answers of the classroom exercise.

use lifelike::{Grid, Kind, Rule, Symmetry, period_and_shift, zoo};

#[test]
fn eight_patterns_are_told_apart() {
    for (name, period, shift, kind) in [
        ("block", 1, (0, 0), Kind::StillLife),
        ("beehive", 1, (0, 0), Kind::StillLife),
        ("loaf", 1, (0, 0), Kind::StillLife),
        ("boat", 1, (0, 0), Kind::StillLife),
        ("blinker", 2, (0, 0), Kind::Oscillator),
        ("toad", 2, (0, 0), Kind::Oscillator),
        ("beacon", 2, (0, 0), Kind::Oscillator),
        ("glider", 4, (1, 1), Kind::Spaceship),
    ] {
        let mut grid = Grid::torus(24, 24, Rule::life()).unwrap();
        let pattern = zoo::find(name).unwrap().pattern();
        grid.place(&pattern, (10, 10)).unwrap();
        let cycle = period_and_shift(&grid, 100).unwrap();
        let found = (cycle.period(), cycle.shift(), cycle.kind());
        assert_eq!(found, (period, shift, kind), "{name}");
    }
}

#[test]
fn two_gliders_collide() {
    let glider = zoo::find("glider").unwrap().pattern();
    let mirrored = glider.transformed(Symmetry::FlipLeftRight);
    for (x, settled_at, period, population) in [(25, 37, 1, 8), (26, 54, 2, 18)] {
        let mut grid = Grid::torus(40, 40, Rule::life()).unwrap();
        grid.place(&glider, (5, 5)).unwrap();
        grid.place(&mirrored, (x, 5)).unwrap();

        grid.advance(settled_at - 1);
        assert!(period_and_shift(&grid, 100).is_err(), "from x = {x}");
        grid.step();
        assert_eq!(period_and_shift(&grid, 100).unwrap().period(), period);
        grid.advance(200 - settled_at);
        assert_eq!(grid.population(), population);
    }
}

#[test]
fn the_gosper_gun_fires_a_glider_every_30_generations() {
    let gun = zoo::find("Gosper glider gun").unwrap().pattern();
    let mut grid = Grid::boxed(100, 100, Rule::life()).unwrap();
    grid.place(&gun, (5, 5)).unwrap();
    let start = grid.to_pattern();
    for gliders in 1..=4 {
        grid.advance(30);
        let now = grid.to_pattern();
        assert!((&start - &now).is_empty());
        assert_eq!((&now - &start).population(), 5 * gliders);
    }
}
