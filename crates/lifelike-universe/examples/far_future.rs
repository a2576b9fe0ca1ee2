//! Follows the acorn through every power of ten up to 10^12 generations.

use lifelike_universe::{Rule, Universe};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut acorn = Universe::from_pattern("bo$3bo$2o2b3o!".parse()?, Rule::life())?;
    acorn.step()?;
    for power in 0..12 {
        acorn.advance(9 * 10_u64.pow(power))?;
        let (width, height) = acorn.size();
        println!(
            "{:>14} {:>5} cells in {width} x {height}",
            acorn.generation(),
            acorn.population()
        );
    }
    Ok(())
}
