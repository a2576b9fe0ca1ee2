//! Time on a grid.

use core::{iter, mem};

use lifelike_rule::Surface;

use crate::Grid;
use crate::sweep::Sweep;

impl Grid {
    /// Advances one generation.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// let mut grid = Grid::torus(8, 8, Rule::life())?;
    /// grid.set((2, 3), true)?;
    /// grid.step();
    /// assert!(grid.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn step(&mut self) {
        self.advance(1);
    }

    /// Advances any number of generations. This is often faster than as many steps.
    ///
    /// With the `parallel` feature a large grid uses the threads of the current `rayon` pool.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// # use lifelike_patterns::zoo;
    /// let mut grid = Grid::torus(8, 8, Rule::life())?;
    /// grid.place(&zoo::find("glider")?.pattern(), (0, 0))?;
    /// let start = grid.clone();
    /// grid.advance(32);
    /// assert_eq!(grid, start); // once round the torus
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advance(&mut self, generations: u64) {
        let has_seams = !self.board.shape().wraps && self.topology().surface() != Surface::Box;
        if has_seams || !self.ages.is_empty() {
            for _ in 0..generations {
                self.hide_dying();
                self.sweep(1);
                if has_seams {
                    self.mend_seams();
                }
                if self.ages.is_empty() {
                    mem::swap(&mut self.board, &mut self.spare);
                } else {
                    self.decay();
                }
            }
        } else {
            self.sweep(generations);
            if generations % 2 == 1 {
                mem::swap(&mut self.board, &mut self.spare);
            }
        }
        self.generation = self.generation.saturating_add(generations);
    }

    /// After an odd count the result is in `spare`.
    fn sweep(&mut self, generations: u64) {
        let sweep = Sweep::new(&self.kernel, self.board.shape(), &self.dead_row);
        sweep.advance(
            [self.board.words_mut(), self.spare.words_mut()],
            generations,
        );
    }

    /// The generations that have passed. It stops at `u64::MAX`.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// let mut grid = Grid::torus(8, 8, Rule::life())?;
    /// grid.advance(10);
    /// assert_eq!(grid.generation(), 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Renumbers the present generation, as when a display starts a new soup.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// let mut grid = Grid::torus(8, 8, Rule::life())?;
    /// grid.advance(10);
    /// grid.set_generation(0);
    /// assert_eq!(grid.generation(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_generation(&mut self, generation: u64) {
        self.generation = generation;
    }

    /// This generation and all those after it, each as a copy. The grid itself doesn't change.
    ///
    /// ```
    /// # use lifelike_grid::{Grid, Rule};
    /// # use lifelike_patterns::zoo;
    /// let mut grid = Grid::torus(24, 24, Rule::life())?;
    /// grid.place(&zoo::find("r-pentomino")?.pattern(), (10, 10))?;
    /// let populations: Vec<u64> = grid.generations().take(4).map(|g| g.population()).collect();
    /// assert_eq!(populations, [5, 6, 7, 9]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generations(&self) -> impl Iterator<Item = Grid> + Clone + use<> {
        iter::successors(Some(self.clone()), |grid| {
            let mut next = grid.clone();
            next.step();
            Some(next)
        })
    }
}
