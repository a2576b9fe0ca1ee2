//! Guns, puffers and rakes.

use lifelike_analysis::{
    Identity, Kind, Outcome, Pattern, Reason, Rule, Snapshot, Universe, fate, identify,
};
use lifelike_cells::Symmetry;
use lifelike_patterns::rle;
use lifelike_patterns::zoo::{self, Category};

fn plane(cells: Pattern) -> Universe {
    Universe::from_snapshot(&Snapshot::new(cells, Rule::life())).unwrap()
}

fn cells(name: &str) -> Pattern {
    zoo::find(name).unwrap().pattern()
}

fn emitted(identity: &Identity) -> Vec<&str> {
    let objects = identity.growth().unwrap().emitted();
    objects.iter().map(|object| object.apgcode()).collect()
}

#[test]
fn every_gun_and_puffer_of_the_zoo_is_recognised() {
    for entry in zoo::in_category(Category::Gun).chain(zoo::in_category(Category::Puffer)) {
        let (name, mut universe) = (entry.name(), plane(entry.pattern()));
        let identity = identify(&universe, 10_000).unwrap();
        let class = match entry.category() {
            Category::Gun => Kind::Gun,
            _ if name.contains("rake") => Kind::Rake,
            _ => Kind::Puffer,
        };
        assert_eq!(
            (
                identity.name(),
                identity.kind(),
                identity.period(),
                identity.shift()
            ),
            (Some(name), class, entry.period(), entry.shift())
        );

        // Much later, twelve periods still add twelve times the output.
        let growth = identity.growth().unwrap();
        universe.advance(20_000).unwrap();
        let before = universe.population();
        universe.advance(12 * growth.period()).unwrap();
        let output: u64 = growth
            .emitted()
            .iter()
            .map(|it| it.pattern().population())
            .sum();
        assert_eq!(universe.population(), before + 12 * output, "{name}");
    }
}

#[test]
fn the_output_is_listed() {
    for (name, code, count) in [
        ("Gosper gun", "xq4_153", 1),
        ("B-52 bomber", "xq4_153", 2),
        ("blinker puffer", "xp2_7", 1),
        ("pufferfish", "xs4_33", 2),
        ("block-laying switch engine", "xs4_33", 8),
    ] {
        let identity = identify(&plane(cells(name)), 10_000).unwrap();
        assert_eq!(emitted(&identity), vec![code; count], "{name}");
    }
}

#[test]
fn a_gun_is_named_at_any_stage_and_in_any_orientation() {
    for (symmetry, age) in Symmetry::ALL.into_iter().zip((0..).step_by(47)) {
        let mut universe = plane(cells("Gosper gun").transformed(symmetry));
        universe.advance(age).unwrap();
        assert_eq!(
            identify(&universe, 1000).unwrap().name(),
            Some("Gosper glider gun")
        );
    }
}

#[test]
fn ash_changes_nothing_unless_it_is_in_the_way() {
    let with = |name, x, y| plane(cells("Gosper gun") | &cells(name).translated(x, y).unwrap());
    for (name, x, y) in [
        ("pulsar", -40, 0),
        ("figure eight", 0, 60),
        ("LWSS", 0, -50),
    ] {
        let identity = identify(&with(name, x, y), 2000).unwrap();
        assert_eq!(
            (identity.period(), identity.name()),
            (Some(30), None),
            "{name}"
        );
    }
    // The stream gets there only after 400,000 generations.
    assert_eq!(
        identify(&with("block", 100_014, 100_000), 1000)
            .unwrap()
            .kind(),
        Kind::Unknown
    );
    assert_eq!(
        identify(&with("block", 100_044, 100_000), 1000)
            .unwrap()
            .kind(),
        Kind::Gun
    );
    // This glider flies up the stream.
    let glider = cells("glider").transformed(Symmetry::Rotate180);
    let doomed = cells("Gosper gun") | &glider.translated(100_014, 100_000).unwrap();
    assert_eq!(
        identify(&plane(doomed), 1000).unwrap().kind(),
        Kind::Unknown
    );
}

#[test]
fn a_gun_and_a_puffer_grow_unless_their_output_meets() {
    let both = rle::parse(include_str!("gun-and-puffer.rle")).unwrap();
    let both = Universe::from_snapshot(&both).unwrap();
    assert_eq!(fate(&both, 1_000_000).unwrap().outcome(), Outcome::Grows);
    let why = identify(&both, 10_000).unwrap().why_unknown();
    assert!(matches!(why, Some(Reason::SeveralEngines { count: 2, .. })));

    // The puffer crosses the gun's lane in only two of its four directions, and long after the limit.
    let mut outcomes = Vec::new();
    for way in Symmetry::ALL {
        let puffer = cells("pufferfish").transformed(way).normalized();
        let (dx, dy) = identify(&plane(puffer.clone()), 1000)
            .unwrap()
            .shift()
            .unwrap();
        let both = cells("Gosper gun") | &puffer.translated(1 << 30, 1 << 20).unwrap();
        let grows = fate(&plane(both), 2000).unwrap();
        let crosses = dx < 0 || dy > 0;
        if crosses {
            let why = grows.why_unknown();
            assert!(
                matches!(why, Some(Reason::UnprovedGrowth { period: 60, .. })),
                "{way:?}: {grows}"
            );
        }
        outcomes.push((crosses, grows.outcome()));
    }
    assert!(
        outcomes
            .iter()
            .all(|&(crosses, it)| crosses != (it == Outcome::Grows)),
        "{outcomes:?}"
    );
}

#[test]
fn other_growth_is_not_mistaken_for_it() {
    for name in ["Max", "R-pentomino", "replicator"] {
        let entry = zoo::find(name).unwrap();
        let identity = identify(&Universe::from_snapshot(&entry.snapshot()).unwrap(), 400).unwrap();
        assert_eq!(
            (identity.kind(), identity.name()),
            (Kind::Unknown, Some(entry.name()))
        );
    }
}
