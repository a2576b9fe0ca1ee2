//! Rules, bounded grids and their strings, for the lifelike crate.
//!
//! A [`Rule`] says what becomes of a cell, a [`Topology`] says how the edges of the world are
//! joined, and a [`RuleSpec`] is the two together, as a pattern file names them.

#![no_std]

extern crate alloc;

mod block;
mod error;
mod hensel;
mod map;
pub mod markers;
mod names;
mod neighborhood;
mod parse;
mod rule;
#[cfg(feature = "serde")]
mod serde;
mod spec;
pub mod spelling;
mod symmetry;
mod table;
mod topology;
mod transition;

pub use block::BlockRule;
pub use error::{RuleError, RuleErrorKind};
pub use neighborhood::Neighborhood;
pub use parse::upgrade_from_0_1;
pub use rule::Rule;
pub use spec::RuleSpec;
pub use symmetry::Symmetry;
pub use topology::{Surface, Topology};
pub use transition::{PlainRule, Transition};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
