//! What a pattern is and what becomes of it, for the lifelike crate.

#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod cycle;
mod grid;
mod necklace;
#[cfg(feature = "std")]
mod plane;
mod shift;
mod world;

pub use cycle::{Cycle, CycleError, Kind};
pub use world::{World, period_and_shift};
