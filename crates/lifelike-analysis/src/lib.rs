//! What a pattern is and what becomes of it, for the lifelike crate.

#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "std")]
mod apgcode;
mod bounded;
#[cfg(feature = "census")]
pub mod census;
#[cfg(feature = "std")]
mod collisions;
mod cycle;
#[cfg(feature = "std")]
mod eras;
#[cfg(feature = "std")]
mod error;
#[cfg(feature = "std")]
mod fate;
mod grid;
#[cfg(feature = "std")]
mod growth;
#[cfg(feature = "std")]
mod identify;
#[cfg(feature = "std")]
mod jobs;
#[cfg(feature = "std")]
mod names;
mod necklace;
#[cfg(feature = "std")]
mod objects;
#[cfg(feature = "std")]
mod plane;
pub mod recurrence;
mod shift;
#[cfg(feature = "std")]
mod symmetry;
mod world;

#[cfg(feature = "std")]
pub use apgcode::apgcode;
pub use bounded::CycleDetector;
#[cfg(feature = "std")]
pub use collisions::{Collision, collisions, collisions_with};
pub use cycle::{Cycle, CycleError, Kind};
#[cfg(feature = "std")]
pub use eras::{EraSurvey, Eras};
#[cfg(feature = "std")]
pub use error::AnalysisError;
#[cfg(feature = "std")]
pub use fate::{Fate, Outcome, fate, fate_with};
#[cfg(feature = "std")]
pub use growth::Growth;
#[cfg(feature = "std")]
pub use identify::{Identity, identify};
#[cfg(feature = "std")]
pub use objects::{Object, objects};
pub use world::{World, period_and_shift};
