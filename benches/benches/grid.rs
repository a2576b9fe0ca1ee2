//! Dense tori. Criterion's elements a second are cells a second.

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use lifelike_benches::{pool, soup};

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    let mut group = criterion.benchmark_group("grid");
    group.sampling_mode(SamplingMode::Flat);
    for (rule, side, generations, threads) in [
        ("B3/S23", 64, 256, 1),
        ("B3/S23", 1024, 1, 1),
        ("B3/S23", 1024, 1024, 1),
        ("B36/S23", 1024, 1024, 1),
        ("B3/S2-i34q", 1024, 64, 1),
        ("345/2/4", 1024, 64, 1),
        ("B3/S23", 16384, 1, 1),
        ("B3/S23", 16384, 16, 1),
        ("B3/S23", 16384, 16, 2),
    ] {
        group.throughput(Throughput::Elements(u64::from(side).pow(2) * generations));
        let name = format!("{rule} side {side}, advance {generations}, threads {threads}");
        group.bench_function(name, |bencher| {
            // The kernel's work doesn't depend on the cells, so one soup serves every sample.
            let (mut grid, pool) = (soup(side, rule), pool(threads));
            bencher.iter_custom(|iterations| {
                pool.install(|| {
                    let start = std::time::Instant::now();
                    (0..iterations).for_each(|_| grid.advance(generations));
                    start.elapsed()
                })
            });
        });
    }
    group.finish();
    criterion.final_summary();
}
