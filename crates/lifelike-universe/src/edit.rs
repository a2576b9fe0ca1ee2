//! Reading and changing a universe's cells between runs.

use std::sync::Arc;

use lifelike_cells::{Paste, Pattern, Point, Rect};

use crate::engine::Stop;
use crate::plane::Plane;
use crate::universe::{Space, check_state};
use crate::{Universe, UniverseError};

impl Universe {
    /// Whether a cell is alive, or under a Generations rule dying. On a torus or a tube any
    /// coordinates name a cell.
    ///
    /// ```
    /// # use lifelike_universe::{Rule, Universe};
    /// assert!(!Universe::new(Rule::life()).get((-7, 3)));
    /// ```
    pub fn get(&self, point: impl Into<Point>) -> bool {
        self.state(point) != 0
    }

    /// A cell's state: 0 for dead, 1 for alive, and under a Generations rule 2 and up for dying.
    ///
    /// ```
    /// # use lifelike_universe::Universe;
    /// let mut universe = Universe::new("Brian's Brain".parse()?);
    /// universe.set((2, 3), true)?;
    /// universe.step()?;
    /// assert_eq!(universe.state((2, 3)), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn state(&self, point: impl Into<Point>) -> u8 {
        match &self.space {
            Space::Plane(plane) => plane.state(point.into()),
            Space::Bounded(grid) => grid.state(point),
        }
    }

    /// Makes a cell alive or dead.
    ///
    /// ```
    /// # use lifelike_universe::{Rule, Universe};
    /// let mut universe = Universe::new(Rule::life());
    /// universe.set((-7, 3), true)?;
    /// assert!(universe.get((-7, 3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the cell lies beyond a dead edge, or the memory limit is reached.
    pub fn set(&mut self, point: impl Into<Point>, alive: bool) -> Result<(), UniverseError> {
        self.set_state(point, alive.into())
    }

    /// Puts a cell in any of the rule's states.
    ///
    /// ```
    /// # use lifelike_universe::Universe;
    /// let mut universe = Universe::new("Brian's Brain".parse()?);
    /// universe.set_state((2, 3), 2)?;
    /// assert!(universe.set_state((2, 3), 3).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rule has no such state, or as [`set`](Self::set).
    pub fn set_state(&mut self, point: impl Into<Point>, state: u8) -> Result<(), UniverseError> {
        check_state(self.rule(), state)?;
        let point = point.into();
        let outcome = match &mut self.space {
            Space::Plane(plane) => {
                let cell = plane.wrapped(Pattern::from_states([(point, state.max(1))]))?;
                if plane.state(point) == state {
                    return Ok(());
                }
                plane.paint(&cell, state != 0, self.memory_limit)
            }
            Space::Bounded(grid) => return Ok(Arc::make_mut(grid).set_state(point, state)?),
        };
        outcome.map_err(|stop| self.error(stop))
    }

    /// Flips a cell, and returns whether it is now alive.
    ///
    /// ```
    /// # use lifelike_universe::{Rule, Universe};
    /// let mut universe = Universe::new(Rule::life());
    /// assert!(universe.toggle((2, 3))?);
    /// assert!(!universe.toggle((2, 3))?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`set`](Self::set).
    pub fn toggle(&mut self, point: impl Into<Point>) -> Result<bool, UniverseError> {
        let point = point.into();
        let alive = !self.get(point);
        self.set(point, alive)?;
        Ok(alive)
    }

    /// Adds a pattern's cells in their states, with the top-left corner of its bounding box at `at`.
    ///
    /// ```
    /// # use lifelike_patterns::zoo;
    /// # use lifelike_universe::{Rule, Universe};
    /// let mut universe = Universe::new(Rule::life());
    /// universe.place(&zoo::find("block")?.pattern(), (-100, 40))?;
    /// assert!(universe.get((-99, 41)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the pattern has a state that the rule lacks, would overhang a dead edge or leave the
    /// range of `i64`, or the memory limit is reached.
    pub fn place(&mut self, pattern: &Pattern, at: impl Into<Point>) -> Result<(), UniverseError> {
        check_state(self.rule(), pattern.max_state())?;
        let outcome = match &mut self.space {
            Space::Plane(plane) => {
                let mut cells = Pattern::new();
                cells.place(pattern, at)?;
                let cells = plane.wrapped(cells)?;
                plane.paint(&cells, true, self.memory_limit)
            }
            Space::Bounded(grid) => return Ok(Arc::make_mut(grid).place(pattern, at)?),
        };
        outcome.map_err(|stop| self.error(stop))
    }

    /// Pastes a pattern at its own coordinates. It wraps as in [`place`](Self::place).
    ///
    /// ```
    /// # use lifelike_universe::{Paste, Pattern, Rule, Universe};
    /// let mut universe = Universe::new(Rule::life());
    /// universe.paste(&Pattern::from([(-1, 5), (0, 5)]), Paste::Or)?;
    /// universe.paste(&Pattern::from([(0, 5), (1, 5)]), Paste::Xor)?;
    /// assert_eq!(universe.to_pattern()?, Pattern::from([(-1, 5), (1, 5)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`place`](Self::place), or on a bounded grid as [`Grid::paste`](crate::Grid::paste).
    pub fn paste(&mut self, pattern: &Pattern, mode: Paste) -> Result<(), UniverseError> {
        check_state(self.rule(), pattern.max_state())?;
        let plane = match &mut self.space {
            Space::Plane(plane) => plane,
            Space::Bounded(grid) => return Ok(Arc::make_mut(grid).paste(pattern, mode)?),
        };
        let (cells, background) = (plane.wrapped(pattern.clone())?, plane.background());
        let (alive, dead) = match (mode, pattern.bounding_box()) {
            (Paste::Erase, _) => (Pattern::new(), cells),
            (Paste::Xor, _) => {
                let hit = cells
                    .cells()
                    .filter(|&cell| plane.state(cell) != 0)
                    .collect();
                (&cells - &hit, hit)
            }
            (Paste::Copy, Some(bounds)) => {
                let covered = &self.live_cells_under(bounds, background)? - &cells;
                (cells, covered)
            }
            _ => (cells, Pattern::new()),
        };
        let Space::Plane(plane) = &mut self.space else {
            unreachable!("a grid has returned above");
        };
        // An engine stores the cells that differ from the background. Adding those comes first, and
        // only that is held to the limit, so that a failure changes nothing.
        let (added, removed) = if background {
            (dead, alive)
        } else {
            (alive, dead)
        };
        let outcome = plane
            .paint(&added, !background, self.memory_limit)
            .and_then(|()| plane.paint(&removed, background, usize::MAX.into()));
        outcome.map_err(|stop| self.error(stop))
    }

    /// At least the live cells that `rect` covers, once it is wrapped round a tube.
    fn live_cells_under(&self, rect: Rect, background: bool) -> Result<Pattern, UniverseError> {
        let wrap = |first: i64, last: i64, side: Option<u32>| match side.map(i64::from) {
            None => vec![(first, last)],
            Some(side) if last.abs_diff(first) >= side as u64 => vec![(0, side - 1)],
            Some(side) => match (first.rem_euclid(side), last.rem_euclid(side)) {
                (first, last) if first <= last => vec![(first, last)],
                (first, last) => vec![(0, last), (first, side - 1)],
            },
        };
        let mut cells = Pattern::new();
        for (left, right) in wrap(rect.left(), rect.right(), self.topology().width()) {
            for (top, bottom) in wrap(rect.top(), rect.bottom(), self.topology().height()) {
                let part = Rect::from_corners((left, top), (right, bottom));
                // A pattern takes up to 32 bytes for each 64 cells of a row.
                let bytes = (part.width() / 2 + 64).saturating_mul(part.height());
                cells |= &match background {
                    false => self.window(part)?,
                    true if self.memory_limit.allows(bytes) => Pattern::filled(part),
                    true => return Err(self.error(Stop::OutOfMemory)),
                };
            }
        }
        Ok(cells)
    }

    /// Kills every cell, the background too. The generation stays.
    ///
    /// ```
    /// # use lifelike_patterns::rle;
    /// # use lifelike_universe::Universe;
    /// let mut universe = Universe::from_snapshot(&rle::parse("3o!")?)?;
    /// universe.clear();
    /// assert!(universe.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clear(&mut self) {
        match &mut self.space {
            Space::Plane(plane) => **plane = Plane::new(plane.rule().clone(), plane.topology()),
            Space::Bounded(grid) => Arc::make_mut(grid).clear(),
        }
    }
}
