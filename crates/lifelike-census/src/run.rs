//! Counting soups. Each thread has its own sieve and tally, which are added up at the end.

use core::ops::ControlFlow;
use std::string::String;

use lifelike_universe::Progress;

use super::sieve::{Finding, Sieve};
use super::tally::{Sightings, Tally};
use super::{Census, CensusError, Soups};
use lifelike_analysis::jobs::{self, Jobs};

impl Census {
    /// Counts the soups that remain.
    ///
    /// With the `parallel` feature it uses every thread of the current `rayon` pool. The result
    /// is the same for any number of them.
    pub fn run(&mut self) {
        _ = self.run_reporting(&mut |_| ControlFlow::Continue(()));
    }

    /// Like [`Self::run`], but calls `progress` on this thread between soups, so it should be
    /// quick. If that breaks, the soups under way are finished and the rest remain for another run.
    /// It counts the soups of this shard, earlier runs and those under way included.
    ///
    /// ```
    /// # use lifelike_census::{Census, Soups};
    /// use std::ops::ControlFlow;
    ///
    /// let mut census = Census::new(Soups::new("a"), 1 << 40)?;
    /// let outcome = census.run_with(|progress| {
    ///     if progress.done() < 10 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// });
    /// assert!(outcome.is_err() && census.counted() >= 10 && census.remaining() > 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`CensusError::Cancelled`] if `progress` breaks. The census keeps what it has counted.
    pub fn run_with(
        &mut self,
        mut progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<(), CensusError> {
        match self.run_reporting(&mut progress) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(CensusError::Cancelled),
        }
    }

    fn run_reporting(
        &mut self,
        progress: &mut dyn FnMut(&Progress) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let shard = self.shard.range(self.total);
        let total = shard.end - shard.start;
        while let Some(gap) = self.counted.first_gap(shard.clone()) {
            let before = self.counted();
            let report = &mut |taken| progress(&Progress::new(before + taken, total));
            let run = jobs::share(gap, report, |jobs| count(&self.soups, total, jobs));
            run.results.iter().for_each(|tally| self.tally.add(tally));
            self.counted.insert(run.taken);
            if run.is_cancelled {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }
}

/// Counts this thread's share of `total` soups.
fn count(soups: &Soups, total: u64, mut jobs: Jobs<'_>) -> Tally {
    let (mut tally, mut seed) = (Tally::default(), String::new());
    let mut next = |cells: &mut _| {
        let index = jobs.next()?;
        soups.write_seed(index, &mut seed);
        soups.write_cells(&seed, cells);
        Some(index)
    };
    let mut sieve = Sieve::new(&soups.rule, soups.limit(), total);
    sieve.sift(&mut next, &mut |first, finding| {
        let seen = |count: u32| Sightings {
            count: count.into(),
            first,
        };
        match finding {
            Finding::Objects(apgcode, count) => tally.add_object(apgcode, seen(count)),
            Finding::Grows => tally.growing.add(seen(1)),
            Finding::Unsettled => tally.unsettled.add(seen(1)),
        }
    });
    tally
}
