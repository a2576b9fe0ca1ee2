//! Sharing a step's tiles among threads.
//!
//! Sorted by number, the awake tiles split into runs that write disjoint parts of the lattice.

use lifelike_kernel::Kernel;
use lifelike_kernel::tile::{Batch, Step};

/// Fewer tiles than this take less time than waking a thread.
#[cfg(feature = "parallel")]
const SHARED_TILES: usize = if cfg!(test) { 8 } else { 4096 };

#[cfg(feature = "parallel")]
fn is_shared(awake: &[u32]) -> bool {
    awake.len() >= SHARED_TILES && rayon::current_num_threads() > 1
}

/// Puts the awake tiles in the order that [`step`] needs.
#[cfg_attr(not(feature = "parallel"), expect(unused_variables))]
pub(super) fn prepare(awake: &mut [u32]) {
    #[cfg(feature = "parallel")]
    if is_shared(awake) {
        // Numbers are distinct and dense, so a bit set sorts them in linear time.
        let highest = awake
            .iter()
            .fold(0, |highest, &number| highest.max(number as usize));
        let mut present = vec![0u64; highest / 64 + 1];
        for &number in &*awake {
            present[number as usize / 64] |= 1 << (number % 64);
        }
        let mut sorted = 0;
        for (mut bits, first) in present.into_iter().zip((0..).step_by(64)) {
            while bits != 0 {
                awake[sorted] = first + bits.trailing_zeros();
                (sorted, bits) = (sorted + 1, bits & (bits - 1));
            }
        }
    }
}

pub(super) fn step(kernel: &Kernel, what: Step, batch: Batch<'_>) {
    #[cfg(feature = "parallel")]
    if is_shared(batch.awake) {
        let half = batch.awake.len() / 2;
        let (awake, later) = batch.awake.split_at(half);
        let (changes, later_changes) = batch.changes.split_at_mut(half);
        let (to, later_to) = batch.to.split_at_mut((later[0] - batch.first) as usize);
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
            first: later[0],
            ..batch
        };
        rayon::join(|| step(kernel, what, first), || step(kernel, what, second));
        return;
    }
    kernel.step_tiles(what, batch);
}
