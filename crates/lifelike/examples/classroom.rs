//! A first exercise: sort eight patterns into still lifes, oscillators and spaceships, and then
//! crash two gliders.

use lifelike::{Cycle, Fate, Grid, Result, Rule, Symmetry, fate, period_and_shift, zoo};

fn main() -> Result<()> {
    for name in [
        "block", "beehive", "loaf", "boat", "blinker", "toad", "beacon", "glider",
    ] {
        println!("{name:<7}  {}", classify(name)?);
    }
    // One cell's difference at the start changes what is left.
    for x in [25, 26] {
        let fate = crash(x)?;
        println!(
            "A crash from (5, 5) and ({x}, 5) {fate}: {:?}",
            remains(&fate)
        );
    }
    Ok(())
}

fn classify(name: &str) -> Result<Cycle> {
    let mut grid = Grid::torus(24, 24, Rule::life())?;
    grid.place(&zoo::find(name)?.pattern(), (10, 10))?;
    Ok(period_and_shift(&grid, 100)?)
}

/// What becomes of a glider and its mirror image, which starts in column `x`.
fn crash(x: i64) -> Result<Fate> {
    let glider = zoo::find("glider")?.pattern();
    let mut grid = Grid::torus(40, 40, Rule::life())?;
    grid.place(&glider, (5, 5))?;
    grid.place(&glider.transformed(Symmetry::FlipLeftRight), (x, 5))?;
    Ok(fate(&grid, 200)?)
}

fn remains(fate: &Fate) -> Vec<&str> {
    let objects = fate.objects().iter();
    objects
        .map(|it| it.name().unwrap_or(it.apgcode()))
        .collect()
}

#[test]
fn the_answers_are_the_known_ones() -> Result<()> {
    for name in ["block", "beehive", "loaf", "boat"] {
        assert_eq!(classify(name)?.to_string(), "still life");
    }
    for name in ["blinker", "toad", "beacon"] {
        assert_eq!(classify(name)?.to_string(), "oscillator, period 2");
    }
    assert_eq!(
        classify("glider")?.to_string(),
        "spaceship, period 4, shift (1, 1)"
    );
    assert_eq!(
        crash(25)?.to_string(),
        "settles at generation 37 into 8 cells of period 1"
    );
    assert_eq!(
        crash(26)?.to_string(),
        "settles at generation 54 into 18 cells of period 2"
    );
    assert_eq!(remains(&crash(25)?), ["Block"; 2]);
    main()
}
