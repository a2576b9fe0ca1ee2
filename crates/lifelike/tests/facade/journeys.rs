//! From text to a grid to an answer, and back to text.

use std::error::Error;
use std::fmt::Debug;

use lifelike::{
    Count, Cycle, Grid, Kind, Pattern, Point, Rect, Rule, RuleSpec, Snapshot, Topology,
    period_and_shift, rle, zoo,
};

type TestResult = Result<(), Box<dyn Error>>;

#[test]
fn a_first_program() -> TestResult {
    let highlife: Rule = "b36s23".parse()?;
    assert_eq!(highlife.to_string(), "B36/S23");

    let glider = zoo::find("glider")?.pattern();
    let mut grid = Grid::torus(24, 24, Rule::life())?;
    grid.place(&glider, (10, 10))?;
    grid.step();
    assert_eq!(grid.population(), 5);

    let cycle = period_and_shift(&grid, 100)?;
    assert_eq!((cycle.period(), cycle.shift()), (4, (1, 1)));
    assert_eq!(cycle.kind(), Kind::Spaceship);

    let snapshot = rle::parse("x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!")?;
    assert_eq!(snapshot.population(), 5);
    Ok(())
}

#[test]
fn a_file_runs_on_a_grid_of_the_users_choice() -> TestResult {
    let r_pentomino = rle::parse("x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!")?;
    // Large enough that no glider meets anything by then.
    let mut grid =
        Grid::from_snapshot(&r_pentomino.with_spec("Life:T700,700".parse::<RuleSpec>()?)?)?;
    grid.advance(1103);
    assert_eq!(grid.population(), 116);
    Ok(())
}

#[test]
fn a_saved_grid_resumes_where_it_stopped() -> TestResult {
    for spec in [
        "B3/S23:T65,8",
        "B36/S23:P33,70",
        "B013/S2:T7,9",
        "B2/S:P1,1",
    ] {
        let spec: RuleSpec = spec.parse()?;
        for density in [0.02, 0.5] {
            let mut grid = Grid::new(spec.topology(), spec.rule().clone())?;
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
fn values_can_be_shared_between_threads() {
    fn shareable<T: Send + Sync + Clone + Debug + 'static>() {}
    shareable::<(Rule, RuleSpec, Topology)>();
    shareable::<(Point, Rect, Pattern, Count, Snapshot)>();
    shareable::<(Grid, Cycle, Kind, zoo::Entry)>();

    let mut grid = Grid::torus(64, 64, Rule::life()).unwrap();
    grid.fill_random(0.5, "threads").unwrap();
    let mut copy = grid.clone();
    std::thread::scope(|scope| {
        scope.spawn(|| copy.advance(50));
        grid.advance(50);
    });
    assert_eq!(copy, grid);
}
