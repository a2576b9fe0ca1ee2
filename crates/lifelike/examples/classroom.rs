//! A first exercise: sort eight patterns into still lifes, oscillators and spaceships, and then
//! crash two gliders.

use std::error::Error;

use lifelike::{Grid, Rule, Symmetry, period_and_shift, zoo};

const PATTERNS: [&str; 8] = [
    "block", "beehive", "loaf", "boat", "blinker", "toad", "beacon", "glider",
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("pattern  period  shift   kind");
    for name in PATTERNS {
        let mut grid = Grid::torus(24, 24, Rule::life())?;
        grid.place(&zoo::find(name)?.pattern(), (10, 10))?;
        let cycle = period_and_shift(&grid, 100)?;
        let (period, (dx, dy), kind) = (cycle.period(), cycle.shift(), cycle.kind());
        println!("{name:<7}  {period:>6}  ({dx}, {dy})  {kind}");
    }

    // One cell's difference at the start changes what is left.
    let glider = zoo::find("glider")?.pattern();
    let mirrored = glider.transformed(Symmetry::FlipLeftRight);
    for x in [25, 26] {
        let mut grid = Grid::torus(40, 40, Rule::life())?;
        grid.place(&glider, (5, 5))?;
        grid.place(&mirrored, (x, 5))?;
        grid.advance(200);
        let cycle = period_and_shift(&grid, 100)?;
        println!(
            "\nGliders from (5, 5) and ({x}, 5) leave {} cells of period {}:\n{}",
            grid.population(),
            cycle.period(),
            grid.to_pattern(),
        );
    }
    Ok(())
}
