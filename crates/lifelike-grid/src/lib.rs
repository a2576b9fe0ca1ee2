//! The bounded, dense grid of the `lifelike` crate, which re-exports what users need of it.

#![no_std]

extern crate alloc;

// First, so that the documentation opens with the constructors.
mod grid;

mod board;
mod cells;
mod error;
mod patterns;
#[doc(hidden)]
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
pub use soup::Seed;
#[doc(hidden)]
pub use {patterns::load, soup::RandomWords};
