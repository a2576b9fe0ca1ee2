//! The `Universe` of the `lifelike` crate, which re-exports what users need of it.

// First, so that the documentation opens with the constructors.
mod universe;

mod bounded;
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
pub use progress::{Progress, progress_of};
pub use universe::Universe;
pub use view::{grid_of, pattern_of};
