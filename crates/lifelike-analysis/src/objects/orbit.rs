//! A periodic pattern with all its phases, so that any generation can be looked up.

use alloc::sync::Arc;
use alloc::vec::Vec;
use std::sync::OnceLock;

use lifelike_cells::{Pattern, Point, Rect, Snapshot};
use lifelike_rule::Rule;
use lifelike_universe::Universe;

use super::parts::{self, Part};
use super::{MAX_CELLS, Object};
use crate::{Cycle, period_and_shift};

/// The generations of one period, each a non-empty list of cells in reading order.
#[derive(Debug)]
pub(super) struct Phases {
    pub(super) cycle: Cycle,
    pub(super) cells: Vec<Vec<Point>>,
}

impl Phases {
    /// The phase at any time, past or future, and how far it has moved.
    pub(super) fn at(&self, time: i128) -> (&[Point], [i128; 2]) {
        let period = i128::from(self.cycle.period);
        let (laps, (dx, dy)) = (time.div_euclid(period), self.cycle.shift);
        let cells = &self.cells[(time - laps * period) as usize];
        (cells, [dx, dy].map(|step| laps * i128::from(step)))
    }

    /// The cells at a time when they are known to be within 64-bit coordinates.
    fn placed(&self, origin: Point, time: i64) -> impl Iterator<Item = Point> {
        let (cells, [dx, dy]) = self.at(time.into());
        moved(cells, origin.x + dx as i64, origin.y + dy as i64)
    }
}

#[derive(Debug)]
pub(super) struct Orbit {
    pub(super) phases: Phases,
    /// At time t the cells lie in this box, moved by t times the velocity, rounded down.
    pub(super) hull: Rect,
    /// Most searches fail on some other cluster, and never ask.
    parts: OnceLock<Vec<Part>>,
}

impl Orbit {
    /// Runs `cells` alone, and succeeds if they come back within `limit` generations.
    pub(super) fn find(rule: &Rule, cells: &[Point], limit: u64) -> Option<Self> {
        let start = Snapshot::new(cells.iter().copied().collect(), rule.clone());
        let mut universe = Universe::from_snapshot(&start).ok()?;
        let cycle = period_and_shift(&universe, limit).ok()?;
        let (mut phases, mut size) = (alloc::vec![cells.to_vec()], cells.len());
        let mut hull = bounds(cells);
        for time in 1..cycle.period as i64 {
            universe.step().ok()?;
            let phase: Vec<Point> = universe.to_pattern().ok()?.cells().collect();
            size += phase.len();
            if size as u64 > MAX_CELLS {
                return None;
            }
            let back = |step: i64| -(step * time).div_euclid(cycle.period as i64);
            let (dx, dy) = (back(cycle.shift.0), back(cycle.shift.1));
            hull = hull.union(moved_box(bounds(&phase), dx, dy));
            phases.push(phase);
        }
        Some(Self {
            phases: Phases {
                cycle,
                cells: phases,
            },
            hull,
            parts: OnceLock::new(),
        })
    }

    pub(super) fn size(&self) -> usize {
        self.phases.cells.iter().map(Vec::len).sum()
    }
}

/// An orbit in its place. Time 0 is the generation of the ash that it was found in.
#[derive(Clone, Debug)]
pub(crate) struct Cluster {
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

    pub(crate) fn population(&self, time: i64) -> u64 {
        self.orbit.phases.at(time.into()).0.len() as u64
    }

    pub(crate) fn cells(&self, time: i64) -> impl Iterator<Item = Point> {
        self.orbit.phases.placed(self.origin, time)
    }

    pub(super) fn objects(&self, rule: &Rule, time: i64) -> impl Iterator<Item = Object> {
        let parts = (self.orbit.parts).get_or_init(|| parts::of(rule, &self.orbit.phases));
        parts.iter().map(move |part| Object {
            label: part.label.clone(),
            cycle: part.phases.cycle,
            pattern: Pattern::from_iter(part.phases.placed(self.origin, time)),
        })
    }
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
