//! Sharing a step's tiles among threads.
//!
//! The awake tiles come in order, so they split into runs that write disjoint parts of the lattice.

use lifelike_kernel::Kernel;
use lifelike_kernel::tile::{Batch, Step};

/// Fewer tiles than this take less time than waking a thread.
#[cfg(feature = "parallel")]
const SHARED_TILES: usize = if cfg!(test) { 8 } else { 4096 };

pub(super) fn step(kernel: &Kernel, what: Step, batch: Batch<'_>) {
    #[cfg(feature = "parallel")]
    if batch.awake.len() >= SHARED_TILES && rayon::current_num_threads() > 1 {
        let half = batch.awake.len() / 2;
        let (awake, later) = batch.awake.split_at(half);
        let (changes, later_changes) = batch.changes.split_at_mut(half);
        let (to, later_to) = batch
            .to
            .split_at_mut((later[0].number() - batch.first) as usize * kernel.planes());
        let first = Batch {
            awake,
            to,
            changes,
            ..batch
        };
        let second = Batch {
            awake: later,
            to: later_to,
            changes: later_changes,
            first: later[0].number(),
            ..batch
        };
        rayon::join(|| step(kernel, what, first), || step(kernel, what, second));
        return;
    }
    kernel.step_tiles(what, batch);
}
