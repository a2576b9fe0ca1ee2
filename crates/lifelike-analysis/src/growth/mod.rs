//! Guns, puffers and rakes.

mod report;

use lifelike_universe::Universe;

pub use report::Growth;

/// The growth of a pattern that is proved, within `limit` generations, to grow for ever.
pub(crate) fn detect(_universe: &Universe, _limit: u64) -> Option<Growth> {
    None
}
