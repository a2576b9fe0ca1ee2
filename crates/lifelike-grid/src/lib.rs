//! The bounded, dense grid of the `lifelike` crate, which re-exports what users need of it.

#![no_std]

extern crate alloc;

// First, so that the documentation opens with the constructors.
mod grid;

mod board;
mod cells;
mod error;
mod patterns;
pub mod rows;
mod seams;
mod slices;
mod soup;
mod states;
mod step;
mod sweep;
mod view;

pub use error::GridError;
pub use grid::Grid;
pub use soup::RandomWords;
pub use soup::Seed;

// The types in this crate's signatures.
#[doc(no_inline)]
pub use lifelike_cells::{DensityMap, Pattern, PatternError, Point, Rect, Snapshot};
#[doc(no_inline)]
pub use lifelike_rule::{Rule, Surface, Topology};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
