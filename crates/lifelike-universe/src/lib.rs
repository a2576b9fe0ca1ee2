//! The `Universe` of the `lifelike` crate, which re-exports what users need of it.

// First, so that the documentation opens with the constructors.
mod universe;

mod bounded;
mod cycle;
mod edit;
mod engine;
mod error;
mod hashlife;
mod hint;
mod memory;
mod plane;
mod progress;
mod step;
mod tiles;
mod view;

pub use error::UniverseError;
pub use hint::Engine;
pub use universe::Universe;

// The types in this crate's signatures.
#[doc(no_inline)]
pub use lifelike_cells::{
    Control, Count, DensityMap, Paste, Pattern, PatternError, Point, Progress, Rect, Snapshot,
};
#[doc(no_inline)]
pub use lifelike_grid::{Grid, GridError};
#[doc(no_inline)]
pub use lifelike_rule::{Rule, Topology};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
