//! Life in three dimensions.

mod cycle;
mod grid;
mod rule;
mod step;

pub use grid::Grid3;
pub use rule::Rule3;
