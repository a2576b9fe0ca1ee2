//! Counting soups, on one thread or many.
//!
//! Threads take indices one at a time from a shared [`Queue`], and finish every soup that they
//! take. So a slow soup holds up only its own thread, and a run that is stopped has counted an
//! unbroken range. Each thread has its own sieve and tally, which are added up at the end. The
//! calling thread counts too, and reports between its soups.

use core::ops::{ControlFlow, Range};
use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicBool, AtomicU64};
use std::string::String;
use std::vec::Vec;

use lifelike_universe::{Progress, progress_of};

use super::sieve::{Sieve, Sifted};
use super::tally::{Sightings, Tally};
use super::{Census, Soups};

impl Census {
    /// Counts the soups that remain.
    ///
    /// With the `parallel` feature it uses every thread of the current `rayon` pool. The result
    /// is the same for any number of them.
    pub fn run(&mut self) {
        self.run_with(|_| ControlFlow::Continue(()));
    }

    /// Like [`Self::run`], but calls `progress` on this thread between soups, so it should be
    /// quick. If that breaks, the soups under way are finished and the rest remain for another run.
    /// It counts the soups of this shard, earlier runs and those under way included.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use lifelike::census::{Census, Soups};
    ///
    /// let mut census = Census::new(Soups::new("a"), 1 << 40)?;
    /// census.run_with(|progress| {
    ///     if progress.done() < 10 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// });
    /// assert!(census.counted() >= 10 && census.remaining() > 0);
    /// # Ok::<(), lifelike::Error>(())
    /// ```
    pub fn run_with(&mut self, mut progress: impl FnMut(&Progress) -> ControlFlow<()>) {
        self.run_reporting(&mut progress);
    }

    fn run_reporting(&mut self, progress: &mut dyn FnMut(&Progress) -> ControlFlow<()>) {
        let shard = self.shard.range(self.total);
        let total = shard.end - shard.start;
        while let Some(gap) = self.counted.first_gap(shard.clone()) {
            let (queue, before) = (Queue::new(gap), self.counted());
            let mut stopped = false;
            let tally = count_on_all_threads(&self.soups, &queue, &mut || {
                let taken = queue.taken();
                let done = before + (taken.end - taken.start);
                stopped = progress(&progress_of(done, total)).is_break();
                !stopped
            });
            self.tally.add(&tally);
            self.counted.insert(queue.taken());
            if stopped {
                return;
            }
        }
    }
}

/// Hands out each index of a range once, in order, until it is closed.
struct Queue {
    range: Range<u64>,
    next: AtomicU64,
    closed: AtomicBool,
}

impl Queue {
    fn new(range: Range<u64>) -> Self {
        let (next, closed) = (range.start.into(), false.into());
        Self {
            range,
            next,
            closed,
        }
    }

    fn take(&self) -> Option<u64> {
        let index = (!self.closed.load(Relaxed)).then(|| self.next.fetch_add(1, Relaxed));
        index.filter(|&index| index < self.range.end)
    }

    fn taken(&self) -> Range<u64> {
        self.range.start..self.next.load(Relaxed).min(self.range.end)
    }
}

/// Stops the other threads when one leaves, be it cancelled or panicking.
struct CloseOnDrop<'a>(&'a Queue);

impl Drop for CloseOnDrop<'_> {
    fn drop(&mut self) {
        self.0.closed.store(true, Relaxed);
    }
}

/// Counts soups from the queue for as long as `goes_on`.
fn count(soups: &Soups, queue: &Queue, goes_on: &mut dyn FnMut() -> bool) -> Tally {
    let _closer = CloseOnDrop(queue);
    let (mut sieve, mut tally) = (Sieve::new(soups.rule()), Tally::default());
    let (mut seed, mut cells) = (String::new(), Vec::new());
    while goes_on()
        && let Some(first) = queue.take()
    {
        soups.write_seed(first, &mut seed);
        soups.write_cells(&seed, &mut cells);
        let seen = |count: u32| Sightings {
            count: count.into(),
            first,
        };
        let mut found = |apgcode: &str, count| tally.add_object(apgcode, seen(count));
        match sieve.sift(&cells, soups.limit(), &mut found) {
            Sifted::Settled => {}
            Sifted::Grows => tally.growing.add(seen(1)),
            Sifted::Unsettled => tally.unsettled.add(seen(1)),
        }
    }
    tally
}

#[cfg(not(feature = "parallel"))]
use count as count_on_all_threads;

#[cfg(feature = "parallel")]
fn count_on_all_threads(soups: &Soups, queue: &Queue, goes_on: &mut dyn FnMut() -> bool) -> Tally {
    let caller = std::thread::current().id();
    let mut others = std::vec![Tally::default(); rayon::current_num_threads() - 1];
    let mut tally = rayon::in_place_scope(|scope| {
        for tally in &mut others {
            scope.spawn(move |_| {
                // The caller can steal this job inside a large soup, and would then never report.
                if std::thread::current().id() != caller {
                    *tally = count(soups, queue, &mut || true);
                }
            });
        }
        count(soups, queue, goes_on)
    });
    others.iter().for_each(|other| tally.add(other));
    tally
}
