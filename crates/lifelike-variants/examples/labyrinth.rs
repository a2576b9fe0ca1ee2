//! Runs one soup with every cell updating, and with half of them. The first thins out to ash, and
//! the second freezes into a labyrinth.

use std::error::Error;

use lifelike_variants::{Grid, Rule, Updater};

fn main() -> Result<(), Box<dyn Error>> {
    for alpha in [1.0, 0.5] {
        println!("alpha {alpha}\n{}\n", run(alpha)?);
    }
    Ok(())
}

fn run(alpha: f64) -> Result<Grid, Box<dyn Error>> {
    let mut grid = Grid::torus(64, 20, Rule::life())?;
    grid.fill_random(0.5, "soup")?;
    Updater::asynchronous(alpha, "clock")?.advance(&mut grid, 1000)?;
    Ok(grid)
}

#[test]
fn the_labyrinth_is_denser_than_the_ash() -> Result<(), Box<dyn Error>> {
    assert!(run(0.5)?.population() > 3 * run(1.0)?.population());
    Ok(())
}
