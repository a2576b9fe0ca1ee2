//! A periodic pattern with all its phases, so that any generation can be looked up.

use alloc::borrow::Cow;
use alloc::sync::Arc;
use alloc::vec::Vec;
use std::sync::OnceLock;

use lifelike_cells::{Pattern, Point, Rect, Snapshot};
use lifelike_rule::{PlainRule, Rule};
use lifelike_universe::Universe;

use super::object::Label;
use super::parts::{self, Part};
use super::{MAX_CELLS, Object};
use crate::{Cycle, period_and_shift};

/// The most cells, summed over the phases, that an orbit is run through.
const MAX_WORK: u64 = 1 << 30;

/// The generations of one period, each a non-empty list of cells in reading order.
#[derive(Debug)]
pub(super) struct Phases {
    pub(super) cycle: Cycle,
    pub(super) cells: Vec<Vec<Point>>,
}

impl Phases {
    /// The phase at any time, past or future, and how far it has moved.
    pub(super) fn at(&self, time: i128) -> (&[Point], [i128; 2]) {
        let (phase, offset) = locate(self.cycle, time);
        (&self.cells[phase], offset)
    }
}

/// The number of the phase at any time, and how far it has moved.
fn locate(cycle: Cycle, time: i128) -> (usize, [i128; 2]) {
    let period = i128::from(cycle.period());
    let (laps, (dx, dy)) = (time.div_euclid(period), cycle.shift());
    let offset = [dx, dy].map(|step| laps * i128::from(step));
    ((time - laps * period) as usize, offset)
}

#[derive(Debug)]
pub(super) struct Orbit {
    pub(super) rule: PlainRule,
    /// Holds one phase in every `stride`, which is more than 1 only if all would not fit.
    pub(super) phases: Phases,
    stride: usize,
    /// At time t the cells lie in this box, moved by t times the velocity, rounded down.
    pub(super) hull: Rect,
    /// Most searches fail on some other cluster, and never ask.
    parts: OnceLock<Vec<Part>>,
}

impl Orbit {
    /// Runs `cells` alone, and succeeds if they come back within `limit` generations.
    pub(super) fn find(rule: &PlainRule, cells: &[Point], limit: u64) -> Option<Self> {
        let start = Snapshot::new(cells.iter().copied().collect(), Rule::clone(rule));
        let mut universe = Universe::from_snapshot(&start).ok()?;
        let cycle = period_and_shift(&universe, limit.min(MAX_WORK / cells.len() as u64)).ok()?;
        let (mut phases, mut size) = (alloc::vec![cells.to_vec()], cells.len());
        let (mut hull, mut stride) = (bounds(cells), 1);
        for time in 1..cycle.period() as i64 {
            universe.step().ok()?;
            let back = |step: i64| -(step * time).div_euclid(cycle.period() as i64);
            let (dx, dy) = (back(cycle.shift().0), back(cycle.shift().1));
            hull = hull.union(moved_box(universe.bounding_box().ok()??, dx, dy));
            if (time as usize).is_multiple_of(stride) {
                let phase: Vec<Point> = universe.to_pattern().ok()?.cells().collect();
                size += phase.len();
                phases.push(phase);
            }
            if size as u64 > MAX_CELLS {
                phases = phases.into_iter().step_by(2).collect();
                (size, stride) = (phases.iter().map(Vec::len).sum(), 2 * stride);
            }
        }
        Some(Self {
            rule: rule.clone(),
            phases: Phases {
                cycle,
                cells: phases,
            },
            stride,
            hull,
            parts: OnceLock::new(),
        })
    }

    /// Whether most phases must be run again to be seen. Such an orbit is not divided into parts.
    pub(super) fn is_oversized(&self) -> bool {
        self.stride > 1
    }

    /// As [`Phases::at`].
    pub(super) fn at(&self, time: i128) -> (Cow<'_, [Point]>, [i128; 2]) {
        let (phase, offset) = locate(self.phases.cycle, time);
        let kept = &self.phases.cells[phase / self.stride];
        match phase % self.stride {
            0 => (kept.into(), offset),
            rest => (after(&self.rule, kept, rest as u64).into(), offset),
        }
    }

    pub(super) fn size(&self) -> usize {
        self.phases.cells.iter().map(Vec::len).sum()
    }
}

/// An orbit in its place. Time 0 is the generation of the ash that it was found in.
#[derive(Clone, Debug)]
pub struct Cluster {
    pub(super) orbit: Arc<Orbit>,
    pub(super) origin: Point,
}

impl Cluster {
    pub(super) fn cycle(&self) -> Cycle {
        self.orbit.phases.cycle
    }

    pub(super) fn hull(&self) -> Rect {
        moved_box(self.orbit.hull, self.origin.x, self.origin.y)
    }

    /// Counts the cells, `time` generations on.
    pub fn population(&self, time: i64) -> u64 {
        self.orbit.at(time.into()).0.len() as u64
    }

    /// The cells of some clusters in reading order, with repeats where they overlap.
    pub fn all_cells<'a>(clusters: impl IntoIterator<Item = &'a Self>, time: i64) -> Vec<Point> {
        let mut cells = Vec::new();
        for cluster in clusters {
            let (phase, offset) = cluster.orbit.at(time.into());
            cells.extend(cluster.placed((&phase, offset)));
        }
        cells.sort_unstable();
        cells
    }

    pub(super) fn objects(&self, time: i64) -> Vec<Object> {
        let (orbit, cycle) = (&self.orbit, self.cycle());
        if orbit.is_oversized() {
            let letter = if cycle.shift() == (0, 0) { 'p' } else { 'q' };
            let (apgcode, name) = (alloc::format!("ov_{letter}{}", cycle.period()), None);
            return Vec::from([Object {
                label: Arc::new(Label { apgcode, name }),
                cycle,
                pattern: Pattern::from_iter(Self::all_cells([self], time)),
            }]);
        }
        let parts = (orbit.parts).get_or_init(|| parts::of(&orbit.rule, &orbit.phases));
        let object = |part: &Part| Object {
            label: part.label.clone(),
            cycle: part.phases.cycle,
            pattern: Pattern::from_iter(self.placed(part.phases.at(time.into()))),
        };
        parts.iter().map(object).collect()
    }

    /// A phase in its place, at a time when that is known to be within 64-bit coordinates.
    fn placed(&self, (cells, [dx, dy]): (&[Point], [i128; 2])) -> impl Iterator<Item = Point> {
        moved(cells, self.origin.x + dx as i64, self.origin.y + dy as i64)
    }
}

/// What the cells of clusters are a few generations later.
pub(super) fn after(rule: &PlainRule, cells: &[Point], generations: u64) -> Vec<Point> {
    let start = Snapshot::new(cells.iter().copied().collect(), Rule::clone(rule));
    let later = Universe::from_snapshot(&start).and_then(|mut universe| {
        universe.set_memory_limit(usize::MAX);
        universe.advance(generations)?;
        universe.to_pattern()
    });
    let later = later.expect("clusters have been run before, and are far from the plane's edge");
    later.cells().collect()
}

pub(super) fn moved(cells: &[Point], dx: i64, dy: i64) -> impl Iterator<Item = Point> {
    (cells.iter()).map(move |cell| Point::new(cell.x + dx, cell.y + dy))
}

fn moved_box(rect: Rect, dx: i64, dy: i64) -> Rect {
    Rect::from_corners(
        (rect.left() + dx, rect.top() + dy),
        (rect.right() + dx, rect.bottom() + dy),
    )
}

/// The bounding box of at least one cell, in reading order.
pub(super) fn bounds(cells: &[Point]) -> Rect {
    let widen = |(left, right): (i64, i64), cell: &Point| (left.min(cell.x), right.max(cell.x));
    let (left, right) = cells.iter().fold((i64::MAX, i64::MIN), widen);
    Rect::from_corners((left, cells[0].y), (right, cells[cells.len() - 1].y))
}
