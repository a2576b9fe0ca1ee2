//! `serde`: the forms, round trips, and what is refused.

use lifelike_cells::{Count, Pattern, Point, Rect, Snapshot};
use lifelike_oracle::proptest_config;
use lifelike_rule::Rule;
use proptest::prelude::*;
use serde_json::{from_str, to_string};

use crate::states::edits;

proptest! {
    #![proptest_config(proptest_config(200))]

    #[test]
    fn a_snapshot_survives(
        edits in edits(),
        dx in prop_oneof![Just(0), Just(i64::MAX - 69), Just(i64::MIN + 70)],
        background: bool,
        generation: u64,
        note in "(?s).{0,9}",
    ) {
        let pattern = Pattern::from_states(edits).translated(dx, 0)?;
        let snapshot = Snapshot::new(pattern, "/2/256".parse::<Rule>()?)
            .with_background(background)
            .with_generation(Count::from(u64::MAX) + generation)
            .with_name(&note)
            .with_comments([&note]);
        prop_assert_eq!(from_str::<Snapshot>(&to_string(&snapshot)?)?, snapshot);
    }
}

#[test]
fn the_forms_are_fixed() {
    let mut pattern: Pattern = (0..40).map(|x| (x, 1)).collect();
    pattern.set_state((-2, 0), 2);
    let snapshot = Snapshot::new(pattern, "/2/3".parse::<Rule>().unwrap()).with_name("Bar");
    let fields = r#""generation":"0","background":false,"name":"Bar","author":null,"comments":[]"#;
    let cells = "[[-2,0,1,2],[0,1,4294967295,1],[32,1,255,1]]";
    let expected = format!(
        r#"{{"rule":"{}",{fields},"cells":{cells}}}"#,
        snapshot.spec()
    );
    assert_eq!(to_string(&snapshot).unwrap(), expected);
    assert_eq!(to_string(&Point::new(1, -2)).unwrap(), r#"{"x":1,"y":-2}"#);

    let (rect, text) = (
        Rect::from_corners((0, 1), (2, 3)),
        r#"{"left":0,"top":1,"right":2,"bottom":3}"#,
    );
    assert_eq!(to_string(&rect).unwrap(), text);
    assert_eq!(from_str::<Rect>(text).unwrap(), rect);
    assert_eq!(from_str::<[Count; 2]>(r#"[8, "2^3"]"#).unwrap(), [8, 8]);
    assert_eq!(
        from_str::<Snapshot>(r#"{"rule":"Life","cells":[]}"#).unwrap(),
        Snapshot::default()
    );
}

#[test]
fn faults_are_named() {
    for (fields, fault) in [
        (r#""Life","cells":[[0,0,1,0]]"#, "state 0"),
        (r#""Life","cells":[[0,0,3,1],[1,0,1,1]]"#, "twice"),
        (r#""Life","cells":[[9223372036854775807,0,3,1]]"#, "64-bit"),
        (r#""Life","cells":[[0,0,1,2]]"#, "only 2 states"),
        (r#""Life:T4,4","cells":[[3,0,3,1]]"#, "outside the grid"),
        (r#""Life:T4,4","cells":[],"background":true"#, "background"),
        (
            r#""Life","cells":[],"generation":"9^9999999999""#,
            "below 2^",
        ),
        (r#""Life","cells":[],"generation":-1"#, "a count"),
        (r#""Life","cells":[],"gen":1"#, "unknown field"),
    ] {
        let error = from_str::<Snapshot>(&format!(r#"{{"rule":{fields}}}"#)).unwrap_err();
        assert!(error.to_string().contains(fault), "{fields}: {error}");
    }
    assert!(from_str::<Rect>(r#"{"left":1,"top":0,"right":0,"bottom":0}"#).is_err());
    let dying = Snapshot::default().with_pattern(Pattern::from_states([((0, 0), 2)]));
    assert!(to_string(&dying).is_err());
}
