//! Apgcodes, and the Wechsler form inside them.

use lifelike_cells::Symmetry;
use lifelike_oracle::proptest_config;
use lifelike_patterns::file::{self, Format};
use lifelike_patterns::wechsler::Encoder;
use lifelike_patterns::{Pattern, WriteError, apgcode};
use lifelike_universe::Universe;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::cells;

#[test]
fn known_objects_get_their_published_codes() {
    for (code, period, shift) in [
        ("xs0_0", 1, (0, 0)),
        ("xs4_33", 1, (0, 0)),
        ("xs6_696", 1, (0, 0)),
        ("xp2_318c", 2, (0, 0)),
        ("xq4_153", 4, (1, 1)),
        ("xq4_6frc", 4, (2, 0)),
        ("xp15_4r4z4r4", 15, (0, 0)),
        ("xp30_w33z8kqrqk8zzzx33", 30, (0, 0)),
        ("xp46_033y133zzzckgsxsgkczydciczy4ccy0222", 46, (0, 0)),
    ] {
        let snapshot = file::parse(&format!("\u{feff} {code}\r\n")).unwrap();
        assert_eq!(
            (snapshot.name(), snapshot.warnings()),
            (Some(code), &[][..])
        );
        let mut universe = Universe::from_snapshot(&snapshot).unwrap();
        let phases = (0..period).map(|_| {
            universe.advance(1).unwrap();
            universe.to_pattern().unwrap().transformed(Symmetry::ALL[3])
        });
        assert_eq!(
            apgcode::to_string(&phases.collect::<Vec<_>>(), shift).unwrap(),
            code
        );
    }
}

#[test]
fn the_lowest_bit_is_the_top_row_and_the_z_of_yz_is_a_digit() {
    let snapshot = apgcode::parse("xs4_1yzy0gzz03").unwrap();
    assert_eq!(cells(&snapshot), [(0, 0), (44, 4), (1, 10), (1, 11)]);
}

#[test]
fn damaged_codes_and_those_without_cells_are_named() {
    for (text, message) in [
        ("xs4_", "column 5: expected a digit"),
        ("xp2_7y", "column 7: expected a digit"),
        ("xp2_7E", "column 6: expected a digit"),
        ("xq4_15_3", "column 7: expected a digit"),
        ("xs4_3\n3", "line 2, column 1: expected nothing after"),
        (
            "yl144_1_16_afb5f3db909e60548f086e22ee3353ac",
            "holds no cells",
        ),
        ("ov_p30", "holds no cells"),
        ("PATHOLOGICAL", "holds no cells"),
        ("3o!", "an RLE file"),
        ("block", "expected `xs`"),
    ] {
        let error = apgcode::parse(text).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
    assert_eq!(apgcode::parse("xs4_3").unwrap().warnings().len(), 1);
}

#[test]
fn what_has_no_code_is_refused() {
    assert!(matches!(
        apgcode::to_string(&[], (0, 0)),
        Err(WriteError::NeedsPhases)
    ));
    assert!(matches!(
        Format::for_path("a.apg"),
        Err(WriteError::NeedsPhases)
    ));
    let mut pattern = Pattern::from([(i64::MIN, i64::MIN), (i64::MAX, i64::MAX)]);
    let refused = apgcode::to_string(&[pattern.clone()], (0, 0));
    assert!(matches!(refused, Err(WriteError::TooLarge { .. })));
    pattern.set_state((0, 0), 2);
    assert!(matches!(
        apgcode::to_string(&[pattern], (0, 0)),
        Err(WriteError::States { .. })
    ));
}

proptest! {
    #![proptest_config(proptest_config(300))]

    #[test]
    fn cells_survive_and_the_least_orientation_wins(points in vec((-99..99_i64, -20..20_i64), 0..30)) {
        let pattern: Pattern = points.into_iter().collect();
        let mut encoder = Encoder::default();
        let mut codes = Vec::new();
        for turned in Symmetry::ALL.map(|symmetry| pattern.transformed(symmetry)) {
            let code = encoder.encode(&turned, usize::MAX).unwrap().to_owned();
            prop_assert_eq!(encoder.encode(&turned, code.len()), Some(code.as_str()));
            prop_assert_eq!(encoder.encode(&turned, code.len() - 1), None);
            let again = apgcode::parse(&format!("xp2_{code}")).unwrap();
            prop_assert_eq!(again.into_pattern().unwrap(), turned.normalized());
            codes.push((code.len(), code));
        }
        let expected = format!("xq1_{}", codes.iter().min().unwrap().1);
        prop_assert_eq!(apgcode::to_string(&[pattern], (1, 0)).unwrap(), expected);
    }
}
