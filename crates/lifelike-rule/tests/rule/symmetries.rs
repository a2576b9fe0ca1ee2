//! Symmetries form groups, and a rule's own commute with a step of the oracle.

use lifelike_oracle::strategies::two_state_rule_without_b0;
use lifelike_oracle::{Cells, proptest_config, step};
use lifelike_rule::{Neighborhood, Rule, Symmetry, Topology};
use proptest::collection::btree_set;
use proptest::prelude::*;

#[test]
fn each_grid_s_symmetries_are_a_group_that_keeps_its_neighbors() {
    for (group, neighborhood) in [
        (&Symmetry::ALL[..], Neighborhood::Moore),
        (&Symmetry::HEXAGONAL[..], Neighborhood::Hexagonal),
    ] {
        let offsets = neighborhood.offsets();
        for (index, &first) in group.iter().enumerate() {
            assert!((offsets.iter()).all(|&(x, y)| offsets.contains(&first.apply(x, y))));
            assert_eq!(first.then(first.inverse()), Some(Symmetry::Identity));
            assert_eq!(first.is_reflection(), index >= group.len() / 2);
            assert_eq!(first.is_square(), Symmetry::ALL.contains(&first));
            for &second in group {
                let (both, (x, y)) = (first.then(second).unwrap(), first.apply(7, 2));
                assert!(group.contains(&both));
                assert_eq!(both.apply(7, 2), second.apply(x, y));
            }
        }
    }
    assert_eq!(Symmetry::Rotate90.then(Symmetry::Rotate60), None);
    assert_eq!(Symmetry::Rotate180.apply(i64::MIN, 1), (i64::MIN, -1));
}

#[test]
fn hexagonal_mirrors_keep_the_lines_that_they_are_named_for() {
    let lines = [(1, 0), (2, 1), (1, 1), (1, 2), (0, 1), (-1, 1)];
    for (mirror, (x, y)) in Symmetry::HEXAGONAL[6..].iter().zip(lines) {
        assert_eq!(mirror.apply(x, y), (x, y), "{mirror:?}");
    }
}

#[test]
fn a_rule_that_copies_the_cell_above_has_one_mirror() {
    let falling: Rule = "MAPAAD//w".parse().unwrap();
    assert_eq!(
        falling.symmetries(),
        [Symmetry::Identity, Symmetry::FlipLeftRight]
    );
}

proptest! {
    #![proptest_config(proptest_config(64))]

    #[test]
    fn a_rule_s_symmetries_commute_with_a_step(
        rule in two_state_rule_without_b0(),
        cells in btree_set((0..6_i64, 0..6_i64), 0..24),
    ) {
        let next = |cells: &Cells| step(&rule, Topology::plane(), cells);
        for symmetry in rule.symmetries() {
            let image = |cells: &Cells| cells.iter().map(|&(x, y)| symmetry.apply(x, y)).collect();
            prop_assert_eq!(next(&image(&cells)), image(&next(&cells)));
        }
    }
}
