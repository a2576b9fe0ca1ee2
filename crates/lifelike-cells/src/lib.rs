//! Cells as values: points, patterns and snapshots, for the `lifelike` crate.
//!
//! Depend on `lifelike`, which re-exports the types. The hidden items here are plumbing
//! between its crates, and no compatibility promise covers them.

#![no_std]

extern crate alloc;

// First, so that the documentation opens with the constructors.
mod pattern;

mod algebra;
pub mod big;
mod control;
mod count;
mod density;
mod display;
mod error;
mod motion;
mod paste;
mod point;
mod rect;
#[cfg(feature = "serde")]
mod serial;
mod snapshot;
mod states;
mod symmetry;
mod transpose;
pub mod tree;
mod warnings;
pub mod words;

pub use control::{Cancelled, Control, Progress};
pub use count::{Count, CountError};
pub use density::DensityMap;
pub use error::PatternError;
pub use paste::Paste;
pub use pattern::{Cells, Pattern};
pub use point::Point;
pub use rect::Rect;
pub use snapshot::Snapshot;
pub use symmetry::Symmetry;
pub use warnings::Warning;

// The types in this crate's signatures.
#[doc(no_inline)]
pub use lifelike_rule::{Rule, RuleSpec, Topology};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
