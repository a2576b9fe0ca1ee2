use lifelike_grid::Grid;
use lifelike_period::{CycleError, Kind, period_and_shift};

use crate::{grid, picture};

const BLOCK: &str = "oo oo";
const GLIDER: &str = ".o. ..o ooo";
const MIRRORED_GLIDER: &str = ".o. o.. ooo";

fn cycle(grid: &Grid) -> (u64, (i64, i64)) {
    let cycle = period_and_shift(grid, 10_000).unwrap();
    (cycle.period(), cycle.shift())
}

fn after(grid: &Grid, generations: u64) -> Grid {
    let mut grid = grid.clone();
    grid.advance(generations);
    grid
}

fn never_recurs(grid: &Grid) -> bool {
    matches!(
        period_and_shift(grid, u64::MAX),
        Err(CycleError::NeverRecurs { .. })
    )
}

#[test]
fn the_classroom_patterns_are_classified_anywhere_on_the_torus() {
    let table = [
        (BLOCK, 1, (0, 0), Kind::StillLife),
        (".oo. o..o .oo.", 1, (0, 0), Kind::StillLife),
        (".oo. o..o .o.o ..o.", 1, (0, 0), Kind::StillLife),
        ("oo. o.o .o.", 1, (0, 0), Kind::StillLife),
        ("ooo", 2, (0, 0), Kind::Oscillator),
        (".ooo ooo.", 2, (0, 0), Kind::Oscillator),
        ("oo.. oo.. ..oo ..oo", 2, (0, 0), Kind::Oscillator),
        (GLIDER, 4, (1, 1), Kind::Spaceship),
        (MIRRORED_GLIDER, 4, (-1, 1), Kind::Spaceship),
        (".o..o o.... o...o oooo.", 4, (-2, 0), Kind::Spaceship),
    ];
    for (rows, period, shift, kind) in table {
        for corner in (0..24 * 24).map(|index| (index % 24, index / 24)) {
            let cycle = period_and_shift(&grid("Life:T24", picture(rows, corner)), 100).unwrap();
            assert_eq!(
                (cycle.period(), cycle.shift(), cycle.kind()),
                (period, shift, kind),
                "{rows} at {corner:?}"
            );
        }
    }
}

#[test]
fn the_classroom_collisions_settle_when_they_should() {
    for (x, settled, period, population) in [(25, 37, 1, 8), (26, 54, 2, 18)] {
        let start = grid(
            "Life:T40",
            picture(GLIDER, (5, 5)).chain(picture(MIRRORED_GLIDER, (x, 5))),
        );
        assert_eq!(after(&start, 200).population(), population);
        assert_eq!(cycle(&after(&start, settled)), (period, (0, 0)));
        assert!(never_recurs(&after(&start, settled - 1)));
    }
}

#[test]
fn a_glider_has_period_4_though_the_torus_takes_longer() {
    for (size, exact) in [
        ("24,24", 96),
        ("24,16", 192),
        ("8,6", 96),
        ("8,8", 32),
        ("5,5", 20),
    ] {
        let start = grid(&format!("Life:T{size}"), picture(GLIDER, (0, 0)));
        assert_eq!(cycle(&start), (4, (1, 1)), "{size}");
        assert_eq!(
            (1..=exact).find(|&n| after(&start, n) == start),
            Some(exact),
            "{size}"
        );
    }
}

#[test]
fn dead_edges_allow_no_shift() {
    let start = grid("Life:P8", picture(GLIDER, (0, 0)));
    assert!(never_recurs(&start) && never_recurs(&after(&start, 22)));
    assert_eq!(
        (cycle(&after(&start, 23)), after(&start, 23).population()),
        ((1, (0, 0)), 4)
    );
}

#[test]
fn the_four_corners_are_one_block() {
    assert_eq!(
        cycle(&grid("Life:T10", [(0, 0), (9, 0), (0, 9), (9, 9)])),
        (1, (0, 0))
    );
}

#[test]
fn a_shift_faster_than_light_does_not_count() {
    let blinkers = picture("ooo", (4, 5)).chain(picture("o o o", (17, 4)));
    assert_eq!(cycle(&grid("Life:T24", blinkers)), (2, (0, 0)));
}

#[test]
fn a_shift_at_the_speed_of_light_counts() {
    assert_eq!(
        cycle(&grid("Seeds:T20", picture(".oo. o..o", (3, 0)))),
        (1, (0, -1))
    );
}

#[test]
fn ties_go_right_and_then_down() {
    assert_eq!(
        cycle(&grid("B6/S:T2,4", picture("o o o o", (0, 0)))),
        (1, (1, 0))
    );
    assert_eq!(
        cycle(&grid("B6/S:T4,2", picture("oooo", (0, 0)))),
        (1, (0, 1))
    );
    assert_eq!(
        cycle(&grid("B4/S:T2,2", picture("o. .o", (0, 0)))),
        (1, (1, 0))
    );
}

#[test]
fn an_empty_grid_is_dead_unless_the_rule_has_b0() {
    assert!(matches!(
        period_and_shift(&grid("Life:T4", []), 9),
        Err(CycleError::DiedOut { generation: 0, .. })
    ));
    assert_eq!(cycle(&grid("B0/S:T4", [])), (2, (0, 0)));
    assert_eq!(cycle(&after(&grid("B0/S:T4", []), 1)), (2, (0, 0)));
    assert!(never_recurs(&grid("B0/S8:T4", [])));
}

#[test]
fn diehard_dies_at_130() {
    let start = grid("Life:T64", picture("......o. oo...... .o...ooo", (0, 0)));
    let error = period_and_shift(&start, 1000).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the pattern has no live cells from generation 130 on"
    );
}

#[test]
fn the_limit_is_the_last_generation_looked_at() {
    let start = grid("Life:T24", picture(GLIDER, (0, 0)));
    assert!(period_and_shift(&start, 4).is_ok());
    for tried in [0, 3] {
        assert!(
            matches!(period_and_shift(&start, tried), Err(CycleError::LimitReached { limit, .. }) if limit == tried)
        );
    }
}

#[test]
fn turning_into_a_glider_is_noticed_long_before_it_circles_the_torus() {
    let start = grid(
        "Life:T1000,999",
        picture(GLIDER, (0, 0)).chain([(500, 500)]),
    );
    assert!(matches!(
        period_and_shift(&start, 10),
        Err(CycleError::NeverRecurs { .. })
    ));
}

#[test]
fn a_glider_beside_a_block_takes_the_whole_way_round() {
    let cells = picture(GLIDER, (0, 0)).chain(picture(BLOCK, (65, 0)));
    assert_eq!(cycle(&grid("Life:T130", cells)), (520, (0, 0)));
}

#[test]
fn large_symmetric_tori_get_the_shortest_shift() {
    let cells = || (0..1024).flat_map(|y| (0..1024).map(move |x| (x, y)));
    assert_eq!(cycle(&grid("B/S8:T1024", cells())), (1, (0, 0)));
    assert_eq!(
        cycle(&grid(
            "B4/S:T1024",
            cells().filter(|(x, y)| (x + y) % 2 == 0)
        )),
        (1, (1, 0))
    );
    let fleet = cells()
        .filter(|(x, y)| x % 8 == 0 && y % 8 == 0)
        .flat_map(|at| picture(GLIDER, at));
    assert_eq!(cycle(&grid("Life:T1024", fleet)), (4, (1, 1)));
}
