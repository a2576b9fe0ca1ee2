//! Counting soups. Each thread has its own runner and tally, which are added up at the end.

use core::ops::ControlFlow;
use std::string::String;

use lifelike_cells::{Control, Progress};

use super::tally::{Sightings, Tally};
use super::{Census, CensusError, Soups};
use lifelike_analysis::ash::{Finding, SoupRunner};
use lifelike_analysis::jobs::{self, Jobs};

impl Census {
    /// Counts the soups that remain.
    ///
    /// With the `parallel` feature it uses every thread of the current `rayon` pool. The result
    /// is the same for any number of them.
    pub fn run(&mut self) {
        _ = self.run_under(Control::new(0));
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
        progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<(), CensusError> {
        self.run_under(Control::new(0).with_progress(progress))
    }

    /// As [`Self::run_with`], with the control's callback and memory limit. A soup that needs more
    /// memory counts as unsettled. The limit in generations is that of the [`Soups`].
    ///
    /// # Errors
    /// As `run_with`.
    pub fn run_under<'a>(&mut self, control: impl Into<Control<'a>>) -> Result<(), CensusError> {
        let (control, shard) = (&mut control.into(), self.shard.range(self.total));
        let (total, memory_limit) = (shard.end - shard.start, control.memory_limit());
        while let Some(gap) = self.counted.first_gap(shard.clone()) {
            let work = |jobs: Jobs<'_>| count(&self.soups, total, memory_limit, jobs);
            let (tallies, taken) = jobs::share(gap, (self.counted(), total), control, work);
            tallies.iter().for_each(|tally| self.tally.add(tally));
            self.counted.insert(taken);
            control.check().or(Err(CensusError::Cancelled))?;
        }
        Ok(())
    }
}

/// Counts this thread's share of `total` soups.
fn count(soups: &Soups, total: u64, memory_limit: Option<usize>, mut jobs: Jobs<'_>) -> Tally {
    let (mut tally, mut seed) = (Tally::default(), String::new());
    let mut next = |cells: &mut _| {
        let index = jobs.next()?;
        soups.write_seed(index, &mut seed);
        soups.write_cells(&seed, cells);
        Some(index)
    };
    let mut runner = SoupRunner::new(&soups.rule, soups.limit(), memory_limit, total);
    runner.run(&mut next, &mut |first, finding| {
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
