//! What a pattern is and what becomes of it, for the lifelike crate.

#![no_std]

extern crate alloc;

mod cycle;
mod grid;
#[cfg(feature = "std")]
mod plane;
mod world;

pub use cycle::{Cycle, CycleError, Kind};
pub use world::{World, period_and_shift};
