use lifelike_oracle::{Cells, advance, proptest_config, step, strategies};
use lifelike_rule::RuleSpec;
use lifelike_search::Snapshot;
use lifelike_search::Verdict;
use proptest::prelude::*;

use crate::{assert_leads_to, search, snapshot};

fn unpack(bits: usize, width: i64) -> Cells {
    (0..16)
        .filter(|at| bits >> at & 1 == 1)
        .map(|at| (at % width, at / width))
        .collect()
}

/// Compares verdicts and least populations, for every `stride`th state, with stepping every state.
fn compare_with_brute_force(text: &str, generations: u64, stride: usize) {
    let spec: RuleSpec = text.parse().unwrap();
    let topology = spec.topology();
    let width = i64::from(topology.width().unwrap());
    let states = 1 << (width * i64::from(topology.height().unwrap()));
    let child = |state| -> usize {
        let next = step(spec.rule(), topology, &unpack(state, width));
        next.iter().map(|(x, y)| 1 << (y * width + x)).sum()
    };
    let children = Vec::from_iter((0..states).map(child));
    let mut fewest = vec![None; states];
    for state in 0..states {
        let end = (0..generations).fold(state, |state, _| children[state]);
        let population = u64::from(state.count_ones());
        fewest[end] = Some(population.min(fewest[end].unwrap_or(population)));
    }
    let search = search().with_generations(generations).with_minimize(true);
    // Most states have no parent, so the sample takes in their children too.
    for state in (0..states)
        .step_by(stride)
        .flat_map(|state| [state, children[state]])
    {
        let target = snapshot(&unpack(state, width), text);
        let verdict = search.run(&target).unwrap();
        let Some(population) = fewest[state] else {
            assert_eq!(verdict, Verdict::NoParent, "{text}, state {state}");
            continue;
        };
        assert_leads_to(&verdict, generations, &target);
        let parent = verdict.parent().unwrap();
        assert!(parent.is_minimal());
        assert_eq!(
            parent.snapshot().population(),
            population,
            "{text}, state {state}"
        );
    }
}

#[test]
fn small_tori_agree_with_brute_force() {
    for rule in [
        "B3/S23", "B36/S23", "B2/S", "B013/S24", "B2-a/S12", "B2/S34H",
    ] {
        compare_with_brute_force(&format!("{rule}:T4,4"), 1, 1409);
    }
}

#[test]
fn grandparents_on_other_surfaces_agree_with_brute_force() {
    for grid in ["T1,1", "T1,5", "T4+1,3", "P3,3", "K4*,3", "C3,3", "S3"] {
        compare_with_brute_force(&format!("B3/S23:{grid}"), 2, 61);
    }
}

#[test]
fn a_tube_is_searched_along_its_length() {
    for grid in ["T0,5", "T4,0", "P0,3"] {
        let target = snapshot(&[(0, 1), (1, 1), (2, 1)].into(), &format!("B3/S23:{grid}"));
        assert_leads_to(&search().run(&target).unwrap(), 1, &target);
    }
    // Each column would need just its middle cell, and three such columns fill the second.
    let target = snapshot(&[(0, 1), (1, 1), (2, 1)].into(), "B3/S23:T0,3");
    assert_eq!(search().run(&target), Ok(Verdict::NoParent));
}

proptest! {
    #![proptest_config(proptest_config(100))]

    #[test]
    fn whatever_was_reached_has_a_parent(
        rule in strategies::two_state_rule(),
        topology in strategies::topology_of_size(4, 4),
        start in 0..1_usize << 16,
        generations in 1..=2_u64,
    ) {
        let end = advance(&rule, topology, &unpack(start, 4), generations);
        let target = Snapshot::new(end.into_iter().collect(), RuleSpec::new(rule, topology));
        let verdict = search().with_generations(generations).run(&target).unwrap();
        assert_leads_to(&verdict, generations, &target);
    }
}
