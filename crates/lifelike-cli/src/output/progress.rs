//! A progress bar on a terminal's stderr, for work that turns out to be long.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Quicker work shows no bar, which would only flicker.
const DELAY: Duration = Duration::from_millis(500);
const TEMPLATE: &str = "{wide_bar} {human_pos}/{human_len} {prefix}, {eta} left";

/// Clears itself when dropped.
#[derive(Debug)]
pub(crate) struct Progress {
    bar: ProgressBar,
    started: Instant,
}

impl Progress {
    pub(crate) fn new(total: u64, unit: &'static str) -> Self {
        let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
        let bar = ProgressBar::new(total)
            .with_style(style)
            .with_prefix(unit)
            .with_finish(ProgressFinish::AndClear);
        let started = Instant::now();
        Self { bar, started }
    }

    pub(crate) fn reach(&self, done: u64) {
        if self.started.elapsed() > DELAY {
            self.bar.set_position(done);
        }
    }
}
