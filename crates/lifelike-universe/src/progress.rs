//! A run in progress: how far it has come, and telling the caller.

use std::ops::ControlFlow;

use lifelike_cells::big::{self, BigUint};
use lifelike_cells::{Count, Progress};

/// The work between two reports, in estimated nanoseconds.
const REPORT_INTERVAL: u64 = 1_000_000;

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
            total: big::from_count(generations),
            remaining: big::from_count(generations).clone(),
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
            let progress = Progress::new(self.done() + pending, big::to_count(self.total.clone()));
            self.cancelled = (self.callback)(&progress).is_break();
        }
        !self.cancelled
    }
}

fn saturated(value: &BigUint) -> u64 {
    u64::try_from(value).unwrap_or(u64::MAX)
}
