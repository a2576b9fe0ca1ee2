//! From text to a grid to an answer, and back to text.

use lifelike::{Grid, Result, Rule, RuleSpec, rle, zoo};

#[test]
fn a_file_runs_on_a_grid_of_the_users_choice() -> Result<()> {
    let r_pentomino = rle::parse("x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!")?;
    // Large enough that no glider meets anything by then.
    let mut grid =
        Grid::from_snapshot(&r_pentomino.with_spec("Life:T700,700".parse::<RuleSpec>()?)?)?;
    grid.advance(1103);
    assert_eq!(grid.population(), 116);
    Ok(())
}

#[test]
fn a_saved_grid_resumes_where_it_stopped() -> Result<()> {
    for spec in [
        "B3/S23:T65,8",
        "B36/S23:P33,70",
        "B013/S2:T7,9",
        "B2/S:P1,1",
    ] {
        for density in [0.02, 0.5] {
            let mut grid = Grid::from_spec(spec.parse()?)?;
            grid.fill_random(density, "saved")?;
            for generation in 0..4 {
                let saved = rle::to_string(&grid.to_snapshot())?;
                let resumed = Grid::from_snapshot(&rle::parse(&saved)?)?;
                assert_eq!(resumed, grid, "{saved}");
                assert_eq!(resumed.generation(), generation, "{saved}");
                grid.step();
            }
        }
    }
    Ok(())
}

#[test]
fn the_gosper_gun_fires_a_glider_every_30_generations() {
    let gun = zoo::find("Gosper glider gun").unwrap().pattern();
    let mut grid = Grid::boxed(100, 100, Rule::life()).unwrap();
    grid.place(&gun, (5, 5)).unwrap();
    let start = grid.to_pattern();
    for gliders in 1..=4 {
        grid.advance(30);
        let now = grid.to_pattern();
        assert!((&start - &now).is_empty());
        assert_eq!((&now - &start).population(), 5 * gliders);
    }
}
