//! Patterns against a plain set of cells, and the other values against known answers.

mod count;
mod find;
mod groups;
mod model;
mod motion;
mod parse;
mod pattern;
mod periodic;
mod rect;
#[cfg(feature = "serde")]
mod serial;
mod snapshot;
mod states;
mod tree;
