//! Running time backwards: parents, and Gardens of Eden, which have none.
//!
//! A [`ParentSearch`] puts the question to a SAT solver, under any two-state rule and on any
//! surface, and gives a [`Verdict`].
//!
//! ```
//! use lifelike::search::ParentSearch;
//! use lifelike::{Universe, zoo};
//!
//! let glider = zoo::find("glider")?.snapshot();
//! let verdict = ParentSearch::new().run(&glider)?;
//! let parent = verdict.parent().expect("it has a parent");
//!
//! let mut universe = Universe::from_snapshot(parent.snapshot())?;
//! universe.advance(1)?;
//! assert_eq!(universe.to_pattern()?, glider.into_pattern()?);
//! # Ok::<(), lifelike::Error>(())
//! ```

mod clauses;
mod encode;
mod error;
mod formula;
mod inquiry;
mod search;
mod solver;
mod target;
mod verdict;
mod watch;

pub use error::SearchError;
pub use search::ParentSearch;
pub use solver::Solver;
pub use verdict::{Limit, Parent, Verdict};
