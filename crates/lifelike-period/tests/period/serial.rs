//! Results as JSON.

use lifelike_period::{Cycle, Kind, Pattern, Rule, period_and_shift};
use serde_json::{from_str, from_value, json, to_string, to_value};

#[test]
fn a_cycle_is_written_and_checked_when_read() {
    let (glider, text) = (
        Cycle::new(4, (1, -1)),
        r#"{"kind":"spaceship","period":4,"shift":[1,-1]}"#,
    );
    assert_eq!(to_string(&glider).unwrap(), text);
    assert_eq!(from_str::<Cycle>(text).unwrap(), glider);
    for (from, to, cause) in [
        ("4", "0", "at least 1"),
        ("1,-1", "0,0", r#""oscillator", not"#),
    ] {
        let error = from_str::<Cycle>(&text.replace(from, to)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn kinds_and_errors_are_their_text() {
    use Kind::*;
    for kind in [
        StillLife, Oscillator, Spaceship, Gun, Puffer, Rake, Empty, Unknown,
    ] {
        assert_eq!(to_value(kind).unwrap(), kind.to_string());
        assert_eq!(from_value::<Kind>(json!(kind.to_string())).unwrap(), kind);
    }
    let error = period_and_shift(&(Pattern::new(), Rule::life()), 1).unwrap_err();
    assert_eq!(to_value(&error).unwrap(), error.to_string());
}
