use std::time::Instant;

use lifelike_oracle::{Cells, proptest_config, step, strategies};
use lifelike_patterns::{file, zoo};
use lifelike_rule::Topology;
use lifelike_search::Snapshot;
use lifelike_search::{Limit, Verdict};
use lifelike_universe::Universe;
use proptest::prelude::*;

use crate::{assert_leads_to, search, snapshot};

#[test]
fn the_gosper_gun_has_a_parent() {
    let gun = zoo::find("Gosper glider gun").unwrap().snapshot();
    assert_leads_to(&search().run(&gun).unwrap(), 1, &gun);
}

#[test]
fn goes_back_several_generations() {
    let glider = zoo::find("glider")
        .unwrap()
        .snapshot()
        .with_generation(10_u64);
    let verdict = search().with_generations(3).run(&glider).unwrap();
    assert_leads_to(&verdict, 3, &glider);
    assert_eq!(verdict.parent().unwrap().snapshot().generation(), 7);
}

#[test]
fn finds_the_smallest_parent() {
    for (target, generations, population) in [
        (Snapshot::default(), 1, 0),
        (zoo::find("block").unwrap().snapshot(), 1, 3),
        (zoo::find("beehive").unwrap().snapshot(), 2, 4),
    ] {
        let search = search().with_generations(generations).with_margin(2);
        let verdict = search.with_minimize(true).run(&target).unwrap();
        assert_leads_to(&verdict, generations, &target);
        assert_eq!(
            verdict.parent().unwrap().snapshot().population(),
            population
        );
    }
}

#[test]
fn running_out_of_margin_proves_nothing() {
    let cell = [(0, 0)].into();
    let unknown = Ok(Verdict::Unknown(Limit::Margin));
    assert_eq!(
        search().with_margin(0).run(&snapshot(&cell, "B3/S23")),
        unknown
    );
    // Under this parity rule every pattern has a parent, but a lone cell has no finite one.
    assert_eq!(
        search().with_margin(1).run(&snapshot(&cell, "B13/S13V")),
        unknown
    );
}

#[test]
fn padding_can_make_an_orphan() {
    // Only a cell amid eight live ones lives. Two with a gap between them would fill the gap.
    let gap = snapshot(&[(0, 0), (2, 0)].into(), "B/S8");
    assert_eq!(search().run(&gap), Ok(Verdict::Orphan));
    // Every live cell spreads to its neighbours, so none is ever surrounded by dead ones.
    let crowd = snapshot(&[(0, 0)].into(), "B12345678/S012345678");
    assert_eq!(search().run(&crowd), Ok(Verdict::Orphan));
}

#[test]
fn backgrounds_run_backwards_too() {
    for rule in ["B03/S23", "B0123478/S01234678"] {
        let mut universe =
            Universe::from_snapshot(&snapshot(&[(0, 0), (1, 0)].into(), rule)).unwrap();
        for _ in 0..2 {
            universe.advance(1).unwrap();
            let search = search().with_margin(2).with_minimize(true);
            let verdict = search.run(&universe.to_snapshot()).unwrap();
            let mut again = Universe::from_snapshot(verdict.parent().unwrap().snapshot()).unwrap();
            again.advance(1).unwrap();
            assert_eq!(again.to_snapshot(), universe.to_snapshot(), "{rule}");
        }
    }
}

#[test]
#[ignore = "needs LifeWiki's collection in LIFELIKE_CORPUS"]
fn published_gardens_of_eden_are_orphans() {
    let folder = lifelike_oracle::harness::corpus("lifewiki");
    let mut count = 0;
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if name.starts_with("gardenofeden") && name.ends_with(".rle") {
            let (target, start) = (file::read(entry.path()).unwrap(), Instant::now());
            assert_eq!(search().run(&target), Ok(Verdict::Orphan), "{name}");
            println!("{name}: {:.2?}", start.elapsed());
            count += 1;
        }
    }
    assert!(count >= 8);
}

proptest! {
    #![proptest_config(proptest_config(40))]

    #[test]
    fn whatever_was_reached_has_a_parent(
        rule in strategies::two_state_rule_without_b0(),
        start in prop::collection::btree_set((-2..1_i64, 5..8_i64), 0..9),
    ) {
        let end: Cells = step(&rule, Topology::plane(), &start);
        let target = Snapshot::new(end.into_iter().collect(), rule);
        assert_leads_to(&search().run(&target).unwrap(), 1, &target);
    }
}
