//! A run in progress: how far it has come, and telling the caller.

use std::ops::ControlFlow;

use lifelike_cells::Count;
use lifelike_cells::big::{self, BigUint};

/// The work between two reports, in estimated nanoseconds.
const REPORT_INTERVAL: u64 = 1_000_000;

/// How far long work has come: generations, for
/// [`Universe::advance_with`](crate::Universe::advance_with), and elsewhere soups or collisions.
///
/// ```
/// use std::ops::ControlFlow;
/// use lifelike::Progress;
///
/// fn show(progress: &Progress) -> ControlFlow<()> {
///     eprint!("\r{} of {}", progress.done(), progress.total());
///     ControlFlow::Continue(())
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    done: Count,
    total: Count,
}

impl Progress {
    /// How many are done. See [`Progress`] for an example.
    pub fn done(&self) -> Count {
        self.done.clone()
    }

    /// How many were asked for. See [`Progress`] for an example.
    pub fn total(&self) -> Count {
        self.total.clone()
    }

    /// The share that is done, from 0 to 1.
    ///
    /// ```
    /// # fn show(progress: &lifelike::Progress) {
    /// eprint!("\r{:.0}%", 100.0 * progress.fraction());
    /// # }
    /// ```
    pub fn fraction(&self) -> f64 {
        let (done, total) = (big::of(&self.done), big::of(&self.total));
        let excess = total.bits().saturating_sub(52);
        match [done, total].map(|count| saturated(&(count >> excess))) {
            [_, 0] => 1.0,
            [done, total] => done as f64 / total as f64,
        }
    }
}

/// A report of progress, for the work of other crates.
pub fn progress_of(done: u64, total: u64) -> Progress {
    Progress {
        done: done.into(),
        total: total.into(),
    }
}

/// The generations left of one call, and the callback that watches them.
pub(crate) struct Job<'a> {
    total: &'a BigUint,
    remaining: BigUint,
    callback: &'a mut dyn FnMut(&Progress) -> ControlFlow<()>,
    unreported_work: u64,
    cancelled: bool,
}

impl<'a> Job<'a> {
    pub(crate) fn new(
        generations: &'a Count,
        callback: &'a mut dyn FnMut(&Progress) -> ControlFlow<()>,
    ) -> Self {
        Self {
            total: big::of(generations),
            remaining: big::of(generations).clone(),
            callback,
            unreported_work: 0,
            cancelled: false,
        }
    }

    pub(crate) fn total(&self) -> &BigUint {
        self.total
    }

    pub(crate) fn remaining(&self) -> &BigUint {
        &self.remaining
    }

    /// The generations left, or `u64::MAX` if there are more.
    pub(crate) fn remaining_u64(&self) -> u64 {
        saturated(&self.remaining)
    }

    pub(crate) fn done(&self) -> Count {
        big::to_count(self.total - &self.remaining)
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.remaining == BigUint::ZERO
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled
    }

    pub(crate) fn complete(&mut self, generations: impl Into<BigUint>) {
        self.remaining -= generations.into();
    }

    /// Notes work done, and `pending` generations not yet passed to [`Self::complete`].
    /// Returns whether to go on.
    pub(crate) fn poll(&mut self, work: u64, pending: u64) -> bool {
        self.unreported_work = self.unreported_work.saturating_add(work);
        if self.unreported_work >= REPORT_INTERVAL && !self.cancelled {
            self.unreported_work = 0;
            let progress = Progress {
                done: self.done() + pending,
                total: big::to_count(self.total.clone()),
            };
            self.cancelled = (self.callback)(&progress).is_break();
        }
        !self.cancelled
    }
}

fn saturated(value: &BigUint) -> u64 {
    u64::try_from(value).unwrap_or(u64::MAX)
}
