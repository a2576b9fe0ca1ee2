//! Runs random soups on a torus until each repeats, and says what it has become.
//!
//! It needs only `lifelike-grid` and `lifelike-period`.

use lifelike_grid::{Grid, Rule};
use lifelike_period::{CycleDetector, period_and_shift};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut grid = Grid::torus(16, 16, Rule::life())?;
    for seed in 0..20 {
        grid.fill_random(0.35, seed)?;
        grid.set_generation(0);

        // The detector waits for the cells to be back in place, so a glider must circle the torus.
        let mut detector = CycleDetector::new(&grid)?;
        let repeat = loop {
            match detector.observe(&grid) {
                Some(repeat) => break repeat,
                None => grid.step(),
            }
        };
        let lifespan = detector.lifespan().ok_or("the grid was edited")?;

        // `period_and_shift` allows a shift, and so finds the glider's own period.
        match period_and_shift(&grid, repeat) {
            Ok(cycle) => println!("soup {seed:2}: from generation {lifespan:3}, {cycle}"),
            Err(error) if error.is_failure() => return Err(error.into()),
            Err(_) => println!("soup {seed:2}: from generation {lifespan:3}, empty"),
        }
    }
    Ok(())
}
