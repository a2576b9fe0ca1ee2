//! The rules stated naively, to test the fast engines against.
//!
//! This stays slow enough to check by eye. It shares no stepping code with the engines, and
//! joins the edges itself rather than trusting `Topology::resolve`.

pub mod strategies;

use std::collections::BTreeSet;

use lifelike_rule::{Rule, Surface, Topology};
use proptest::test_runner::{Config, RngSeed};

/// The live cells, as (x, y). A bounded grid's corner is (0, 0).
pub type Cells = BTreeSet<(i64, i64)>;

/// The next generation.
///
/// # Panics
/// If a live cell is outside the grid, or the rule has B0 and the world is unbounded.
pub fn step(rule: &Rule, topology: Topology, live: &Cells) -> Cells {
    assert!(
        live.iter()
            .all(|&cell| locate(topology, cell) == Some(cell)),
        "a live cell is outside {topology}"
    );
    let crowd = |cell| {
        neighbors(topology, cell)
            .filter(|neighbor| live.contains(neighbor))
            .count() as u8
    };
    candidates(rule, topology, live)
        .into_iter()
        .filter(|&cell| {
            rule.next(live.contains(&cell), crowd(cell))
                .expect("the rule is life-like")
        })
        .collect()
}

/// The cells after this many generations.
///
/// # Panics
/// As [`step`].
pub fn advance(rule: &Rule, topology: Topology, live: &Cells, generations: u64) -> Cells {
    (0..generations).fold(live.clone(), |live, _| step(rule, topology, &live))
}

/// Settings for a property test that tries the same cases on every run and writes no files.
pub fn proptest_config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Every cell that could be alive in the next generation.
fn candidates(rule: &Rule, topology: Topology, live: &Cells) -> Cells {
    if rule.has_b0() {
        let (width, height) = size(topology);
        (0..width)
            .flat_map(|x| (0..height).map(move |y| (x, y)))
            .collect()
    } else {
        live.iter()
            .flat_map(|&cell| neighbors(topology, cell).chain([cell]))
            .collect()
    }
}

/// A cell's neighbours, once for each direction that reaches them.
fn neighbors(topology: Topology, (x, y): (i64, i64)) -> impl Iterator<Item = (i64, i64)> {
    [
        (-1, -1),
        (0, -1),
        (1, -1),
        (-1, 0),
        (1, 0),
        (-1, 1),
        (0, 1),
        (1, 1),
    ]
    .into_iter()
    .filter_map(move |(dx, dy)| locate(topology, (x + dx, y + dy)))
}

/// The cell that coordinates at most one step outside the grid stand for.
fn locate(topology: Topology, (x, y): (i64, i64)) -> Option<(i64, i64)> {
    if topology.surface() == Surface::Plane {
        return Some((x, y));
    }
    let (width, height) = size(topology);
    match topology.surface() {
        Surface::Box => (0 <= x && x < width && 0 <= y && y < height).then_some((x, y)),
        Surface::Torus => Some(((x + width) % width, (y + height) % height)),
        other => panic!("the oracle does not know the surface {other:?}"),
    }
}

fn size(topology: Topology) -> (i64, i64) {
    let (width, height) = topology
        .width()
        .zip(topology.height())
        .expect("the world is bounded");
    (width.into(), height.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const GLIDER: [(i64, i64); 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];

    fn populations(rule: &str, topology: Topology, start: &[(i64, i64)], count: u64) -> Vec<usize> {
        let (rule, start) = (rule.parse().unwrap(), start.iter().copied().collect());
        (0..count)
            .map(|generation| advance(&rule, topology, &start, generation).len())
            .collect()
    }

    #[test]
    fn a_glider_heads_down_and_right() {
        let moved = advance(&Rule::life(), Topology::plane(), &GLIDER.into(), 4);
        assert_eq!(moved, GLIDER.map(|(x, y)| (x + 1, y + 1)).into());
    }

    #[test]
    fn a_glider_circles_a_torus() {
        let (torus, start) = (Topology::torus(8, 6).unwrap(), GLIDER.into());
        let period =
            (1..=96).find(|&generation| advance(&Rule::life(), torus, &start, generation) == start);
        assert_eq!(period, Some(96));
    }

    #[test]
    fn nothing_is_born_beyond_a_dead_edge() {
        let row = [(0, 0), (1, 0), (2, 0)];
        assert_eq!(
            populations("Life", Topology::boxed(5, 5).unwrap(), &row, 2),
            [3, 2]
        );
    }

    #[test]
    fn a_cell_can_be_its_own_neighbor() {
        assert_eq!(
            populations("Life", Topology::torus(1, 5).unwrap(), &[(0, 2)], 4),
            [1, 3, 2, 2]
        );
    }

    #[test]
    fn b0_fills_an_empty_grid() {
        assert_eq!(
            populations("B0/S", Topology::torus(4, 4).unwrap(), &[], 3),
            [0, 16, 0]
        );
    }
}
