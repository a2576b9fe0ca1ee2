//! Any bytes are a board that survives being written and read, or a printable error.

#![no_main]

use libfuzzer_sys::fuzz_target;
use lifelike::Snapshot;
use lifelike::file::{self, Format, Reader};
use lifelike_fuzz::{read, read_both, round_trip};

/// The report of `run --show`, under whose rule numbers and `o` are states.
const REPORT: &[u8] = b"\nrule /2/3\ngeneration 0\npopulation 0\n";

fuzz_target!(|bytes: &[u8]| {
    for snapshot in read_both("!\n", bytes).chain(read(&[bytes, REPORT].concat())) {
        round_trip(&snapshot, Format::Plaintext);
        round_trip_csv(&snapshot);
    }
});

/// CSV keeps the states in their order and their box, but not their position.
fn round_trip_csv(snapshot: &Snapshot) {
    let is_small = |board: lifelike::Rect| board.width().saturating_mul(board.height()) <= 1 << 16;
    if !snapshot.board().is_some_and(is_small) || snapshot.topology() != lifelike::Topology::plane()
    {
        return;
    }
    let Ok(text) = file::to_string(snapshot, Format::Csv) else {
        return;
    };
    let reader = Reader::new().with_rule(snapshot.rule().clone());
    let again = reader.parse(&text).expect("what was written can be read");
    let states = |snapshot: &Snapshot| -> Vec<u8> {
        let pattern = snapshot.pattern().expect("a board is small");
        pattern.states().map(|(_, state)| state).collect()
    };
    assert_eq!(again.size(), snapshot.size());
    assert_eq!(states(&again), states(snapshot));
}
