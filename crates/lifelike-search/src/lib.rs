//! Running time backwards: parents, and Gardens of Eden, which have none.
//!
//! A [`ParentSearch`] puts the question to a SAT solver, under any two-state rule and on any
//! surface, and gives a [`Verdict`].
//!
//! ```
//! # use lifelike_patterns::zoo;
//! # use lifelike_search::ParentSearch;
//! # use lifelike_universe::Universe;
//! let glider = zoo::find("glider")?;
//! let verdict = ParentSearch::new().run(&glider)?;
//! let parent = verdict.parent().expect("it has a parent");
//!
//! let mut universe = Universe::from_snapshot(parent.snapshot())?;
//! universe.advance(1)?;
//! assert_eq!(universe.to_pattern()?, glider.pattern());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clauses;
mod encode;
mod error;
mod formula;
mod interrupts;
mod scheduler;
mod search;
#[cfg(feature = "serde")]
mod serial;
mod solver;
mod target;
mod verdict;

pub use error::SearchError;
pub use search::ParentSearch;
pub use solver::Solver;
pub use verdict::{Limit, Parent, Verdict};

// The types in this crate's signatures.
#[doc(no_inline)]
pub use lifelike_cells::{Control, Pattern, Progress, Snapshot};
#[doc(no_inline)]
pub use lifelike_period::World;
#[doc(no_inline)]
pub use lifelike_rule::Rule;
#[doc(no_inline)]
pub use lifelike_universe::UniverseError;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
