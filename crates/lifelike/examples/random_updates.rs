//! One soup, run for 300 generations under each way of leaving updates to chance.

use lifelike::variants::Updater;
use lifelike::{Grid, Rule};

fn main() -> lifelike::Result<()> {
    for (title, mut updater) in [
        ("Half of the cells update", Updater::asynchronous(0.5, 1)?),
        ("One birth in 100 fails", Updater::stochastic(0.99, 1.0, 1)?),
        ("Cells update one at a time", Updater::random_order(1)),
    ] {
        let mut grid = Grid::torus(72, 16, Rule::life())?;
        grid.fill_random(0.4, "soup")?;
        updater.advance(&mut grid, 300)?;
        println!("{title}: {} are alive\n{grid}\n", grid.population());
    }
    Ok(())
}
