//! Numbered jobs of very different lengths, shared among the threads.

use core::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use crate::AnalysisError;

struct Desk<F> {
    next: u64,
    done: u64,
    collect: F,
    failure: Option<AnalysisError>,
}

/// Runs jobs `0..count`, each thread with a worker from `hire`. `collect` is given each result, in
/// no fixed order, with the number of jobs done; it can cancel the rest.
pub(crate) fn run<T, W: FnMut(u64) -> Result<T, AnalysisError>>(
    count: u64,
    hire: impl Fn() -> Result<W, AnalysisError> + Sync,
    collect: impl FnMut(T, u64) -> ControlFlow<()> + Send,
) -> Result<(), AnalysisError> {
    let desk = Mutex::new(Desk {
        next: 0,
        done: 0,
        collect,
        failure: None,
    });
    let lock = || desk.lock().unwrap_or_else(PoisonError::into_inner);
    let take = || {
        let mut desk = lock();
        (desk.next < count && desk.failure.is_none()).then(|| {
            desk.next += 1;
            desk.next - 1
        })
    };
    let work = || {
        let mut worker = hire()?;
        while let Some(job) = take() {
            let result = worker(job)?;
            let mut desk = lock();
            desk.done += 1;
            let done = desk.done;
            if desk.failure.is_none() && (desk.collect)(result, done).is_break() {
                desk.failure = Some(AnalysisError::Cancelled);
            }
        }
        Ok(())
    };
    on_threads(count, || {
        if let Err(error) = work() {
            lock().failure.get_or_insert(error);
        }
    });
    lock().failure.take().map_or(Ok(()), Err)
}

#[cfg(feature = "parallel")]
fn on_threads(most: u64, work: impl Fn() + Sync) {
    rayon::scope(|scope| {
        for _ in 0..most.min(rayon::current_num_threads() as u64) {
            scope.spawn(|_| work());
        }
    });
}

#[cfg(not(feature = "parallel"))]
fn on_threads(most: u64, work: impl Fn() + Sync) {
    if most > 0 {
        work();
    }
}
