//! Snapshots: moving between topologies, equality and warnings.

use lifelike_cells::{Count, Pattern, PatternError, Point, Snapshot};
use lifelike_oracle::proptest_config;
use lifelike_rule::{Rule, RuleSpec};
use proptest::prelude::*;

use crate::model::coordinate;

fn spec(text: &str) -> RuleSpec {
    text.parse().unwrap()
}

/// Where a lone cell ends up when its snapshot changes from one spec to another.
fn lands_at(cell: (i64, i64), from: &str, to: &str) -> (i64, i64) {
    let snapshot = Snapshot::new(Pattern::from([cell]), spec(from))
        .with_spec(spec(to))
        .unwrap();
    assert_eq!(snapshot.spec(), spec(to));
    snapshot.pattern().unwrap().cells().next().unwrap().into()
}

#[test]
fn cells_are_centred_only_when_they_come_onto_a_new_grid() {
    assert_eq!(lands_at((1, 2), "B3/S23", "B3/S23:T8,5"), (4, 2));
    assert_eq!(lands_at((1, 2), "B3/S23:T8,5", "B3/S23:T20,20"), (10, 10));
    assert_eq!(lands_at((8, 2), "B3/S23:T8,5", "B3/S23:T8,5"), (4, 2));
    assert_eq!(lands_at((1, 2), "B3/S23:T8,5", "B36/S23:P8,5"), (1, 2));
    assert_eq!(lands_at((1, 2), "B3/S23:T8,5", "B3/S23"), (1, 2));
    assert_eq!(lands_at((1, 2), "B3/S23:T8,5", "B3/S23:K8*,5"), (1, 2));
    assert_eq!(lands_at((1, 2), "B3/S23", "B3/S23:S9"), (4, 4));
    assert_eq!(lands_at((-70, 90), "B3/S23", "B3/S23:T0,7"), (-70, 3));
    assert_eq!(lands_at((-70, 90), "B3/S23", "B3/S23:P6,0"), (3, 90));
    assert_eq!(lands_at((-70, 1), "B3/S23:T0,7", "B3/S23:P0,7"), (-70, 1));
    assert_eq!(lands_at((-9, 2), "B3/S23", "B2/S"), (-9, 2));
}

proptest! {
    #![proptest_config(proptest_config(512))]

    #[test]
    fn a_pattern_fits_any_grid_as_large_as_itself(
        corner in (coordinate(), coordinate()),
        (width, height) in (1..8_i64, 1..8_i64),
        (columns, rows) in (1..10_i64, 1..10_i64),
    ) {
        let (x, y) = (corner.0.min(i64::MAX - 8), corner.1.min(i64::MAX - 8));
        let cells = Pattern::from([(x, y), (x + (width - 1), y + (height - 1))]);
        let before = Snapshot::new(cells.clone(), Rule::life()).with_name("Corners");
        let mut snapshot = before.clone();
        let outcome = snapshot.set_spec(spec(&format!("B3/S23:P{columns},{rows}")));
        if width <= columns && height <= rows {
            prop_assert_eq!(outcome, Ok(()));
            let centred = snapshot.into_pattern().unwrap();
            let bounds = centred.bounding_box().unwrap();
            prop_assert!(centred.same_shape(&cells));
            prop_assert_eq!(bounds.top_left(), Point::new(columns / 2 - width / 2, rows / 2 - height / 2));
            prop_assert!(bounds.right() < columns && bounds.bottom() < rows);
        } else {
            let refused = matches!(outcome, Err(PatternError::DoesNotFit { .. }));
            prop_assert!(refused);
            prop_assert_eq!(snapshot, before);
        }
    }
}

#[test]
fn a_width_beyond_u32_does_not_wrap_into_fitting() {
    let wide = Snapshot::new(Pattern::from([(0, 0), (1_i64 << 32, 0)]), Rule::life());
    let message = wide.with_spec(spec("B3/S23:T8,8")).unwrap_err().to_string();
    assert_eq!(
        message,
        "a pattern of 4294967297 x 1 cells does not fit on the grid :T8,8"
    );
}

#[test]
fn equality_covers_everything_but_warnings() {
    let plain = Snapshot::default;
    for changed in [
        plain().with_pattern([(0, 0)].into()),
        plain().with_rule("B2/S".parse().unwrap()),
        plain().with_spec(spec("B3/S23:T8,8")).unwrap(),
        plain().with_generation(1),
        plain().with_name("name"),
        plain().with_author("author"),
        plain().with_comments([""]),
    ] {
        assert_ne!(changed, plain());
    }
    let mut warned = plain();
    warned.add_warning(None, "odd");
    assert_eq!(warned, plain());
}

#[test]
fn warnings_give_their_line_and_escape_control_characters() {
    let mut snapshot = Snapshot::default();
    snapshot.add_warning(Some(3), "ignored `\u{1b}[2Jé\n`");
    snapshot.add_warning(None, "no final `!`");
    let shown: Vec<_> = snapshot
        .warnings()
        .iter()
        .map(|each| (each.line(), each.to_string()))
        .collect();
    assert_eq!(
        shown[0],
        (Some(3), r"line 3: ignored `\u{1b}[2Jé\n`".into())
    );
    assert_eq!(shown[1], (None, "no final `!`".into()));
}

#[test]
fn values_can_cross_threads() {
    fn shared<T: Send + Sync + Clone + std::fmt::Debug>(value: T) -> T {
        std::thread::scope(|scope| scope.spawn(|| value.clone()).join().unwrap())
    }
    assert_eq!(shared(Snapshot::default()), Snapshot::default());
    assert_eq!(shared("x".parse::<Count>()), "x".parse());
}
