//! One call of `advance`: the generations that are left, and the caller's hold on it.

use lifelike_cells::big::{self, BigUint};
use lifelike_cells::{Control, Count};

/// What a [`Control`] is told during a call.
#[derive(Clone, Copy)]
pub(crate) enum Reporting {
    /// The generations done.
    Generations,
    /// Nothing new, since the call is one step of longer work. It can still cancel.
    PollOnly,
}

pub(crate) struct Countdown<'a, 'b> {
    total: &'a BigUint,
    remaining: BigUint,
    control: &'a mut Control<'b>,
    reporting: Reporting,
}

impl<'a, 'b> Countdown<'a, 'b> {
    pub(crate) fn new(
        generations: &'a Count,
        control: &'a mut Control<'b>,
        reporting: Reporting,
    ) -> Self {
        Self {
            total: big::from_count(generations),
            remaining: big::from_count(generations).clone(),
            control,
            reporting,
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
        u64::try_from(&self.remaining).unwrap_or(u64::MAX)
    }

    pub(crate) fn done(&self) -> Count {
        big::to_count(self.total - &self.remaining)
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.remaining == BigUint::ZERO
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.control.check().is_err()
    }

    pub(crate) fn complete(&mut self, generations: impl Into<BigUint>) {
        self.remaining -= generations.into();
    }

    /// Counts `work` in estimated nanoseconds, and returns whether to go on. `pending` generations
    /// are done, but not yet passed to [`Self::complete`].
    pub(crate) fn poll(&mut self, work: u64, pending: u64) -> bool {
        if !self.control.add_work(work) {
            return !self.is_cancelled();
        }
        match self.reporting {
            Reporting::Generations => {
                let total = big::to_count(self.total.clone());
                self.control.report(self.done() + pending, total).is_ok()
            }
            Reporting::PollOnly => self.control.poll().is_ok(),
        }
    }
}
