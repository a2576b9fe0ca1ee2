//! Any bytes are an apgcode whose shape survives being written and read, or a printable error.

#![no_main]

use libfuzzer_sys::fuzz_target;
use lifelike::{Symmetry, apgcode};
use lifelike_fuzz::read;

fuzz_target!(|bytes: &[u8]| {
    read(bytes);
    let Some(snapshot) = read(&[b"xp2_", bytes].concat()) else {
        return;
    };
    // An RLE header further down, or a `[code]` tag, makes the code a mere title.
    let is_tag = |text: &[u8]| text.eq_ignore_ascii_case(b"[code]");
    if bytes.contains(&b'=') || bytes.windows(6).any(is_tag) {
        return;
    }
    let phases = [snapshot.into_pattern().expect("a code's cells are few")];
    let code = apgcode::to_string(&phases, (0, 0)).expect("what was read can be written");
    let again = apgcode::parse(&code).expect("what was written can be read");
    assert_eq!(again.warnings(), []);
    let again = again.into_pattern().expect("a code's cells are few");
    let mut orientations = Symmetry::ALL
        .into_iter()
        .map(|turn| again.transformed(turn));
    assert!(orientations.any(|turned| turned.same_shape(&phases[0])));
});
