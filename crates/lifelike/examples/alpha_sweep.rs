//! Life when each cell updates only with probability alpha: sparse ash turns into a lasting
//! labyrinth as alpha falls below about 0.91.

use lifelike::variants::Updater;
use lifelike::{Grid, Rule};

const SIDE: u32 = 256;
const GENERATIONS: u64 = 10_000;

fn main() -> lifelike::Result<()> {
    println!("alpha  density after {GENERATIONS} generations on a {SIDE} x {SIDE} torus");
    for alpha in [
        1.0, 0.96, 0.93, 0.92, 0.91, 0.9, 0.89, 0.88, 0.85, 0.8, 0.7, 0.5, 0.3,
    ] {
        let mut grid = Grid::torus(SIDE, SIDE, Rule::life())?;
        grid.fill_random(0.5, "soup")?;
        Updater::asynchronous(alpha, "clock")?.advance(&mut grid, GENERATIONS)?;
        let density = grid.population() as f64 / f64::from(SIDE * SIDE);
        println!(
            "{alpha:.2}   {density:.3} {}",
            "#".repeat((density * 100.0) as usize)
        );
    }
    Ok(())
}
