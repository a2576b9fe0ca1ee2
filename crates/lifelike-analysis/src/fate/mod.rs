//! What becomes of a pattern.

pub(crate) mod plane;

use alloc::vec::Vec;
use core::fmt;
use core::ops::ControlFlow;

use lifelike_universe::Progress;

use crate::error::{check_plane, plain_rule};
use crate::objects::Splitter;
use crate::{AnalysisError, Object, Reason, World};
use lifelike_period::View;
use lifelike_period::bounded;

/// Finds when a world settles, and into what. It runs a copy for up to `limit` generations.
///
/// On the plane, the lifespan is the first generation from which the pattern is only periodic
/// objects that will never meet again, escaping spaceships included. That they never meet is
/// proved, however far apart they are. On a bounded grid, it is the generation at which the state
/// first enters its cycle.
///
/// The outcome is [`Outcome::Unknown`] if the limit comes first, or if the population on the plane
/// passes eight times its start plus 2<sup>19</sup>. [`Fate::why_unknown`] says which.
///
/// ```
/// # use lifelike_analysis::{Kind, Universe, fate};
/// # use lifelike_patterns::zoo;
/// let start = Universe::from_snapshot(&zoo::find("R-pentomino")?.snapshot())?;
/// let fate = fate(&start, 10_000)?;
/// assert_eq!(fate.lifespan(), Some(1103));
/// let ships = fate.objects().iter().filter(|object| object.kind() == Kind::Spaceship);
/// assert_eq!(ships.count(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the rule has B0 or more than two states, the world is a tube or a strip, the plane starts
/// with over 2<sup>22</sup> cells, or memory runs out.
pub fn fate(world: &impl World, limit: u64) -> Result<Fate, AnalysisError> {
    fate_with(world, limit, |_| ControlFlow::Continue(()))
}

/// As [`fate`], but tells `progress` now and then which generation it has reached, of `limit`.
///
/// ```
/// # use lifelike_analysis::{AnalysisError, Universe, fate_with};
/// # use lifelike_patterns::zoo;
/// use std::ops::ControlFlow;
///
/// let acorn = Universe::from_snapshot(&zoo::find("acorn")?.snapshot())?;
/// let cancelled = fate_with(&acorn, 10_000, |_progress| ControlFlow::Break(()));
/// assert_eq!(cancelled, Err(AnalysisError::Cancelled));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As [`fate`], and [`AnalysisError::Cancelled`] if `progress` breaks.
pub fn fate_with(
    world: &impl World,
    limit: u64,
    mut progress: impl FnMut(&Progress) -> ControlFlow<()>,
) -> Result<Fate, AnalysisError> {
    let mut last = ControlFlow::Continue(());
    let fate = follow(
        world.load(&mut limit.into())?.view(),
        limit,
        &mut |generation| {
            last = progress(&Progress::new(generation, limit));
            last
        },
    )?;
    match last {
        ControlFlow::Continue(()) => Ok(fate),
        ControlFlow::Break(()) => Err(AnalysisError::Cancelled),
    }
}

/// The outcome is unknown if `progress` breaks.
fn follow(
    world: View<'_>,
    limit: u64,
    progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
) -> Result<Fate, AnalysisError> {
    match world {
        View::Unbounded(universe) => {
            let rule = check_plane(universe)?;
            let mut splitter = Splitter::new(&rule);
            plane::fate(&mut splitter, universe, limit, progress)
        }
        View::Bounded(grid) => {
            plain_rule(grid.rule())?;
            let goes_on = |generation| progress(generation).is_continue();
            let Some((lifespan, period, then)) = bounded::settle(grid, limit, goes_on)? else {
                return Ok(Fate::unknown(Reason::Unsettled { limit }));
            };
            let population = then.population();
            Ok(Fate {
                outcome: match population {
                    0 => Outcome::Dies,
                    _ => Outcome::Settles,
                },
                lifespan: Some(lifespan),
                population: Some(population),
                period: Some(period),
                objects: Vec::new(),
                reason: None,
            })
        }
    }
}

/// How a pattern ends.
///
/// ```
/// # use lifelike_analysis::{Outcome, Universe, fate};
/// # use lifelike_patterns::zoo;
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
    /// None of these was shown. [`Fate::why_unknown`] says why.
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

/// What becomes of a pattern: the answer of [`fate`]. `Display` gives a line for people to read.
///
/// ```
/// # use lifelike_analysis::{Universe, fate};
/// # use lifelike_patterns::rle;
/// let fate = fate(&Universe::from_snapshot(&rle::parse("3o$bo!")?)?, 1000)?;
/// assert_eq!((fate.lifespan(), fate.period()), (Some(9), Some(2)));
/// assert_eq!(fate.population(), Some(12));
/// assert_eq!(fate.to_string(), "settles at generation 9 into 12 cells of period 2");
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
    reason: Option<Reason>,
}

impl Fate {
    /// A fate that has no end to describe.
    fn open(outcome: Outcome) -> Self {
        Self {
            outcome,
            lifespan: None,
            population: None,
            period: None,
            objects: Vec::new(),
            reason: None,
        }
    }

    fn unknown(reason: Reason) -> Self {
        Self {
            reason: Some(reason),
            ..Self::open(Outcome::Unknown)
        }
    }

    /// Why the outcome is [`Outcome::Unknown`], if it is.
    pub fn why_unknown(&self) -> Option<Reason> {
        self.reason
    }

    /// Whether it dies, settles or grows.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The generations until it has died or settled, counted from the world that was passed in.
    pub fn lifespan(&self) -> Option<u64> {
        self.lifespan
    }

    /// The live cells at the end of the lifespan.
    pub fn population(&self) -> Option<u64> {
        self.population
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

impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.outcome)?;
        if let Some(reason) = self.reason {
            write!(f, "; {reason}")?;
        }
        if let Some(lifespan) = self.lifespan {
            write!(f, " at generation {lifespan}")?;
        }
        match self.population {
            None | Some(0) => return Ok(()),
            Some(1) => f.write_str(" into 1 cell")?,
            Some(cells) => write!(f, " into {cells} cells")?,
        }
        self.period
            .map_or(Ok(()), |period| write!(f, " of period {period}"))
    }
}
