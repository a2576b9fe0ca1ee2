//! What a pattern is and what becomes of it, for the `lifelike` crate.
//!
//! Depend on `lifelike`. What it doesn't re-export is plumbing, and no compatibility promise covers
//! that.

#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod bounded;
mod period;
mod shift;
mod world;

pub use bounded::CycleDetector;
#[doc(hidden)]
pub use period::recurrence;
pub use period::{Cycle, CycleError, Kind, period_and_shift};
pub use world::World;

#[cfg(feature = "std")]
mod apgcode;
#[cfg(feature = "std")]
mod collisions;
#[cfg(feature = "std")]
mod eras;
#[cfg(feature = "std")]
mod error;
#[cfg(feature = "std")]
mod fate;
#[cfg(feature = "std")]
mod growth;
#[cfg(feature = "std")]
mod identify;
#[cfg(feature = "std")]
mod jobs;
#[cfg(feature = "std")]
mod names;
#[cfg(feature = "std")]
mod objects;
#[cfg(feature = "std")]
mod reason;
#[cfg(feature = "std")]
mod symmetry;

#[cfg(feature = "std")]
pub use {
    apgcode::apgcode,
    collisions::{Collision, collisions, collisions_with},
    eras::{EraSurvey, Eras},
    error::AnalysisError,
    fate::{Fate, Outcome, fate, fate_with},
    growth::Growth,
    identify::{Identity, identify},
    objects::{Object, objects, objects_or_reason},
    reason::Reason,
    world::universe_of,
};

#[cfg(feature = "census")]
pub mod census;
