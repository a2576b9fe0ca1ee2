//! Life and life-like rules on the unbounded plane, for any number of generations.
//!
//! [`advance`] takes a [`Pattern`] to a later generation in one call. A [`Universe`] keeps a world
//! between runs, to edit, measure and draw it, and also runs tubes and bounded grids.
//!
//! ```
//! use lifelike_universe::{Pattern, Rule, Universe};
//!
//! let r_pentomino = Pattern::from([(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)]);
//! let mut universe = Universe::from_pattern(r_pentomino, Rule::life())?;
//! universe.advance_by(&"1e30".parse()?)?;
//! assert_eq!(universe.population(), 116);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Two [engines](Engine) step the plane, and give the same cells: tiles for chaos, and HashLife for
//! whatever repeats itself. A universe moves between them as its pattern changes. A run stays
//! within a [memory limit](Universe::set_memory_limit), and can be
//! [cancelled](Universe::advance_with). The `parallel` feature shares large active areas among the
//! threads of the current `rayon` pool.

// First, so that the documentation opens with the constructors.
mod universe;

mod bounded;
mod countdown;
mod cycle;
mod edit;
mod engine;
mod error;
mod hashlife;
mod memory;
mod plane;
mod step;
mod tiles;
mod view;

pub use engine::Engine;
pub use error::UniverseError;
pub use step::advance;
pub use universe::Universe;

// The types in this crate's signatures.
#[doc(no_inline)]
pub use lifelike_cells::{
    Control, Count, DensityMap, Paste, Pattern, PatternError, Point, Progress, Rect, Snapshot,
};
#[doc(no_inline)]
pub use lifelike_grid::{Grid, GridError};
#[doc(no_inline)]
pub use lifelike_rule::{Rule, RuleSpec, Topology};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
