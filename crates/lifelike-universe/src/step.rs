//! Time in a universe.

use std::ops::ControlFlow;

use lifelike_cells::Count;

use crate::progress::Job;
use crate::universe::Space;
use crate::{Progress, Universe, UniverseError, bounded};

impl Universe {
    /// Advances one generation.
    ///
    /// ```
    /// # use lifelike::{Universe, rle};
    /// let mut universe = Universe::from_snapshot(&rle::parse("3o$3o$3o!")?)?;
    /// universe.step()?;
    /// assert_eq!(universe.population(), 8);
    /// # Ok::<(), lifelike::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`advance`](Self::advance).
    pub fn step(&mut self) -> Result<(), UniverseError> {
        self.advance(1)
    }

    /// Advances any number of generations. This is often far faster than as many steps.
    ///
    /// With the `parallel` feature, large active areas use the threads of the current `rayon`
    /// pool.
    ///
    /// ```
    /// # use lifelike::{Universe, rle};
    /// let mut r_pentomino = Universe::from_snapshot(&rle::parse("b2o$2o$bo!")?)?;
    /// r_pentomino.advance(1103)?;
    /// assert_eq!(r_pentomino.population(), 116);
    /// # Ok::<(), lifelike::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the cells outgrow the [memory limit](Self::set_memory_limit). The universe stays valid,
    /// at the generation that it reached.
    pub fn advance(&mut self, generations: u64) -> Result<(), UniverseError> {
        self.advance_by(&generations.into())
    }

    /// Advances by a count that may pass 64 bits.
    ///
    /// A bounded universe or a tube skips ahead as soon as it repeats itself.
    ///
    /// ```
    /// # use lifelike::{Universe, rle};
    /// let mut glider = Universe::from_snapshot(&rle::parse("bo$2bo$3o!")?)?;
    /// glider.advance_by(&"1e30".parse()?)?;
    /// assert_eq!(glider.population(), 5);
    /// # Ok::<(), lifelike::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`advance`](Self::advance).
    pub fn advance_by(&mut self, generations: &Count) -> Result<(), UniverseError> {
        self.advance_with(generations, |_| ControlFlow::Continue(()))
    }

    /// Advances, and calls `progress` after about every millisecond of work, so not at all in a
    /// short run. It cancels the run by returning `Break`.
    ///
    /// HashLife advances in leaps that double, so its progress comes in jumps, and cancelling
    /// keeps the last whole leap. Little is lost if the run is resumed.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use std::time::{Duration, Instant};
    /// use lifelike::{Universe, UniverseError, rle};
    ///
    /// let mut seeds = Universe::from_snapshot(&rle::parse("x = 3, y = 2, rule = B2/S\n2o$2bo!")?)?;
    /// let deadline = Instant::now() + Duration::from_millis(20);
    /// let outcome = seeds.advance_with(&1_000_000.into(), |_| {
    ///     if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// });
    /// assert!(matches!(outcome, Err(UniverseError::Cancelled { .. })));
    /// assert!(seeds.generation() < 1_000_000);
    /// # Ok::<(), lifelike::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the run is cancelled before its end, or the cells outgrow the memory limit. The universe
    /// stays valid, at the generation that it reached.
    pub fn advance_with(
        &mut self,
        generations: &Count,
        mut progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<(), UniverseError> {
        self.run(Job::new(generations, &mut progress))
    }

    fn run(&mut self, mut job: Job<'_>) -> Result<(), UniverseError> {
        if job.is_finished() {
            return Ok(());
        }
        let (engine, cap) = (self.engine(), self.memory_limit);
        let outcome = match &mut self.space {
            Space::Plane(plane) => plane.advance(&mut job, engine, cap),
            Space::Bounded(grid) => bounded::advance(grid, &mut job, cap),
        };
        self.generation += job.done();
        outcome.map_err(|stop| self.error(stop))
    }

    /// The generations that have passed.
    ///
    /// ```
    /// # use lifelike::{Rule, Universe};
    /// let mut universe = Universe::new(Rule::life());
    /// universe.advance(10)?;
    /// assert_eq!(universe.generation(), 10);
    /// # Ok::<(), lifelike::Error>(())
    /// ```
    pub fn generation(&self) -> Count {
        self.generation.clone()
    }

    /// Renumbers the present generation.
    ///
    /// ```
    /// # use lifelike::{Rule, Universe};
    /// let mut universe = Universe::new(Rule::life());
    /// universe.set_generation(1970);
    /// assert_eq!(universe.generation(), 1970);
    /// ```
    pub fn set_generation(&mut self, generation: impl Into<Count>) {
        self.generation = generation.into();
    }
}
