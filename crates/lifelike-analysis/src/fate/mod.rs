//! What becomes of a pattern.

use alloc::vec::Vec;
use core::fmt;

use lifelike_cells::Count;

use crate::Object;

/// How a pattern ends.
///
/// ```
/// use lifelike::{Outcome, Universe, fate, zoo};
///
/// let diehard = Universe::from_snapshot(&zoo::find("diehard")?.snapshot())?;
/// assert_eq!(fate(&diehard, 1000)?.outcome(), Outcome::Dies);
/// assert_eq!(fate(&diehard, 100)?.outcome(), Outcome::Unknown);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// No live cell is left.
    Dies,
    /// It becomes periodic objects that never meet again or, on a bounded grid, enters a cycle.
    Settles,
    /// It grows for ever, as a gun or a puffer does.
    Grows,
    /// None of these was shown within the limit.
    Unknown,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Dies => "dies",
            Self::Settles => "settles",
            Self::Grows => "grows",
            Self::Unknown => "unknown",
        })
    }
}

/// What becomes of a pattern: the answer of [`fate`].
///
/// ```
/// use lifelike::{Universe, fate, rle};
///
/// let fate = fate(&Universe::from_snapshot(&rle::parse("3o$bo!")?)?, 1000)?;
/// assert_eq!((fate.lifespan(), fate.period()), (Some(9), Some(2)));
/// assert!(fate.population().is_some_and(|cells| cells == 12));
/// assert!(fate.objects().iter().all(|object| object.name() == Some("Blinker")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fate {
    outcome: Outcome,
    lifespan: Option<u64>,
    population: Option<u64>,
    period: Option<u64>,
    objects: Vec<Object>,
}

impl Fate {
    /// Whether it dies, settles or grows.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The generations until it has died or settled, counted from the world that was passed in.
    pub fn lifespan(&self) -> Option<u64> {
        self.lifespan
    }

    /// The live cells at the end of the lifespan.
    pub fn population(&self) -> Option<Count> {
        self.population.map(Count::from)
    }

    /// The period of what is left, which is 1 if nothing is. On a bounded grid it is the length of
    /// the cycle. On the plane it is the least common multiple of the objects' periods, spaceships
    /// included, if that fits a `u64`.
    pub fn period(&self) -> Option<u64> {
        self.period
    }

    /// The objects at the end of the lifespan, in the reading order of their first cells. Only the
    /// plane's ash is split into objects.
    pub fn objects(&self) -> &[Object] {
        &self.objects
    }
}
