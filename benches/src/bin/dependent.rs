//! A beginner's program, which `dependent.sh` builds as a crate of its own.

use std::time::{Duration, Instant};

use lifelike::{Engine, Grid, Result, Universe, zoo};

fn main() -> Result<()> {
    for (side, rule) in [(64, "B3/S23"), (1024, "B3/S23"), (1024, "B36/S23")] {
        let mut grid = Grid::torus(side, side, rule.parse()?)?;
        grid.fill_random(0.5, 0)?;
        let mut best = Duration::MAX;
        for _ in 0..20 {
            let start = Instant::now();
            (0..10).for_each(|_| grid.step());
            best = best.min(start.elapsed() / 10);
        }
        println!("  a step of {rule} at {side} x {side}: {best:.2?}");
    }
    for engine in [Engine::Tiles, Engine::HashLife] {
        let mut acorn = Universe::from_snapshot(&zoo::find("acorn")?.snapshot())?;
        acorn.set_engine(engine);
        let start = Instant::now();
        acorn.advance(5206)?;
        println!("  the acorn on {engine}: {:.2?}", start.elapsed());
    }
    Ok(())
}
