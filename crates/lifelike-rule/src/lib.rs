//! Rules, bounded grids and their strings, for the lifelike crate.
//!
//! A [`Rule`] says what becomes of a cell, a [`Topology`] says how the edges of the world are
//! joined, and a [`RuleSpec`] is the two together, as a pattern file names them.

#![no_std]

extern crate alloc;

mod error;
mod hensel;
mod map;
#[doc(hidden)]
pub mod markers;
mod names;
mod neighborhood;
mod parse;
mod rule;
#[cfg(feature = "serde")]
mod serde;
mod spec;
#[doc(hidden)]
pub mod spelling;
mod table;
mod topology;
#[doc(hidden)]
pub mod transition;

pub use error::{RuleError, RuleErrorKind};
pub use neighborhood::Neighborhood;
#[doc(hidden)]
pub use parse::upgrade_from_0_1;
pub use rule::Rule;
pub use spec::RuleSpec;
pub use topology::{Surface, Topology};
