//! Settling in a bounded world: a copy is stepped under a `CycleDetector`.

use std::ops::ControlFlow;

use lifelike::{CycleDetector, Grid, Outcome, Universe};

use super::{Settled, describe};
use crate::session::bounded_size;

/// Larger grids are not searched: the detector keeps six copies.
const MAX_CELLS: u64 = 1 << 22;
/// Work is in cell updates, and a step costs at least this many.
const MIN_STEP_WORK: u64 = 1 << 14;
const WORK_A_POLL: u64 = 1 << 23;
const WORK_A_TICK: u64 = 1 << 28;
/// The search gives up here, since the detector confirms a period in one call.
const MAX_WORK: u64 = 1 << 36;

#[derive(Clone, Debug)]
pub(super) struct Scout {
    grid: Grid,
    detector: CycleDetector,
}

impl Scout {
    pub(super) fn new(start: &Universe) -> Option<Self> {
        let (width, height) = bounded_size(start)?;
        if u64::from(width) * u64::from(height) > MAX_CELLS {
            return None;
        }
        let grid = Grid::from_snapshot(&start.to_snapshot().with_generation(0)).ok()?;
        let detector = CycleDetector::new(&grid).ok()?;
        Some(Self { grid, detector })
    }

    pub(super) fn searched(&self) -> u64 {
        self.grid.generation()
    }

    /// Steps towards `horizon` for a while. Breaks with the answer, or with none on giving up.
    pub(super) fn search(
        &mut self,
        start: &Universe,
        horizon: u64,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> ControlFlow<Option<Settled>> {
        let Self { grid, detector } = self;
        let step_work = (u64::from(grid.width()) * u64::from(grid.height())).max(MIN_STEP_WORK);
        let steps_a_poll = WORK_A_POLL.div_ceil(step_work);
        for step in 1..=WORK_A_TICK / step_work {
            grid.step();
            if let Some(period) = detector.observe(grid) {
                let dead = period == 1 && grid.is_empty();
                return ControlFlow::Break(detector.lifespan().map(|lifespan| Settled {
                    outcome: if dead {
                        Outcome::Dies
                    } else {
                        Outcome::Settles
                    },
                    period: Some(period),
                    from: start.generation() + lifespan,
                    what: describe::of_grid(grid, period),
                }));
            }
            if grid.generation() * step_work > MAX_WORK {
                return ControlFlow::Break(None);
            }
            if grid.generation() >= horizon || (step % steps_a_poll == 0 && should_stop()) {
                break;
            }
        }
        ControlFlow::Continue(())
    }
}
