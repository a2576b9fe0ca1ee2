use std::ops::ControlFlow;
use std::time::Duration;

use lifelike_patterns::zoo;
use lifelike_search::{Control, Limit, Rule, SearchError, UniverseError, Verdict};
use lifelike_universe::Universe;

use crate::{search, snapshot};

#[test]
fn time_runs_out_in_mid_search() {
    let pulsar = zoo::find("pulsar").unwrap().snapshot();
    let search = search()
        .with_generations(8)
        .with_time_limit(Duration::from_millis(300));
    assert_eq!(search.run(&pulsar), Ok(Verdict::Unknown(Limit::Time)));
}

#[test]
fn a_cancelled_search_calls_back_no_more() {
    let pulsar = zoo::find("pulsar").unwrap().snapshot();
    // While the clauses are written, and while they are solved.
    for last in [1, 200] {
        let mut calls = 0;
        let outcome = search().with_generations(8).run_with(&pulsar, |progress| {
            assert!(progress.done() < progress.total());
            calls += 1;
            if calls == last {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        assert_eq!((outcome, calls), (Err(SearchError::Cancelled), last));
    }
}

#[test]
fn cancelling_keeps_the_best_parent_so_far() {
    let glider = zoo::find("glider").unwrap().snapshot();
    let mut calls_to_find = 0;
    let plain = search().run_with(&glider, |_| {
        calls_to_find += 1;
        ControlFlow::Continue(())
    });
    let mut calls = 0;
    let cancelled = search().with_minimize(true).run_with(&glider, |_| {
        calls += 1;
        match calls > calls_to_find {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    for verdict in [plain.unwrap(), cancelled.unwrap()] {
        crate::assert_leads_to(&verdict, 1, &glider);
        assert!(!verdict.parent().unwrap().is_minimal());
    }
}

#[test]
fn refuses_what_it_cannot_search() {
    let cell = snapshot(&[(0, 0)].into(), "B3/S23");
    for outcome in [
        search().with_margin(u32::MAX).run(&cell),
        search().with_generations(u64::MAX).run(&cell),
        search().run(&snapshot(&[(0, 0), (1 << 40, 1 << 40)].into(), "B3/S23")),
        search().run(&snapshot(&[].into(), "B3/S23:T1000000,1000000")),
    ] {
        assert!(
            matches!(outcome, Err(SearchError::TooLarge { .. })),
            "{outcome:?}"
        );
    }
    assert_eq!(
        search().with_generations(0).run(&cell),
        Err(SearchError::ZeroGenerations)
    );
    let remote = snapshot(&[(i64::MAX - 5, 0)].into(), "B3/S23");
    assert_eq!(search().run(&remote), Err(SearchError::OutOfRange));
    let brain = search().run(&snapshot(&[].into(), "/2/3"));
    assert!(matches!(brain, Err(SearchError::UnsupportedRule { .. })));
}

#[test]
fn any_world_is_a_target_and_its_memory_limit_holds() {
    let glider = zoo::find("glider").unwrap();
    let expected = search().run(&glider.snapshot());
    crate::assert_leads_to(expected.as_ref().unwrap(), 1, &glider.snapshot());
    assert_eq!(search().run(&glider), expected);
    assert_eq!(search().run(&(glider.pattern(), Rule::life())), expected);

    let mut torus = Universe::from_snapshot(&snapshot(&[].into(), "B3/S23:T8,8")).unwrap();
    assert!(
        search()
            .run(torus.as_grid().unwrap())
            .unwrap()
            .parent()
            .is_some()
    );
    let by_control = search().run_under(&torus, Control::new(0).with_memory_limit(1));
    torus.set_memory_limit(1);
    for outcome in [by_control, search().run(&torus)] {
        assert!(matches!(
            outcome,
            Err(SearchError::Universe(UniverseError::TooLarge { .. }))
        ));
    }
}

#[test]
#[cfg(feature = "serde")]
fn a_verdict_serialises_with_the_keys_of_the_command() {
    use serde_json::{json, to_value};

    let unknown = to_value(Verdict::Unknown(Limit::Time)).unwrap();
    assert_eq!(unknown, json!({"verdict": "unknown", "limit": "time"}));
    let smallest = search().with_margin(1).with_minimize(true);
    let verdict = smallest.run(&zoo::find("block").unwrap()).unwrap();
    let rle = lifelike_patterns::rle::to_string(verdict.parent().unwrap().snapshot()).unwrap();
    let found = json!({
        "verdict": "found", "limit": null, "rule": "B3/S23", "population": "3", "width": 2,
        "height": 2, "minimal": true, "rle": rle,
    });
    assert_eq!(to_value(verdict).unwrap(), found);
}
