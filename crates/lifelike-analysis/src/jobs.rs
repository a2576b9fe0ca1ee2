//! Numbered jobs of very different lengths, shared among the threads.
//!
//! Threads take numbers one at a time from a shared queue, and finish every job that they take. So
//! a slow job holds up only its own thread, and a run that is stopped has done an unbroken range.
//! Each thread keeps its own results, for the caller to add up. The calling thread works too, and
//! reports between its jobs, so a callback never leaves it.

use alloc::vec::Vec;
use core::ops::{ControlFlow, Range};
use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicBool, AtomicU64};

use lifelike_universe::Progress;

use crate::AnalysisError;

/// What came of some jobs.
#[derive(Debug)]
pub struct Run<T> {
    /// One from each thread that worked.
    pub results: Vec<T>,
    /// The jobs that were done.
    pub taken: Range<u64>,
    /// Whether `report` stopped the run.
    pub is_cancelled: bool,
}

/// Calls `work` once on each thread. `report` is told how many jobs have been taken, and can stop
/// any more from being.
pub fn share<T: Send>(
    range: Range<u64>,
    report: &mut dyn FnMut(u64) -> ControlFlow<()>,
    work: impl Fn(Jobs<'_>) -> T + Sync,
) -> Run<T> {
    let queue = &Queue {
        next: range.start.into(),
        is_closed: false.into(),
        range,
    };
    let mut is_cancelled = false;
    let goes_on = &mut || {
        let taken = queue.taken();
        is_cancelled = is_cancelled || report(taken.end - taken.start).is_break();
        !is_cancelled
    };
    let results = on_threads(Jobs { queue, goes_on }, work);
    Run {
        results,
        taken: queue.taken(),
        is_cancelled,
    }
}

/// As [`share`], for jobs `0..count` that are of use only if all succeed.
pub fn complete<T: Send>(
    count: u64,
    progress: &mut dyn FnMut(&Progress) -> ControlFlow<()>,
    work: impl Fn(Jobs<'_>) -> Result<T, AnalysisError> + Sync,
) -> Result<Vec<T>, AnalysisError> {
    let report = &mut |taken| progress(&Progress::new(taken, count));
    let run = share(0..count, report, work);
    if run.is_cancelled {
        return Err(AnalysisError::Cancelled);
    }
    run.results.into_iter().collect()
}

/// The numbers of one thread's jobs.
pub struct Jobs<'a> {
    queue: &'a Queue,
    goes_on: &'a mut dyn FnMut() -> bool,
}

impl core::fmt::Debug for Jobs<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Jobs").finish_non_exhaustive()
    }
}

impl Iterator for Jobs<'_> {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        if !(self.goes_on)() {
            // At once, since this thread may still have slow jobs under way.
            self.queue.close();
        }
        self.queue.take()
    }
}

/// Stops the other threads when one fails or panics.
impl Drop for Jobs<'_> {
    fn drop(&mut self) {
        self.queue.close();
    }
}

/// Hands out each number of a range once, in order, until it is closed.
struct Queue {
    range: Range<u64>,
    next: AtomicU64,
    is_closed: AtomicBool,
}

impl Queue {
    fn close(&self) {
        self.is_closed.store(true, Relaxed);
    }

    fn take(&self) -> Option<u64> {
        let job = (!self.is_closed.load(Relaxed)).then(|| self.next.fetch_add(1, Relaxed));
        job.filter(|&job| job < self.range.end)
    }

    fn taken(&self) -> Range<u64> {
        self.range.start..self.next.load(Relaxed).min(self.range.end)
    }
}

#[cfg(not(feature = "parallel"))]
fn on_threads<T>(own: Jobs<'_>, work: impl Fn(Jobs<'_>) -> T) -> Vec<T> {
    Vec::from([work(own)])
}

#[cfg(feature = "parallel")]
fn on_threads<T: Send>(own: Jobs<'_>, work: impl Fn(Jobs<'_>) -> T + Sync) -> Vec<T> {
    let (queue, work, caller) = (own.queue, &work, std::thread::current().id());
    let threads = (queue.range.end - queue.range.start).min(rayon::current_num_threads() as u64);
    let mut others: Vec<Option<T>> = (1..threads).map(|_| None).collect();
    let own = rayon::in_place_scope(|scope| {
        for result in &mut others {
            scope.spawn(move |_| {
                // The caller can steal this inside a parallel job, and would then never report.
                if std::thread::current().id() != caller {
                    let goes_on = &mut || true;
                    *result = Some(work(Jobs { queue, goes_on }));
                }
            });
        }
        work(own)
    });
    others.into_iter().flatten().chain([own]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cancel_stops_the_others_while_the_caller_finishes_its_jobs() {
        let queue = &Queue {
            range: 0..10,
            next: 0.into(),
            is_closed: false.into(),
        };
        let (cancels, goes_on) = (&mut || false, &mut || true);
        let mut other = Jobs { queue, goes_on };
        let mut caller = Jobs {
            queue,
            goes_on: cancels,
        };
        assert_eq!(other.next(), Some(0));
        assert_eq!((caller.next(), other.next()), (None, None));
        assert_eq!(queue.taken(), 0..1);
    }
}
