//! The figures that describe a universe at one generation.

use lifelike_cells::Count;
use lifelike_rule::RuleSpec;
use lifelike_universe::Universe;

/// A universe's figures without its cells, to keep or to report.
///
/// With the `serde` feature it has the fields of `lifelike run --json`.
///
/// ```
/// # use lifelike_analysis::{Summary, Universe};
/// # use lifelike_patterns::zoo;
/// let mut universe = Universe::from_snapshot(&zoo::find("diehard")?.snapshot())?;
/// let before = Summary::of(&universe);
/// universe.advance(130)?;
/// assert!(before.population == 7 && Summary::of(&universe).population == 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Summary {
    /// The rule with its grid.
    pub rule: RuleSpec,
    /// The generations that have passed.
    pub generation: Count,
    /// The cells that differ from the background.
    pub population: Count,
    /// The width of their bounding box, or 0.
    #[cfg_attr(feature = "serde", serde(serialize_with = "serial::side"))]
    pub width: Count,
    /// The height of their bounding box, or 0.
    #[cfg_attr(feature = "serde", serde(serialize_with = "serial::side"))]
    pub height: Count,
    /// Whether the background is alive.
    #[cfg_attr(feature = "serde", serde(serialize_with = "serial::alive"))]
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "core::ops::Not::not"))]
    pub background: bool,
}

impl Summary {
    /// Measures the universe as it is now.
    pub fn of(universe: &Universe) -> Self {
        let (width, height) = universe.size();
        Self {
            rule: universe.spec(),
            generation: universe.generation(),
            population: universe.population(),
            width,
            height,
            background: universe.background(),
        }
    }
}

#[cfg(feature = "serde")]
mod serial {
    use lifelike_cells::Count;
    use serde::Serializer;

    /// A number, or beyond 64 bits a string of digits.
    pub(super) fn side<S: Serializer>(cells: &Count, serializer: S) -> Result<S::Ok, S::Error> {
        match cells.to_u64() {
            Some(cells) => serializer.serialize_u64(cells),
            None => serializer.collect_str(cells),
        }
    }

    /// A dead background is left out.
    pub(super) fn alive<S: Serializer>(_: &bool, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str("alive")
    }
}
