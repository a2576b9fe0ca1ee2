//! Each limit admits what is at it and refuses what is past it.

use std::io;

use lifelike::file::{self, Limits};
use lifelike::{ParseErrorKind, ReadError};

#[track_caller]
fn refusal_below(text: &str, least: u32, set: impl Fn(&mut Limits, u32)) -> String {
    let mut limits = Limits::default();
    set(&mut limits, least);
    file::from_bytes_within(text.as_bytes(), limits).unwrap();
    set(&mut limits, least - 1);
    file::parse_within(text, limits).unwrap_err().to_string()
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
        let refusal = refusal_below(text, 3, |limits, most| limits.live_cells = most.into());
        assert!(refusal.contains("limit of 2 live cells"), "{refusal}");
    }
    for text in ["#CXRLE Gen=100\no!", "!CXRLE Gen=100\nO", "[M2]\n#G 100"] {
        let refusal = refusal_below(text, 3, |limits, most| {
            limits.generation_digits = most as usize
        });
        assert!(refusal.contains("limit of 2 digits"), "{refusal}");
    }
    let refusal = refusal_below("3o!", 3, |limits, most| limits.input_bytes = most.into());
    assert!(refusal.contains("limit of 2 bytes"), "{refusal}");
    let deep = "[M2]\n*$\n4 1 0 0 0\n5 2 0 0 0";
    let refusal = refusal_below(deep, 5, |limits, most| limits.macrocell_level = most);
    assert!(refusal.contains("limit of 4"), "{refusal}");
}

#[test]
fn an_endless_reader_is_cut_short_and_the_highest_limits_work() {
    let mut limits = Limits::default();
    limits.input_bytes = 1000;
    let Err(ReadError::Parse { error, .. }) = file::from_reader_within(io::repeat(b'b'), limits)
    else {
        panic!("the input is over the limit");
    };
    assert!(matches!(error.kind(), ParseErrorKind::FileTooLarge { .. }));
    (limits.input_bytes, limits.live_cells) = (u64::MAX, u64::MAX);
    assert_eq!(
        file::from_reader_within(&b"99o!"[..], limits)
            .unwrap()
            .population(),
        99
    );
}
