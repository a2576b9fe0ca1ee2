//! A bounded universe: a [`Grid`] that can be cancelled, and that skips its cycles.

use std::sync::Arc;

use lifelike_cells::words;
use lifelike_grid::Grid;
use lifelike_rule::Rule;

use crate::cycle::CycleFinder;
use crate::engine::Stop;
use crate::memory::Limit;
use crate::progress::Job;

/// A run of fewer strides is not worth a copy of the grid.
const STRIDES_WORTH_A_SAMPLE: u64 = 8;
/// A multiple of every stride, and long enough that hashing the grid so often costs nothing.
const SPAN: u64 = 1680;

/// The size of a grid, in bytes and in the work of a generation.
#[derive(Clone, Copy)]
pub(crate) struct Bulk {
    pub(crate) bytes: u64,
    pub(crate) work: u64,
}

impl Bulk {
    pub(crate) fn of(width: u32, height: u32, rule: &Rule) -> Self {
        let words = u64::from(width.div_ceil(64)) * u64::from(height);
        let planes = words::planes_for(rule.states()) as u64;
        Self {
            bytes: Grid::memory_for(width, height, rule),
            work: 20 + words * planes,
        }
    }

    /// A multiple of the common periods: long enough for a small grid to be woven, and short enough
    /// that a large one stops promptly.
    pub(crate) fn stride(self) -> u64 {
        match self.work {
            ..5_000 => 840,
            5_000..50_000 => 240,
            50_000..200_000 => 60,
            200_000..10_000_000 => 12,
            _ => 2,
        }
    }
}

pub(crate) fn advance(grid: &mut Arc<Grid>, job: &mut Job<'_>, cap: Limit) -> Result<(), Stop> {
    let bulk = Bulk::of(grid.width(), grid.height(), grid.rule());
    if !cap.allows(bulk.bytes) {
        return Err(Stop::OutOfMemory);
    }
    let (grid, stride) = (Arc::make_mut(grid), bulk.stride());
    let watched =
        job.remaining_u64() >= STRIDES_WORTH_A_SAMPLE * stride && cap.allows(2 * bulk.bytes);
    let mut finder = watched.then(|| CycleFinder::new(Some(grid.clone())));
    while !job.is_finished() {
        if job.is_cancelled() {
            return Err(Stop::Interrupted);
        }
        let longest = finder.as_ref().map_or(stride, CycleFinder::longest_step);
        let generations = job.remaining_u64().min(stride).min(longest);
        grid.advance(generations);
        job.complete(generations);
        if let Some(finder) = &mut finder
            && let Some((_, age)) = finder.look(grid, generations, SPAN, job.remaining_u64())
        {
            job.complete(job.remaining() / age * age);
        }
        job.poll(generations * bulk.work, 0);
    }
    Ok(())
}
