//! Life in three dimensions, and with asynchronous or stochastic updates.
//!
//! A [`Grid3`] is a torus whose cells have 26 neighbours and follow a [`Rule3`]. An [`Updater`]
//! steps an ordinary `Grid` asynchronously or stochastically, reproducibly from a seed.
//!
//! ```
//! # use lifelike_patterns::zoo;
//! # use lifelike_variants::{Grid3, Updater, Grid, Rule};
//! let mut cube = Grid3::torus(16, 16, 16, "5766".parse()?)?;
//! for z in [0, 1] {
//!     cube.place(&zoo::find("glider")?.pattern(), (0, 0, z))?;
//! }
//! assert_eq!(cube.period_and_shift(100)?.shift(), (1, 1, 0));
//!
//! let mut grid = Grid::torus(64, 64, Rule::life())?;
//! grid.fill_random(0.5, "soup")?;
//! Updater::asynchronous(0.5, "clock")?.advance(&mut grid, 500)?;
//! assert!(grid.population() > 64 * 64 / 3); // a labyrinth, not ash
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod three_d;
mod updater;

pub use error::VariantError;
pub use three_d::{Grid3, Rule3};
pub use updater::Updater;

// The types in this crate's signatures.
#[doc(no_inline)]
pub use lifelike_cells::Pattern;
#[doc(no_inline)]
pub use lifelike_grid::{Grid, GridError, Seed};
#[doc(no_inline)]
pub use lifelike_period::{Cycle, CycleError};
#[doc(no_inline)]
pub use lifelike_rule::Rule;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
