//! Each limit admits what is at it and refuses what is past it.

use std::io;

use lifelike_patterns::file::{self, Limits};
use lifelike_patterns::{ParseErrorKind, ReadError};

#[track_caller]
fn refusal_below(text: &str, least: u32, limits: impl Fn(u32) -> Limits) -> String {
    file::from_bytes_within(text.as_bytes(), limits(least)).unwrap();
    let refusal = file::parse_within(text, limits(least - 1)).unwrap_err();
    refusal.to_string()
}

#[test]
fn every_format_keeps_to_the_limits() {
    for text in [
        "3o!",
        "O.OO",
        "#Life 1.05\n***",
        "#Life 1.06\n0 0\n1 0\n2 0",
        "xp2_7",
    ] {
        let refusal = refusal_below(text, 3, |most| Limits::new().with_live_cells(most.into()));
        assert!(refusal.contains("limit of 2 live cells"), "{refusal}");
    }
    for text in ["#CXRLE Gen=100\no!", "!CXRLE Gen=100\nO", "[M2]\n#G 100"] {
        let refusal = refusal_below(text, 3, |most| {
            Limits::new().with_generation_digits(most as usize)
        });
        assert!(refusal.contains("limit of 2 digits"), "{refusal}");
    }
    let refusal = refusal_below("3o!", 3, |most| Limits::new().with_input_bytes(most.into()));
    assert!(refusal.contains("limit of 2 bytes"), "{refusal}");
    let deep = "[M2]\n*$\n4 1 0 0 0\n5 2 0 0 0";
    let refusal = refusal_below(deep, 5, |most| Limits::new().with_macrocell_level(most));
    assert!(refusal.contains("limit of 4"), "{refusal}");
}

#[test]
fn an_endless_reader_is_cut_short_and_the_highest_limits_work() {
    let limits = Limits::new().with_input_bytes(1000);
    let Err(ReadError::Parse { error, .. }) = file::from_reader_within(io::repeat(b'b'), limits)
    else {
        panic!("the input is over the limit");
    };
    assert!(matches!(error.kind(), ParseErrorKind::FileTooLarge { .. }));
    let limits = limits.with_input_bytes(u64::MAX).with_live_cells(u64::MAX);
    assert_eq!(
        file::from_reader_within(&b"99o!"[..], limits)
            .unwrap()
            .population(),
        99
    );
}
