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
pub use progress::Progress;
pub use universe::Universe;
#[doc(hidden)]
pub use {
    progress::progress_of,
    view::{grid_of, pattern_of},
};
