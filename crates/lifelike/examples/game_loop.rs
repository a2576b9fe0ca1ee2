//! Draws random soups in the terminal, and starts the next one when the last has settled.

use std::thread::sleep;
use std::time::Duration;

use lifelike::{CycleDetector, Grid, Result, Rule};

const CLEAR_SCREEN: &str = "\x1b[H\x1b[J";

fn main() -> Result<()> {
    let mut grid = Grid::boxed(48, 16, Rule::life())?;
    for seed in 1..=3 {
        let period = play(&mut grid, seed, |grid| {
            println!(
                "{CLEAR_SCREEN}{grid}\nSoup {seed}, generation {}",
                grid.generation()
            );
            sleep(Duration::from_millis(25));
        })?;
        println!("It has settled, with period {period}.");
        sleep(Duration::from_secs(1));
    }
    Ok(())
}

/// Draws every generation of a new soup until it repeats, and gives the period.
fn play(grid: &mut Grid, seed: u64, mut draw: impl FnMut(&Grid)) -> Result<u64> {
    grid.fill_random(0.35, seed)?;
    grid.set_generation(0);
    let mut detector = CycleDetector::new(grid)?;
    loop {
        draw(grid);
        if let Some(period) = detector.observe(grid) {
            return Ok(period);
        }
        grid.step();
    }
}

#[test]
fn each_soup_is_drawn_until_it_repeats() -> Result<()> {
    let mut grid = Grid::boxed(48, 16, Rule::life())?;
    for seed in 1..=3 {
        let mut frames = Vec::new();
        let period = play(&mut grid, seed, |grid| frames.push(grid.clone()))?;
        assert_eq!(frames.len() as u64, grid.generation() + 1);
        assert_eq!(frames[frames.len() - 1 - period as usize], grid);
        assert_ne!(frames[0], grid);
    }
    Ok(())
}
