//! The time to find a period, and to identify a pattern in full.

use criterion::Criterion;
use lifelike::{Universe, identify, period_and_shift, zoo};

const LIMIT: u64 = 10_000;

fn load(name: &str) -> Universe {
    let entry = zoo::find(name).expect("the zoo has it");
    Universe::from_snapshot(&entry.snapshot()).expect("entries load")
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for name in ["pulsar", "Sir Robin"] {
        let universe = load(name);
        criterion.bench_function(&format!("period_and_shift/{name}"), |bencher| {
            bencher.iter(|| period_and_shift(&universe, LIMIT).expect("it is periodic"));
        });
    }
    for name in ["pulsar", "Gosper gun", "block-laying switch engine"] {
        let universe = load(name);
        criterion.bench_function(&format!("identify/{name}"), |bencher| {
            bencher.iter(|| identify(&universe, LIMIT).expect("there is memory"));
        });
    }
    criterion.final_summary();
}
