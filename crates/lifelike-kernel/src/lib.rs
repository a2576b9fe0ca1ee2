//! The bit-sliced SIMD kernel inside the `lifelike` crate. It is internal: use `lifelike`.
//!
//! A cell is one bit, and bit 0 of a word is its westmost cell. A rule is a *circuit* of logic
//! gates that turns vectors of neighbours into a vector of next states. Three things are each
//! written once and combined by the compiler:
//!
//! - an instruction set (`isa`): a vector type and a handful of operations on it;
//! - a circuit (`circuit`): Life's own, or one that reads its rule at run time;
//! - a job: a walk over one memory layout, such as the rows of a grid (`rows`).
//!
//! [`Kernel`] picks the first two at run time. Its methods are not generic, so all the hot code is
//! compiled here, and callers get full speed without LTO or `target-cpu` flags.

#![no_std]

#[cfg(test)]
extern crate std;

mod block;
mod circuit;
pub mod hint;
mod isa;
mod leaf;
mod level;
mod narrow;
mod rows;
pub mod tile;

use lifelike_rule::Rule;

use circuit::Program;
pub use leaf::LeafWords;
pub use level::Level;
pub use rows::{RowShape, Rows};

/// A rule compiled for an instruction set.
#[derive(Clone, Debug)]
pub struct Kernel {
    level: Level,
    program: Program,
}

impl Kernel {
    /// Compiles `rule` for the best instruction set of this processor.
    pub fn new(rule: &Rule) -> Self {
        Self::with_level(rule, Level::best())
    }

    /// Compiles `rule` for `level`.
    pub fn with_level(rule: &Rule, level: Level) -> Self {
        Self {
            level,
            program: Program::new(rule),
        }
    }

    /// Writes the next generation of `rows.inner` to `out`.
    ///
    /// # Panics
    ///
    /// If the slices don't have the lengths that `shape` implies.
    pub fn step_rows(&self, shape: RowShape, rows: Rows<'_>, out: &mut [u64]) {
        let job = rows::StepRows { shape, rows, out };
        if shape.stride == 1 && !rows.inner.is_empty() {
            let level = self.level.at_most(rows.inner.len());
            level.run(&self.program, narrow::StepNarrowRows(job));
        } else {
            self.level.at_most(shape.words()).run(&self.program, job);
        }
    }

    /// Counts the set bits of `words`, with the processor's own instruction where it has one.
    pub fn population(&self, words: &[u64]) -> u64 {
        self.level.population(words)
    }
}
