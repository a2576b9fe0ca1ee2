//! Finding how a pattern ends, a little at a time.
//!
//! The search works on its own copy of the state after the last edit, so its answer doesn't depend
//! on the speed or on stepping back. It keeps ahead of the session, and the answer is held back
//! until the session has reached the generation that it names.
//!
//! A bounded world is stepped under a `CycleDetector`. The plane is left to `fate`, which can't be
//! resumed: it is tried again at each doubling of the generation, while that is cheap enough.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use lifelike::{
    AnalysisError, Class, Count, CycleDetector, Grid, Object, Outcome, Universe, fate_with,
    identify,
};

use crate::history::Run;
use crate::session::bounded_size;

/// The generations that a search looks ahead before the session has moved.
const LEAD: u64 = 64;
/// Larger grids are not searched: the detector keeps six copies.
const MAX_GRID_CELLS: u64 = 1 << 24;
/// Work on grids is in cell updates, and a step costs at least this many.
const MIN_STEP_WORK: u64 = 1 << 14;
const WORK_A_POLL: u64 = 1 << 23;
const WORK_A_TICK: u64 = 1 << 28;
const MAX_GRID_WORK: u64 = 1 << 37;
/// The most that one try on the plane may cost, in live cells times generations.
const MAX_PLANE_WORK: u64 = 1 << 25;
/// Only patterns as small as this are looked up by name.
const MAX_NAMED_POPULATION: u64 = 512;
const MAX_NAMED_PERIOD: u64 = 1024;
const KINDS_LISTED: usize = 8;

/// How a pattern ends. It prints as its headline and its description.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settled {
    /// Whether it dies, settles or grows.
    pub outcome: Outcome,
    /// The period of what is left, unless it grows or the period passes 64 bits.
    pub period: Option<u64>,
    /// The generation from which that holds, as `fate` defines it. For growth, the last edit's.
    pub from: Count,
    /// What it is, such as `blinker (oscillator)` or `8 × block, 6 × glider`.
    pub what: String,
}

impl Settled {
    /// Such as `period 2 from generation 0`.
    pub fn headline(&self) -> String {
        match (self.outcome, self.period) {
            (Outcome::Grows, _) => "grows for ever".to_owned(),
            (_, Some(period)) => format!("period {period} from generation {}", self.from),
            (_, None) => format!("periodic from generation {}", self.from),
        }
    }
}

impl fmt::Display for Settled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.headline(), self.what)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Watch {
    run: Arc<Run>,
    search: Search,
}

#[derive(Clone, Debug)]
enum Search {
    Unstarted,
    Grid(Box<(Grid, CycleDetector)>),
    /// `fate` found nothing within this many generations.
    Plane(u64),
    Over(Option<Settled>),
}

impl Watch {
    pub(crate) fn new(run: &Arc<Run>) -> Self {
        Self {
            run: Arc::clone(run),
            search: Search::Unstarted,
        }
    }

    pub(crate) fn settled(&self, run: &Arc<Run>, now: &Count) -> Option<&Settled> {
        match &self.search {
            Search::Over(Some(settled)) if Arc::ptr_eq(&self.run, run) && settled.from <= *now => {
                Some(settled)
            }
            _ => None,
        }
    }

    pub(crate) fn has_work(&self, run: &Arc<Run>, now: &Count) -> bool {
        if !Arc::ptr_eq(&self.run, run) {
            return true;
        }
        match &self.search {
            // An empty start has no end worth telling, unless its rule fills it.
            Search::Unstarted => !run.start.is_empty() || run.start.rule().has_b0(),
            Search::Grid(scout) => scout.0.generation() < self.horizon(now).saturating_mul(2),
            Search::Plane(searched) => *searched < self.horizon(now),
            Search::Over(_) => false,
        }
    }

    pub(crate) fn work(
        &mut self,
        run: &Arc<Run>,
        now: &Count,
        should_stop: &mut dyn FnMut() -> bool,
    ) {
        if !Arc::ptr_eq(&self.run, run) {
            *self = Self::new(run);
        }
        if !self.has_work(run, now) {
            return;
        }
        if let Search::Unstarted = self.search {
            self.search = start_search(&run.start).unwrap_or(Search::Over(None));
        }
        let horizon = self.horizon(now).saturating_mul(2);
        let next = match &mut self.search {
            Search::Grid(scout) => search_grid(&run.start, scout, horizon, should_stop),
            Search::Plane(_) => Some(search_plane(&run.start, horizon)),
            Search::Unstarted | Search::Over(_) => None,
        };
        if let Some(next) = next {
            self.search = next;
        }
    }

    /// How far from the start a search must have looked, to know whether `now` has settled.
    fn horizon(&self, now: &Count) -> u64 {
        let elapsed = now
            .checked_sub(&self.run.start.generation())
            .unwrap_or_default();
        let elapsed = elapsed.to_u64().unwrap_or(u64::MAX);
        elapsed.saturating_mul(2).saturating_add(LEAD)
    }
}

fn start_search(start: &Universe) -> Option<Search> {
    let Some((width, height)) = bounded_size(start) else {
        return Some(Search::Plane(0));
    };
    if u64::from(width) * u64::from(height) > MAX_GRID_CELLS {
        return None;
    }
    let grid = Grid::from_snapshot(&start.to_snapshot().with_generation(0)).ok()?;
    let detector = CycleDetector::new(&grid).ok()?;
    Some(Search::Grid(Box::new((grid, detector))))
}

/// Steps the scout towards `horizon` for a while. Gives the search's end, if that comes.
fn search_grid(
    start: &Universe,
    (grid, detector): &mut (Grid, CycleDetector),
    horizon: u64,
    should_stop: &mut dyn FnMut() -> bool,
) -> Option<Search> {
    let step_work = (u64::from(grid.width()) * u64::from(grid.height())).max(MIN_STEP_WORK);
    let steps_a_poll = WORK_A_POLL.div_ceil(step_work);
    for step in 1..=WORK_A_TICK / step_work {
        grid.step();
        if let Some(period) = detector.observe(grid) {
            return Some(Search::Over(detector.lifespan().map(|lifespan| Settled {
                outcome: if grid.is_empty() && period == 1 {
                    Outcome::Dies
                } else {
                    Outcome::Settles
                },
                period: Some(period),
                from: start.generation() + lifespan,
                what: describe_grid(grid, period),
            })));
        }
        if grid.generation() * step_work > MAX_GRID_WORK {
            return Some(Search::Over(None));
        }
        if grid.generation() >= horizon || (step % steps_a_poll == 0 && should_stop()) {
            break;
        }
    }
    None
}

fn search_plane(start: &Universe, horizon: u64) -> Search {
    let population = start.population().to_u64().unwrap_or(u64::MAX);
    let affordable = MAX_PLANE_WORK / population.max(256);
    if affordable < LEAD {
        return Search::Over(None);
    }
    let limit = horizon.min(affordable);
    // Stopping from the callback spares the costly last look that `fate` takes at its own limit.
    let mut looked_at = 0;
    let found = fate_with(start, u64::MAX, |progress| {
        if looked_at >= limit {
            return ControlFlow::Break(());
        }
        looked_at = progress.done.to_u64().unwrap_or(u64::MAX);
        ControlFlow::Continue(())
    });
    let fate = match found {
        Ok(fate) => fate,
        Err(AnalysisError::Cancelled) if horizon < affordable => return Search::Plane(limit),
        Err(_) => return Search::Over(None),
    };
    let what = match fate.outcome() {
        Outcome::Dies => "died out".to_owned(),
        Outcome::Settles => describe_objects(fate.objects()),
        Outcome::Grows => name_of(start, population, MAX_NAMED_PERIOD)
            .unwrap_or_else(|| "unbounded growth".to_owned()),
        _ => return Search::Over(None),
    };
    Search::Over(Some(Settled {
        outcome: fate.outcome(),
        period: fate.period(),
        from: start.generation() + fate.lifespan().unwrap_or(0),
        what,
    }))
}

fn describe_grid(grid: &Grid, period: u64) -> String {
    match period {
        1 if grid.is_empty() => "died out".to_owned(),
        _ => name_of(grid, grid.population(), period.min(MAX_NAMED_PERIOD)).unwrap_or_else(|| {
            if period == 1 {
                "still life"
            } else {
                "oscillator"
            }
            .to_owned()
        }),
    }
}

/// What `identify` calls a small world, if it knows.
fn name_of(world: &impl lifelike::World, population: u64, limit: u64) -> Option<String> {
    if population > MAX_NAMED_POPULATION {
        return None;
    }
    let identity = identify(world, limit).ok()?;
    Some(match (identity.name(), identity.class()) {
        (_, Class::Unknown) => return None,
        (Some(name), class) => format!("{name} ({class})"),
        (None, class) => class.to_string(),
    })
}

fn describe_objects(objects: &[Object]) -> String {
    if let [only] = objects {
        let kind = only.kind();
        return only
            .name()
            .map_or_else(|| kind.to_string(), |name| format!("{name} ({kind})"));
    }
    let mut counts = BTreeMap::<String, usize>::new();
    for object in objects {
        let label = object
            .name()
            .map_or_else(|| format!("other {}", object.kind()), str::to_owned);
        *counts.entry(label).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let rest: usize = counts
        .iter()
        .skip(KINDS_LISTED)
        .map(|(_, count)| count)
        .sum();
    let listed = counts
        .iter()
        .take(KINDS_LISTED)
        .map(|(name, count)| format!("{count} × {name}"));
    let more = (rest > 0).then(|| format!("{rest} more"));
    listed.chain(more).collect::<Vec<_>>().join(", ")
}
