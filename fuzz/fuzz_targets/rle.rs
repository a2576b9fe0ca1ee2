//! Any bytes are a pattern that survives being written and read, or a printable error.

#![no_main]

use libfuzzer_sys::fuzz_target;
use lifelike::rle;

fuzz_target!(|bytes: &[u8]| {
    let snapshot = match rle::parse_bytes(bytes) {
        Ok(snapshot) => snapshot,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    // A dozen bytes may stand for 10^9 cells, and three copies of those would pass the memory cap.
    if snapshot.population() > 1_000_000 {
        return;
    }
    let text = rle::to_string(&snapshot).expect("what was read can be written");
    let again = rle::parse(&text).expect("what was written can be read");
    assert_eq!(again.pattern(), snapshot.pattern());
    assert_eq!(again.spec(), snapshot.spec());
    assert_eq!(again.generation(), snapshot.generation());
    assert_eq!(again.warnings(), []);
});
