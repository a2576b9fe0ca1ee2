//! The caller's hold on long work: its limit, its memory, its progress and cancelling.

use alloc::boxed::Box;
use core::fmt;
use core::ops::ControlFlow;

use crate::Count;

type Callback<'a> = Box<dyn FnMut(&Progress) -> ControlFlow<()> + 'a>;

/// The work between two calls of the callback, in estimated nanoseconds.
const REPORT_INTERVAL: u64 = 1_000_000;

/// How far a long call may go, how much memory it may take, and who hears of its progress.
///
/// Every analysis takes one. A bare number converts to a control with that limit.
///
/// ```
/// use std::ops::ControlFlow;
/// use lifelike_cells::{Cancelled, Control};
///
/// let mut control = Control::new(1000)
///     .with_memory_limit(64 << 20)
///     .with_progress(|progress| match progress.fraction() < 0.5 {
///         true => ControlFlow::Continue(()),
///         false => ControlFlow::Break(()),
///     });
///
/// // The work itself reports now and then, and stops when it is told to.
/// assert_eq!(control.report(100_u64, 1000_u64), Ok(()));
/// assert_eq!(control.report(600_u64, 1000_u64), Err(Cancelled));
/// ```
pub struct Control<'a> {
    limit: u64,
    memory_limit: Option<usize>,
    callback: Option<Callback<'a>>,
    progress: Progress,
    is_cancelled: bool,
    /// Estimated nanoseconds of work since a report was last due.
    unreported_work: u64,
}

impl<'a> Control<'a> {
    /// Lets a call look up to `limit` generations ahead.
    pub fn new(limit: u64) -> Self {
        Self {
            limit,
            memory_limit: None,
            callback: None,
            progress: Progress::new(0_u64, 0_u64),
            is_cancelled: false,
            unreported_work: 0,
        }
    }

    /// Holds each copy of the world that the call runs to this many bytes.
    #[must_use]
    pub fn with_memory_limit(mut self, bytes: usize) -> Self {
        self.memory_limit = Some(bytes);
        self
    }

    /// Lowers the memory limit to `bytes`, unless it is lower already.
    pub fn limit_memory(&mut self, bytes: usize) {
        self.memory_limit = Some(self.memory_limit.map_or(bytes, |own| own.min(bytes)));
    }

    /// Has the call tell `callback` how far it has come, on the calling thread, after about every
    /// millisecond of work. `Break` cancels the call.
    #[must_use]
    pub fn with_progress(
        mut self,
        callback: impl FnMut(&Progress) -> ControlFlow<()> + 'a,
    ) -> Self {
        self.callback = Some(Box::new(callback));
        self
    }

    /// The generations that the call may look ahead.
    pub fn limit(&self) -> u64 {
        self.limit
    }

    /// The memory limit in bytes, if one was set.
    pub fn memory_limit(&self) -> Option<usize> {
        self.memory_limit
    }

    /// Counts about `nanos` nanoseconds of work, and says whether it is time to
    /// [`report`](Self::report) or [`poll`](Self::poll). The count runs on from call to call, so a
    /// loop of short calls can be cancelled too.
    #[must_use]
    #[inline]
    pub fn add_work(&mut self, nanos: u64) -> bool {
        self.unreported_work = self.unreported_work.saturating_add(nanos);
        let is_due = self.unreported_work >= REPORT_INTERVAL && self.callback.is_some();
        if is_due {
            self.unreported_work = 0;
        }
        is_due
    }

    /// [Counts work](Self::add_work), and [polls](Self::poll) if it is time to.
    ///
    /// # Errors
    /// As [`report`](Self::report).
    #[inline]
    pub fn spend(&mut self, nanos: u64) -> Result<(), Cancelled> {
        match self.add_work(nanos) {
            true => self.poll(),
            false => self.check(),
        }
    }

    /// Tells the callback that `done` of `total` are done.
    ///
    /// # Errors
    /// If the callback cancels, or has done so before.
    pub fn report(
        &mut self,
        done: impl Into<Count>,
        total: impl Into<Count>,
    ) -> Result<(), Cancelled> {
        if self.callback.is_some() {
            self.progress = Progress::new(done, total);
        }
        self.poll()
    }

    /// Repeats the last report, so that the callback can cancel in the middle of a long step.
    ///
    /// # Errors
    /// As [`report`](Self::report).
    pub fn poll(&mut self) -> Result<(), Cancelled> {
        if let Some(callback) = &mut self.callback {
            if self.progress.total == 0 {
                self.progress.total = self.limit.into();
            }
            self.is_cancelled = self.is_cancelled || callback(&self.progress).is_break();
        }
        self.check()
    }

    /// Looks whether the work was cancelled, without calling the callback.
    ///
    /// # Errors
    /// If it was.
    pub fn check(&self) -> Result<(), Cancelled> {
        match self.is_cancelled {
            true => Err(Cancelled),
            false => Ok(()),
        }
    }

    /// The control for one step of the work, with a limit of its own. The step's reports only
    /// [`poll`](Self::poll) this control, and cancelling one cancels both.
    pub fn nested(&mut self, limit: u64) -> Control<'_> {
        // A step counts its work apart, and may end before it reports any.
        if self.add_work(REPORT_INTERVAL / 16) {
            _ = self.poll();
        }
        let mut step = Control::new(limit);
        (step.memory_limit, step.is_cancelled) = (self.memory_limit, self.is_cancelled);
        if self.callback.is_none() {
            return step;
        }
        step.with_progress(|_| match self.poll() {
            Ok(()) => ControlFlow::Continue(()),
            Err(Cancelled) => ControlFlow::Break(()),
        })
    }
}

impl From<u64> for Control<'_> {
    fn from(limit: u64) -> Self {
        Self::new(limit)
    }
}

/// Lends a control to a call, which reports to it, so that it can be used again afterwards.
impl<'a> From<&'a mut Control<'_>> for Control<'a> {
    fn from(lender: &'a mut Control<'_>) -> Self {
        let mut lent = Self::new(lender.limit);
        (lent.memory_limit, lent.is_cancelled) = (lender.memory_limit, lender.is_cancelled);
        if lender.callback.is_none() {
            return lent;
        }
        lent.progress = lender.progress.clone();
        lent.with_progress(|now| match lender.report(now.done(), now.total()) {
            Ok(()) => ControlFlow::Continue(()),
            Err(Cancelled) => ControlFlow::Break(()),
        })
    }
}

impl fmt::Debug for Control<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control")
            .field("limit", &self.limit)
            .field("memory_limit", &self.memory_limit)
            .finish_non_exhaustive()
    }
}

/// The callback of a [`Control`] asked to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

/// How far long work has come, in generations, soups or collisions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    done: Count,
    total: Count,
}

impl Progress {
    /// A report that `done` of `total` are done.
    pub fn new(done: impl Into<Count>, total: impl Into<Count>) -> Self {
        Self {
            done: done.into(),
            total: total.into(),
        }
    }

    /// How many are done.
    pub fn done(&self) -> Count {
        self.done.clone()
    }

    /// How many were asked for.
    pub fn total(&self) -> Count {
        self.total.clone()
    }

    /// The share that is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        // Both counts lose as many low bits, so that they fit a float however large they are.
        let excess = self.total.0.bits().saturating_sub(52);
        let shortened = |count: &Count| u64::try_from(&count.0 >> excess).unwrap_or(u64::MAX);
        match [&self.done, &self.total].map(shortened) {
            [_, 0] => 1.0,
            [done, total] => done as f64 / total as f64,
        }
    }
}
