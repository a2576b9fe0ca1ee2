//! Any bytes are RLE that survives being written and read, or a printable error.

#![no_main]

use libfuzzer_sys::fuzz_target;
use lifelike::file::Format;
use lifelike_fuzz::{read_both, round_trip};

fuzz_target!(|bytes: &[u8]| {
    for snapshot in read_both("x = 3, y = 3", bytes) {
        round_trip(&snapshot, Format::Rle);
    }
});
