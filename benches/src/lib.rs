//! What the benchmarks and the driver share.

use lifelike::Grid;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// A square torus, half alive: the first `side * side` bits of SplitMix64 with seed 0.
///
/// # Panics
///
/// If the rule or the size is invalid.
pub fn soup(side: u32, rule: &str) -> Grid {
    let mut grid = Grid::torus(side, side, rule.parse().expect("a rule")).expect("a size");
    grid.fill_random(0.5, 0).expect("a density");
    grid
}

/// A pool of exactly `threads` threads.
///
/// # Panics
///
/// If the threads can't be started.
pub fn pool(threads: usize) -> ThreadPool {
    ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .expect("threads")
}
