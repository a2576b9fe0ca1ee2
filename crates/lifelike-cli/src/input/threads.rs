//! The option that limits the threads.

use crate::failure::{Failure, Result};

const MAX_THREADS: i64 = 1024;

#[derive(Debug, clap::Args)]
pub(crate) struct Threads {
    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
}

impl Threads {
    /// Call it once, before any stepping.
    pub(crate) fn start(&self) -> Result {
        let Some(threads) = self.threads else {
            return Ok(());
        };
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads.into())
            .build_global()
            .map_err(|error| Failure::new(format_args!("cannot start {threads} threads: {error}")))
    }
}
