//! Tubes and strips: endless along one axis, and wrapped or walled along the other.
//!
//! A run is a series of *laps*. Each puts the cells on a [`Grid`] with as much room around them as
//! light crosses in the lap, so the grid's own ends never matter. A wrapped grid also keeps a live
//! background uniform.
//!
//! Between laps the cells are moved back to 0 along the endless axis, and the distance is counted
//! apart. A spaceship then repeats just as an oscillator does, and a [`CycleFinder`] finds either.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use lifelike_cells::big::BigInt;
use lifelike_cells::tree::{Bounds, Quadtree};
use lifelike_cells::words::{self, Word};
use lifelike_cells::{Pattern, Point, Rect};
use lifelike_grid::Grid;
use lifelike_rule::{Rule, Surface, Topology};

use super::{Cells, Plane, View};
use crate::UniverseError;
use crate::bounded::Bulk;
use crate::cycle::CycleFinder;
use crate::engine::{Stop, background_after};
use crate::memory::Limit;
use crate::progress::Job;

/// Laps are multiples of this, as are the common periods.
const SHORTEST_LAP: u64 = 60;
/// Long enough that moving the cells on and off a grid takes little of the time.
const LONGEST_LAP: u64 = 16 * SHORTEST_LAP;
/// About what a word of cells takes as a pattern, with the copies that a lap makes.
const BYTES_PER_WORD: u64 = 128;
const WORK_PER_WORD: u64 = 100;

/// The cells of a tube between laps.
#[derive(Clone)]
struct Train {
    /// They start at 0 along the endless axis.
    cells: Pattern,
    background: bool,
    /// Where that 0 really is.
    position: BigInt,
}

/// Trains are the same wherever they are.
impl PartialEq for Train {
    fn eq(&self, other: &Self) -> bool {
        self.background == other.background && self.cells == other.cells
    }
}

impl Eq for Train {}

impl Hash for Train {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.background, &self.cells).hash(state);
    }
}

struct Tube<'a> {
    rule: &'a Rule,
    topology: Topology,
    cap: Limit,
}

impl Plane {
    /// `cells`, with those beyond a tube's seam wrapped round. On the plane they stay as they are.
    pub(crate) fn wrapped(&self, cells: Pattern) -> Result<Pattern, UniverseError> {
        let topology = self.topology;
        if topology == Topology::plane() || self.holds(cells.bounding_box().map(Bounds::from)) {
            return Ok(cells);
        }
        let wrap = |(Point { x, y }, state)| Some((topology.resolve(x, y)?, state));
        let mut wrapped = Pattern::new();
        for cell in cells.states() {
            let (point, state) = wrap(cell).ok_or(UniverseError::OutsideStrip { topology })?;
            wrapped.set_state(point, state);
        }
        Ok(wrapped)
    }

    /// Brings cells that were just loaded into the tube, if this is one.
    pub(super) fn fit_tube(&mut self) -> Result<(), UniverseError> {
        if self.topology != Topology::plane() && !self.holds(self.view().bounds()) {
            let cells = self.wrapped(self.to_snapshot().into_pattern()?)?;
            self.cells = Cells::Pattern(Arc::new(cells), self.background());
        }
        Ok(())
    }

    fn holds(&self, bounds: Option<Bounds>) -> bool {
        let within = |side: Option<u32>, first: &BigInt, last: &BigInt| {
            side.is_none_or(|side| *first >= BigInt::ZERO && *last < side.into())
        };
        bounds.is_none_or(|bounds| {
            within(self.topology.width(), &bounds.left, &bounds.right)
                && within(self.topology.height(), &bounds.top, &bounds.bottom)
        })
    }

    pub(super) fn advance_tube(&mut self, job: &mut Job<'_>, cap: Limit) -> Result<(), Stop> {
        let tube = Tube {
            rule: &self.rule,
            topology: self.topology,
            cap,
        };
        let mut train = tube.board(self.view(), self.background())?;
        let outcome = tube.run(&mut train, job);
        self.cells = tube.rest(train);
        outcome
    }
}

impl Tube<'_> {
    /// The one of `x` and `y` that is on the endless axis.
    fn along<T>(&self, x: T, y: T) -> T {
        if self.topology.width().is_none() {
            x
        } else {
            y
        }
    }

    /// A distance on the endless axis, as x and y.
    fn offset<T: Default>(&self, distance: T) -> (T, T) {
        match self.topology.width() {
            None => (distance, T::default()),
            Some(_) => (T::default(), distance),
        }
    }

    fn board(&self, view: View<'_>, background: bool) -> Result<Train, Stop> {
        let start = |bounds: Bounds| self.along(bounds.left, bounds.top);
        let position = view.bounds().map(start).unwrap_or_default();
        let (dx, dy) = self.offset(-&position);
        let expand = |tree: &Quadtree| {
            let bytes = tree.leaf_count().saturating_mul(4 * BYTES_PER_WORD);
            let fits = self.cap.allows(bytes).then_some(tree)?;
            fits.translated(&dx, &dy).to_pattern(u64::MAX).ok()
        };
        let cells = match view {
            View::Pattern(cells) => {
                moved(cells, &dx, &dy).or_else(|| expand(&Quadtree::from_pattern(cells)))
            }
            View::Tree(tree) => expand(tree),
            View::Tiles(_) | View::Grid(_) => unreachable!("a tube rests as a pattern or a tree"),
        };
        let cells = cells.ok_or(Stop::OutOfMemory)?;
        Ok(Train {
            cells,
            background,
            position,
        })
    }

    fn rest(&self, train: Train) -> Cells {
        let (dx, dy) = self.offset(train.position);
        match moved(&train.cells, &dx, &dy) {
            Some(cells) => Cells::Pattern(Arc::new(cells), train.background),
            None => {
                let tree = Quadtree::from_pattern(&train.cells).translated(&dx, &dy);
                Cells::Tree(Arc::new(tree), train.background)
            }
        }
    }

    fn run(&self, train: &mut Train, job: &mut Job<'_>) -> Result<(), Stop> {
        let mut finder = CycleFinder::new(None);
        while !job.is_finished() {
            if job.is_cancelled() {
                return Err(Stop::Interrupted);
            }
            let bounds = train.cells.bounding_box();
            let length = bounds.map_or(0, |bounds| self.along(bounds.width(), bounds.height()));
            let lap = (length / 8).clamp(SHORTEST_LAP, LONGEST_LAP) / SHORTEST_LAP * SHORTEST_LAP;
            let most = job.remaining_u64().min(finder.longest_step());
            let passed = self.lap(train, bounds, lap.min(most), job)?;
            if let Some((earlier, age)) = finder.look(train, passed, lap, job.remaining_u64()) {
                let cycles = job.remaining() / age;
                train.position +=
                    (&train.position - earlier.position) * BigInt::from(cycles.clone());
                job.complete(cycles * age);
            }
        }
        Ok(())
    }

    /// Runs one lap, or part of it if cancelled, and returns the generations that passed.
    fn lap(
        &self,
        train: &mut Train,
        bounds: Option<Rect>,
        lap: u64,
        job: &mut Job<'_>,
    ) -> Result<u64, Stop> {
        let Some(bounds) = bounds else {
            train.background = background_after(self.rule, train.background, lap);
            job.complete(lap);
            return Ok(lap);
        };
        let (mut grid, corner, bulk) = self.grid_around(train, bounds, lap)?;
        let mut done = 0;
        while done < lap && !job.is_cancelled() {
            let generations = bulk.stride().min(lap - done);
            grid.advance(generations);
            job.complete(generations);
            job.poll(generations * bulk.work, 0);
            done += generations;
        }
        train.background = background_after(self.rule, train.background, done);
        let mut cells = grid.to_pattern();
        if train.background {
            cells = everywhere(&grid) - &cells;
        }
        job.poll(words::from_pattern(&cells).len() as u64 * WORK_PER_WORD, 0);
        let start = |bounds: Rect| self.along(corner.x + bounds.left(), corner.y + bounds.top());
        let start = cells.bounding_box().map_or(0, start);
        let (dx, dy) = self.offset(start);
        train.cells = cells
            .translated(corner.x - dx, corner.y - dy)
            .expect("a grid is small");
        train.position += start;
        Ok(done)
    }

    /// A grid with the cells and `margin` more around them, its top-left corner, and its size.
    fn grid_around(
        &self,
        train: &Train,
        bounds: Rect,
        margin: u64,
    ) -> Result<(Grid, Point, Bulk), Stop> {
        let span = |side: Option<u32>, first: i64, last: i64| {
            let (first, end) = (first - margin as i64, last.checked_add(margin as i64 + 1)?);
            match side {
                Some(side) if first < 0 || end > side.into() => Some((0, side)),
                _ => Some((first, u32::try_from(end.abs_diff(first)).ok()?)),
            }
        };
        let across = span(self.topology.width(), bounds.left(), bounds.right());
        let down = span(self.topology.height(), bounds.top(), bounds.bottom());
        let ((left, width), (top, height)) = across.zip(down).ok_or(Stop::OutOfMemory)?;

        let bulk = Bulk::of(width, height, self.rule);
        let listed = match train.background || self.rule.has_b0() {
            true => bulk.work,
            false => {
                (words::from_pattern(&train.cells).len() * words::plane_count(&train.cells)) as u64
            }
        };
        if !self.cap.allows(
            bulk.bytes
                .saturating_add(listed.saturating_mul(BYTES_PER_WORD)),
        ) {
            return Err(Stop::OutOfMemory);
        }
        let new = match self.topology.surface() {
            Surface::Torus => Grid::torus,
            _ => Grid::boxed,
        };
        let mut grid = new(width, height, self.rule.clone()).map_err(|_| Stop::OutOfMemory)?;
        let mut cells = train
            .cells
            .translated(-left, -top)
            .expect("a grid is small");
        if train.background {
            cells = everywhere(&grid) - &cells;
        }
        if let Some(bounds) = cells.bounding_box() {
            grid.place(&cells, bounds.top_left())
                .expect("the grid was made for them");
        }
        Ok((grid, Point::new(left, top), bulk))
    }
}

/// `cells` moved, if that keeps within `i64`.
fn moved(cells: &Pattern, dx: &BigInt, dy: &BigInt) -> Option<Pattern> {
    cells
        .translated(dx.try_into().ok()?, dy.try_into().ok()?)
        .ok()
}

/// Every cell of the grid.
fn everywhere(grid: &Grid) -> Pattern {
    let width = i64::from(grid.width());
    words::to_pattern((0..i64::from(grid.height())).flat_map(|y| {
        (0..width).step_by(64).map(move |x| Word {
            x,
            y,
            bits: u64::MAX >> (x + 64 - width).max(0),
        })
    }))
}
