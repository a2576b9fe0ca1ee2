//! Tubes and strips: endless along one axis, and wrapped or walled along the other.
//!
//! A run is cut into chunks of generations. Each puts the cells on a [`Grid`] with as much room
//! around them as light crosses in that time, so the grid's own ends never matter. A wrapped grid
//! also keeps a live background uniform.
//!
//! Between chunks the cells are moved back to 0 along the endless axis, and the distance is counted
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
use crate::bounded::GridCost;
use crate::countdown::Countdown;
use crate::cycle::CycleFinder;
use crate::engine::{Stop, background_after};
use crate::memory::MemoryLimit;

/// A chunk's generations are a multiple of this, which the common periods divide.
const SHORTEST_CHUNK: u64 = 60;
/// Long enough that moving the cells on and off a grid takes little of the time.
const LONGEST_CHUNK: u64 = 16 * SHORTEST_CHUNK;
/// About how many bytes a word of 64 cells takes as a pattern, with the copies that a chunk makes.
const BYTES_PER_WORD: u64 = 128;
/// Estimated nanoseconds to move a word on and off a grid.
const WORK_PER_WORD: u64 = 100;

/// The cells of a tube between chunks.
#[derive(Clone)]
struct TubeCells {
    /// It starts at 0 along the endless axis.
    pattern: Pattern,
    background: bool,
    /// Where that 0 really is.
    position: BigInt,
}

/// The position is ignored, so that a spaceship repeats.
impl PartialEq for TubeCells {
    fn eq(&self, other: &Self) -> bool {
        self.background == other.background && self.pattern == other.pattern
    }
}

impl Eq for TubeCells {}

impl Hash for TubeCells {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.background, &self.pattern).hash(state);
    }
}

struct Tube<'a> {
    rule: &'a Rule,
    topology: Topology,
    cap: MemoryLimit,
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

    pub(super) fn advance_tube(
        &mut self,
        countdown: &mut Countdown<'_, '_>,
        cap: MemoryLimit,
    ) -> Result<(), Stop> {
        let tube = Tube {
            rule: &self.rule,
            topology: self.topology,
            cap,
        };
        let mut state = tube.normalize(self.view(), self.background())?;
        let outcome = tube.run(&mut state, countdown);
        self.cells = tube.denormalize(state);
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

    /// The cells, moved to start at 0 along the endless axis.
    fn normalize(&self, view: View<'_>, background: bool) -> Result<TubeCells, Stop> {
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
            View::Tiles(_) | View::Grid(_) => unreachable!("a tube is kept as a pattern or a tree"),
        };
        let cells = cells.ok_or(Stop::OutOfMemory)?;
        Ok(TubeCells {
            pattern: cells,
            background,
            position,
        })
    }

    /// The cells, moved back to where they really are.
    fn denormalize(&self, state: TubeCells) -> Cells {
        let (dx, dy) = self.offset(state.position);
        match moved(&state.pattern, &dx, &dy) {
            Some(cells) => Cells::Pattern(Arc::new(cells), state.background),
            None => {
                let tree = Quadtree::from_pattern(&state.pattern).translated(&dx, &dy);
                Cells::Tree(Arc::new(tree), state.background)
            }
        }
    }

    fn run(&self, state: &mut TubeCells, countdown: &mut Countdown<'_, '_>) -> Result<(), Stop> {
        let mut finder = CycleFinder::new(None);
        while !countdown.is_finished() {
            if countdown.is_cancelled() {
                return Err(Stop::Interrupted);
            }
            let bounds = state.pattern.bounding_box();
            let length = bounds.map_or(0, |bounds| self.along(bounds.width(), bounds.height()));
            let chunk =
                (length / 8).clamp(SHORTEST_CHUNK, LONGEST_CHUNK) / SHORTEST_CHUNK * SHORTEST_CHUNK;
            let most = countdown.remaining_u64().min(finder.longest_step());
            let passed = self.run_chunk(state, bounds, chunk.min(most), countdown)?;
            if let Some((earlier, age)) =
                finder.check(state, passed, chunk, countdown.remaining_u64())
            {
                let cycles = countdown.remaining() / age;
                state.position +=
                    (&state.position - earlier.position) * BigInt::from(cycles.clone());
                countdown.complete(cycles * age);
            }
        }
        Ok(())
    }

    /// Runs `chunk` generations, or fewer if cancelled, and returns the generations that passed.
    fn run_chunk(
        &self,
        state: &mut TubeCells,
        bounds: Option<Rect>,
        chunk: u64,
        countdown: &mut Countdown<'_, '_>,
    ) -> Result<u64, Stop> {
        let Some(bounds) = bounds else {
            state.background = background_after(self.rule, state.background, chunk);
            countdown.complete(chunk);
            return Ok(chunk);
        };
        let (mut grid, corner, cost) = self.grid_around(state, bounds, chunk)?;
        let mut done = 0;
        while done < chunk && !countdown.is_cancelled() {
            let generations = cost.stride().min(chunk - done);
            grid.advance(generations);
            countdown.complete(generations);
            countdown.poll(generations * cost.work, 0);
            done += generations;
        }
        state.background = background_after(self.rule, state.background, done);
        let mut cells = grid.to_pattern();
        if state.background {
            cells = everywhere(&grid) - &cells;
        }
        countdown.poll(words::from_pattern(&cells).len() as u64 * WORK_PER_WORD, 0);
        let start = |bounds: Rect| self.along(corner.x + bounds.left(), corner.y + bounds.top());
        let start = cells.bounding_box().map_or(0, start);
        let (dx, dy) = self.offset(start);
        state.pattern = cells
            .translated(corner.x - dx, corner.y - dy)
            .expect("a grid is small");
        state.position += start;
        Ok(done)
    }

    /// A grid with the cells and `margin` more around them, its top-left corner, and its cost.
    fn grid_around(
        &self,
        state: &TubeCells,
        bounds: Rect,
        margin: u64,
    ) -> Result<(Grid, Point, GridCost), Stop> {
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

        let cost = GridCost::of(width, height, self.rule);
        let listed = match state.background || self.rule.has_b0() {
            true => cost.work,
            false => {
                (words::from_pattern(&state.pattern).len() * words::plane_count(&state.pattern))
                    as u64
            }
        };
        if !self.cap.allows(
            cost.bytes
                .saturating_add(listed.saturating_mul(BYTES_PER_WORD)),
        ) {
            return Err(Stop::OutOfMemory);
        }
        let new = match self.topology.surface() {
            Surface::Torus => Grid::torus,
            _ => Grid::boxed,
        };
        let mut grid = new(width, height, self.rule.clone()).map_err(|_| Stop::OutOfMemory)?;
        let mut cells = state
            .pattern
            .translated(-left, -top)
            .expect("a grid is small");
        if state.background {
            cells = everywhere(&grid) - &cells;
        }
        if let Some(bounds) = cells.bounding_box() {
            grid.place(&cells, bounds.top_left())
                .expect("the grid was made for them");
        }
        Ok((grid, Point::new(left, top), cost))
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
