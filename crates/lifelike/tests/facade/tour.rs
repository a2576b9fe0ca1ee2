//! The shortest program that uses every main type.

use lifelike::{Grid, Kind, Rule, Universe, period_and_shift, rle, zoo};

#[test]
fn from_a_rule_to_the_plane() -> Result<(), Box<dyn std::error::Error>> {
    let highlife: Rule = "b36s23".parse()?;
    assert_eq!(highlife.to_string(), "B36/S23");

    let glider = zoo::find("glider")?.pattern();
    let mut grid = Grid::torus(24, 24, Rule::life())?;
    grid.place(&glider, (10, 10))?;
    grid.step();
    assert_eq!(grid.population(), 5);

    let cycle = period_and_shift(&grid, 100)?;
    assert_eq!((cycle.period(), cycle.shift()), (4, (1, 1)));
    assert_eq!(cycle.kind(), Kind::Spaceship);

    let snapshot = rle::parse("x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!")?;
    let mut universe = Universe::from_snapshot(&snapshot)?; // no suffix, so the unbounded plane
    universe.advance(1103)?;
    assert_eq!(universe.population(), 116);
    Ok(())
}
