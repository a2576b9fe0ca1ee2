//! Tubes and strips, endless along either axis.

use std::ops::ControlFlow;

use lifelike_oracle::{States, advance_states, proptest_config};
use lifelike_rule::RuleSpec;
use lifelike_universe::{Engine, Pattern, Rule, Snapshot, Topology, Universe, UniverseError};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::families::{any_rule, draft, in_states, pattern};
use crate::{GLIDER, count, universe};

fn topology(suffix: &str) -> Topology {
    format!("Life:{suffix}")
        .parse::<RuleSpec>()
        .unwrap()
        .topology()
}

proptest! {
    #![proptest_config(proptest_config(40))]

    /// A grid too long for light to cross stands in for the tube, background and all.
    #[test]
    fn tubes_give_the_oracles_states(
        rule in any_rule(),
        (side, draft) in (1..6_i64).prop_flat_map(|side| (Just(side), draft(9, side))),
        (wraps, is_upright) in any::<(bool, bool)>(),
        splits in vec(prop_oneof![4 => 0..9_u64, 1 => 58..70_u64], 1..3),
    ) {
        let total: u64 = splits.iter().sum();
        let (margin, letter) = (total as i64 + 1, if wraps || rule.has_b0() { 'T' } else { 'P' });
        let turn = |x: i64, y: i64| if is_upright { (y, x) } else { (x, y) };
        let of_length = |length| {
            let (width, height) = turn(length, side);
            topology(&format!("{letter}{width},{height}"))
        };
        let start = |shift: i64| -> States {
            let cells = in_states(&draft, &rule).into_iter();
            cells.map(|((x, y), state)| (turn(x + shift, y), state)).collect()
        };
        let length = 9 + 2 * margin;
        let end = advance_states(&rule, of_length(length), &start(margin), total);
        let snapshot = Snapshot::new(pattern(&start(-4)), RuleSpec::new(rule.clone(), of_length(0)));
        let mut universe = Universe::from_snapshot(&snapshot).unwrap();
        for split in splits {
            universe.advance(split).unwrap();
            universe = Universe::from_snapshot(&universe.to_snapshot()).unwrap();
        }
        let mut differing = 0;
        for (x, y) in (0..length * side).map(|cell| (cell / side, cell % side)) {
            let state = end.get(&turn(x, y)).copied().unwrap_or(0);
            assert_eq!(universe.state(turn(x - margin - 4, y)), state);
            differing += u64::from((state != 0) != universe.background());
        }
        assert_eq!(universe.population(), differing);
        assert_eq!(universe.generation(), total);
    }

    #[test]
    fn skipping_cycles_in_a_tube_changes_nothing(
        spec in proptest::sample::select(&["B3/S23:T0,7", "B3/S23:P6,0", "/2/3:T0,5", "B03/S23:T4,0", "B3/S23:T0,500"][..]),
        draft in draft(4, 4),
        calls in 5..12_u64,
    ) {
        let spec: RuleSpec = spec.parse().unwrap();
        let cells = pattern(&in_states(&draft, spec.rule()));
        let mut whole = Universe::from_snapshot(&Snapshot::new(cells, spec)).unwrap();
        let mut pieces = whole.clone();
        whole.advance(calls * 59).unwrap();
        (0..calls).for_each(|_| pieces.advance(59).unwrap());
        assert_eq!(whole.to_snapshot(), pieces.to_snapshot());
    }
}

#[test]
fn a_glider_winds_along_a_tube_for_any_count() {
    for (suffix, shift) in [("T0,9", (9_000_000_000, 0)), ("T9,0", (0, 9_000_000_000))] {
        let mut glider = universe(&format!("B3/S23:{suffix}"), GLIDER, Engine::Auto);
        let start = glider.to_pattern().unwrap();
        glider.advance(36_000_000_000).unwrap();
        assert_eq!(
            glider.to_pattern().ok(),
            start.translated(shift.0, shift.1).ok()
        );
        for _ in 0..2 {
            glider.advance_by(&count("9e30")).unwrap();
            assert_eq!(glider.size(), (3.into(), 3.into()));
            assert_eq!(glider.bounding_box(), Err(UniverseError::OutOfRange));
        }
        glider.set((0, 0), true).unwrap();
        assert!(matches!(
            glider.step(),
            Err(UniverseError::OutOfMemory { .. })
        ));
        assert_eq!(glider.population(), 6);
    }
}

#[test]
fn a_wide_tube_costs_only_what_its_cells_cover() {
    let mut glider = universe("B3/S23:T0,2000000000", "!", Engine::Auto);
    let cells = lifelike_patterns::zoo::find("glider").unwrap().pattern();
    glider.place(&cells, (0, 1_000_000)).unwrap();
    let start = glider.to_pattern().unwrap();
    glider.set_memory_limit(100_000);
    glider.advance(400).unwrap();
    assert_eq!(glider.to_pattern().ok(), start.translated(100, 100).ok());
}

#[test]
fn edits_wrap_round_a_tube_and_stop_at_a_strips_edge() {
    let pair = Pattern::from([(0, 0), (0, 1)]);
    let mut tube = universe("B3/S23:T0,9", "!", Engine::Auto);
    tube.place(&pair, (-50, 8)).unwrap();
    tube.set((7, -1), true).unwrap();
    assert_eq!(
        tube.to_pattern(),
        Ok(Pattern::from([(-50, 0), (-50, 8), (7, 8)]))
    );
    assert!(tube.get((7, 17)));
    tube.clear();
    assert_eq!(tube.spec().to_string(), "B3/S23:T0,9");

    let mut strip = universe("B3/S23:P0,9", "!", Engine::Auto);
    let outside = Snapshot::new(Pattern::from([(0, 9)]), strip.spec());
    let errors = [
        strip.place(&pair, (0, 8)).err(),
        strip.set((0, -1), true).err(),
        Universe::from_snapshot(&outside).err(),
    ];
    assert!(
        errors
            .iter()
            .all(|error| matches!(error, Some(UniverseError::OutsideStrip { .. })))
    );
    assert!(strip.is_empty());
}

#[test]
fn a_strip_refuses_b0() {
    let mut strip = universe("B3/S23:P0,9", GLIDER, Engine::Auto);
    let rule: Rule = "B03/S23".parse().unwrap();
    let snapshot = strip.to_snapshot().with_rule(rule.clone());
    for error in [
        strip.set_rule(rule).err(),
        Universe::from_snapshot(&snapshot).err(),
    ] {
        assert!(matches!(error, Some(UniverseError::LiveStrip { .. })));
    }
    assert_eq!(strip.rule(), &Rule::life());
}

#[test]
fn a_growing_tube_obeys_the_callback_and_the_cap() {
    let start = universe("B2/S:T0,9", "2o$2bo!", Engine::Auto);
    let (mut cancelled, mut capped) = (start.clone(), start.clone());
    let outcome = cancelled.advance_with(&count("1e30"), |_| ControlFlow::Break(()));
    assert!(matches!(outcome, Err(UniverseError::Cancelled { .. })));
    capped.set_memory_limit(30_000);
    assert!(matches!(
        capped.advance(1 << 40),
        Err(UniverseError::OutOfMemory { .. })
    ));
    for stopped in [cancelled, capped] {
        let mut plain = start.clone();
        plain.advance_by(&stopped.generation()).unwrap();
        assert!(stopped.generation() > 0);
        assert_eq!(stopped.to_snapshot(), plain.to_snapshot());
    }
}
