//! Loading files at two sizes, ten times apart. Equal bytes a second mean linear time.

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use lifelike::file::{self, Format};
use lifelike::{Rule, Snapshot};
use lifelike_benches::soup;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();
    let mut group = criterion.benchmark_group("files");
    group.sampling_mode(SamplingMode::Flat);
    for side in [1295, 4096] {
        let snapshot = Snapshot::new(soup(side, "B3/S23").to_pattern(), Rule::life());
        let text = |format| file::to_string(&snapshot, format).expect("cells on the plane");
        let comments = "#C a\n".repeat((side * side / 8) as usize) + "3o!";
        for (name, text) in [
            ("RLE", text(Format::Rle)),
            ("CSV", text(Format::Csv)),
            ("plaintext", text(Format::Plaintext)),
            ("short comments", comments),
        ] {
            group.throughput(Throughput::Bytes(text.len() as u64));
            group.bench_function(format!("load {name}, side {side}"), |bencher| {
                bencher.iter(|| file::from_bytes(text.as_bytes()).expect("a pattern"));
            });
        }
    }
    group.finish();
    criterion.final_summary();
}
