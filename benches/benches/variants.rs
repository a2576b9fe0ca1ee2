//! A 256^3 torus against the oracle's plain array. Criterion's elements a second are cells a second.

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use lifelike::variants::{Grid3, Rule3};
use lifelike_oracle::solid::Solid;

const SIDE: u32 = 256;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    let mut group = criterion.benchmark_group("variants");
    group.sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements(u64::from(SIDE).pow(3)));

    let rule: Rule3 = "5766".parse()?;
    let (birth, survival) = (rule.birth_counts(), rule.survival_counts());
    let mut grid = Grid3::torus(SIDE, SIDE, SIDE, rule)?;
    grid.fill_random(0.2, 1)?;
    let oracle = Solid::new([SIDE as usize; 3], grid.cells());
    // The bit-sliced step's work doesn't depend on the cells, so one soup serves every sample.
    group.bench_function("5766 side 256", |bencher| bencher.iter(|| grid.step()));
    group.bench_function("5766 side 256, oracle", |bencher| {
        bencher.iter(|| oracle.step(&birth, &survival));
    });
    group.finish();
    criterion.final_summary();
    Ok(())
}
