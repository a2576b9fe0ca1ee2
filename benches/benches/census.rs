//! The census on one thread, in soups a second. Every run starts with empty caches.

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use lifelike::census::{Census, CensusError, Soups};
use lifelike_benches::pool;

fn main() -> Result<(), CensusError> {
    let catagolue = || Soups::new("bench");
    let highlife = "HighLife".parse().expect("a rule");
    let workloads = [
        ("16x16", catagolue(), 5000),
        ("16x16, HighLife", catagolue().with_rule(highlife)?, 200),
        ("128x128", catagolue().with_size(128, 128)?, 50),
    ];
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();
    let mut group = criterion.benchmark_group("census");
    group.sampling_mode(SamplingMode::Flat);
    let pool = pool(1);
    for (name, soups, total) in workloads {
        let blank = Census::new(soups, total)?;
        group.throughput(Throughput::Elements(total));
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let mut census = blank.clone();
                pool.install(|| census.run());
                census
            });
        });
    }
    group.finish();
    criterion.final_summary();
    Ok(())
}
