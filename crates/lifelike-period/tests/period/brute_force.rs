//! The definition itself: step with the oracle and try every shift.

use lifelike_oracle::{Cells, advance, proptest_config, step, strategies};
use lifelike_period::{CycleError, World, period_and_shift};
use lifelike_rule::{Rule, Surface, Topology};
use proptest::prelude::*;

use crate::grid;

const LIMIT: u64 = 24;

#[derive(Debug, PartialEq)]
pub(crate) enum Outcome {
    Recurs(u64, (i64, i64)),
    Dies(u64),
    Neither,
}

impl Outcome {
    /// What the library finds within `limit`, and how far to check it. "Never" claims more than the
    /// limit does, so that is checked for `longer`.
    pub(crate) fn claimed(world: &impl World, limit: u64, longer: u64) -> (Self, u64) {
        match period_and_shift(world, limit) {
            Ok(cycle) => (Self::Recurs(cycle.period(), cycle.shift()), limit),
            Err(CycleError::DiedOut { generation, .. }) => (Self::Dies(generation), limit),
            Err(CycleError::LimitReached { .. }) => (Self::Neither, limit),
            Err(CycleError::NeverRecurs { .. }) => (Self::Neither, longer),
            Err(error) => panic!("{error}"),
        }
    }
}

fn brute_force(rule: &Rule, topology: Topology, start: &Cells, limit: u64) -> Outcome {
    let mut cells = start.clone();
    for generation in 0..=limit {
        if cells.is_empty() && !rule.has_b0() {
            return Outcome::Dies(generation);
        }
        let reach = |side: Option<u32>| match topology.surface() {
            Surface::Torus => (generation as i64).min(side.unwrap().into()),
            _ => 0,
        };
        let (across, down) = (reach(topology.width()), reach(topology.height()));
        let fits = |&(dx, dy): &(i64, i64)| {
            cells.len() == start.len()
                && start
                    .iter()
                    .all(|(x, y)| cells.contains(&topology.resolve(x + dx, y + dy).unwrap()))
        };
        let best = (-across..=across)
            .flat_map(|dx| (-down..=down).map(move |dy| (dx, dy)))
            .filter(fits)
            .min_by_key(|&(dx, dy)| (dx * dx + dy * dy, -dx, -dy));
        if let (1.., Some(shift)) = (generation, best) {
            return Outcome::Recurs(generation, shift);
        }
        cells = step(rule, topology, &cells);
    }
    Outcome::Neither
}

fn check(rule: &Rule, topology: Topology, start: &Cells) -> Outcome {
    let grid = grid(&format!("{rule}{topology}"), start.clone());
    let (found, limit) = Outcome::claimed(&grid, LIMIT, 3 * LIMIT);
    assert_eq!(
        found,
        brute_force(rule, topology, start, limit),
        "{rule}{topology} {start:?}"
    );
    found
}

proptest! {
    #![proptest_config(proptest_config(2000))]

    /// Small tiles, repeated and run for a while, are often on a cycle and often symmetric.
    #[test]
    fn tiled_soups_agree(
        rule in strategies::rule(),
        (tile_width, tile_height, bits) in (1..=6u32, 1..=6u32, any::<u64>()),
        (across, down) in (1..=2u32, 1..=2u32),
        wraps in prop::bool::weighted(0.85),
        warm_up in 0..40u64,
    ) {
        let (width, height) = (tile_width * across, tile_height * down);
        let topology = if wraps { Topology::torus(width, height) } else { Topology::boxed(width, height) }.unwrap();
        let soup = (0..width)
            .flat_map(|x| (0..height).map(move |y| (x, y)))
            .filter(|(x, y)| bits >> (y % tile_height * 8 + x % tile_width) & 1 == 1)
            .map(|(x, y)| (x.into(), y.into()))
            .collect();
        check(&rule, topology, &advance(&rule, topology, &soup, warm_up));
    }
}

#[test]
fn every_state_of_a_ring_agrees() {
    let (topology, mut spaceships) = (Topology::torus(10, 1).unwrap(), 0);
    for rule in ["B3/S2", "B3/S5", "B36/S2", "B03/S25", "B06/S5"] {
        for bits in 0..1 << 10 {
            let start = (0..10)
                .filter(|x| bits >> x & 1 == 1)
                .map(|x| (x, 0))
                .collect();
            let outcome = check(&rule.parse().unwrap(), topology, &start);
            spaceships +=
                usize::from(matches!(outcome, Outcome::Recurs(_, shift) if shift != (0, 0)));
        }
    }
    assert!(spaceships > 0, "these rules no longer test a shift");
}
