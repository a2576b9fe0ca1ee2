//! Any bytes are Life 1.05 or 1.06 that survives being written and read, or a printable error.

#![no_main]

use libfuzzer_sys::fuzz_target;
use lifelike::file::Format;
use lifelike_fuzz::{read, read_both, round_trip};

fuzz_target!(|bytes: &[u8]| {
    for snapshot in read_both("#Life 1.05\n", bytes).chain(read(&[b"#Life 1.06\n", bytes].concat()))
    {
        round_trip(&snapshot, Format::Life105);
        round_trip(&snapshot, Format::Life106);
    }
});
