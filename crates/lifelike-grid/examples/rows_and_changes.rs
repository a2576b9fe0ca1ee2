//! Draws a blinker through a row of bits, and prints only what each step changes.

use lifelike_grid::{Grid, GridError, Rule};

fn main() -> Result<(), GridError> {
    let mut grid = blinker()?;
    println!("{grid}");
    for generation in 1..=2 {
        for (cell, state) in grid.step_with_changes() {
            let event = if state == 0 { "dies" } else { "is born" };
            println!("generation {generation}: {cell} {event}");
        }
    }
    Ok(())
}

fn blinker() -> Result<Grid, GridError> {
    let mut grid = Grid::boxed(5, 5, Rule::life())?;
    grid.row_mut(2)?[1..4].fill(true);
    Ok(grid)
}

#[test]
fn a_blinker_changes_four_cells() -> Result<(), GridError> {
    assert_eq!(blinker()?.step_with_changes().count(), 4);
    main()
}
