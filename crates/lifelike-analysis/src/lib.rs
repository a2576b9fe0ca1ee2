//! What a pattern is and what becomes of it.

extern crate alloc;

mod apgcode;
mod collisions;
mod eras;
mod error;
mod fate;
mod growth;
mod identify;
pub mod jobs;
pub mod names;
mod objects;
mod reason;
mod summary;
mod symmetry;

/// Splitting ash into objects, for callers that run their own soups.
pub mod ash {
    pub use crate::error::plain_rule;
    pub use crate::fate::plane::{Ash, settle};
    pub use crate::objects::{Cluster, MAX_CELLS, Splitter};
}

pub use apgcode::apgcode;
pub use collisions::{Collision, collisions, collisions_with};
pub use eras::{EraSurvey, Eras};
pub use error::AnalysisError;
pub use fate::{Fate, Outcome, fate, fate_with};
pub use growth::Growth;
pub use identify::{Identity, identify};
pub use objects::{Object, objects, objects_or_reason};
pub use reason::Reason;
pub use summary::Summary;

/// (rightwards, downwards)
type Shift = (i64, i64);

// The types in this crate's signatures.
#[doc(no_inline)]
pub use lifelike_cells::{Control, Pattern, Progress, Snapshot};
#[doc(no_inline)]
pub use lifelike_grid::{Grid, GridError, Seed};
#[doc(no_inline)]
pub use lifelike_period::{Cycle, CycleDetector, CycleError, Kind, World, period_and_shift};
#[doc(no_inline)]
pub use lifelike_rule::{Rule, RuleSpec, Topology};
#[doc(no_inline)]
pub use lifelike_universe::{Universe, UniverseError};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
