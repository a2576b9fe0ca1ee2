//! Every rule family on every surface.

use lifelike_cells::Pattern;
use lifelike_grid::{Grid, GridError};
use lifelike_oracle::{advance_states, proptest_config, strategies};
use lifelike_rule::{Rule, RuleSpec, Topology};
use proptest::prelude::*;

use crate::{grids_on, states, topologies};

proptest! {
    #![proptest_config(proptest_config(300))]

    #[test]
    fn advancing_matches_the_oracle(
        rule in prop_oneof![strategies::two_state_rule(), strategies::generations_rule()],
        topology in prop_oneof![3 => strategies::bounded_topology(), 1 => topologies()],
        noise in prop::collection::vec(prop_oneof![Just(0u16), Just(1), 0..256u16], 97),
        generations in 1..6u64,
    ) {
        let mut grid = Grid::new(topology, rule.clone()).unwrap();
        let cells = (grid.width() * grid.height()) as usize;
        let bytes: Vec<u8> = noise.iter().cycle().take(cells).map(|n| (n % rule.states()) as u8).collect();
        grid.copy_from_bytes(&bytes).unwrap();
        prop_assert_eq!(grid.to_bytes(), bytes);

        let expected = advance_states(&rule, topology, &states(&grid), generations);
        grid.advance(generations);
        prop_assert_eq!(&states(&grid), &expected);
        prop_assert_eq!(grid.population(), expected.len() as u64);
        prop_assert!(expected.iter().all(|(&cell, &state)| grid.state(cell) == state));
        prop_assert_eq!(&Grid::from_snapshot(&grid.to_snapshot()).unwrap(), &grid);
    }

    #[test]
    fn a_step_lists_what_the_oracle_changes(
        grid in grids_on(prop_oneof![4 => strategies::bounded_topology(), 1 => topologies(), 1 => Just(Topology::torus(2, 150).unwrap())]),
    ) {
        let after = advance_states(grid.rule(), grid.topology(), &states(&grid), 1);
        let next = grid.rect().points().map(|cell| (cell, after.get(&cell.into()).copied().unwrap_or(0)));
        let expected: Vec<_> = next.filter(|&(cell, state)| state != grid.state(cell)).collect();
        let mut grid = grid.try_clone().unwrap();
        prop_assert_eq!(grid.step_with_changes().collect::<Vec<_>>(), expected);
        prop_assert_eq!((states(&grid), grid.generation()), (after, 1));
    }
}

#[test]
fn a_rule_with_fewer_states_drops_the_others() {
    let mut grid = Grid::torus(5, 1, Rule::life()).unwrap();
    assert!(matches!(
        grid.set_state((0, 0), 2),
        Err(GridError::NoSuchState { .. })
    ));
    grid.set_rule("/2/6".parse().unwrap()).unwrap();
    grid.copy_from_bytes(&[1, 2, 3, 4, 5]).unwrap();
    let pattern = grid.to_pattern();
    grid.set_rule("/2/4".parse().unwrap()).unwrap();
    assert!(matches!(
        grid.place(&pattern, (0, 0)),
        Err(GridError::NoSuchState { .. })
    ));
    assert_eq!(grid.to_bytes(), [1, 2, 3, 0, 0]);
    assert_eq!(
        (grid.to_string(), grid.neighbor_count((1, 0))),
        ("Ooo..".into(), 3)
    );
}

#[test]
fn placing_follows_a_twisted_edge() {
    let spec: RuleSpec = "B3/S23:K4*,3".parse().unwrap();
    let mut grid = Grid::new(spec.topology(), Rule::life()).unwrap();
    grid.place(&Pattern::from([(0, 0), (0, 1)]), (0, 2))
        .unwrap();
    assert_eq!(grid.to_string(), "...O\n....\nO...");
}
