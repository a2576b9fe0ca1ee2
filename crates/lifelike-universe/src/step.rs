//! Time in a universe.

use std::ops::ControlFlow;

use lifelike_cells::{Cancelled, Control, Count};

use crate::progress::Job;
use crate::universe::Space;
use crate::{Progress, Universe, UniverseError, bounded};

impl Universe {
    /// Advances one generation.
    ///
    /// ```
    /// # use lifelike_patterns::rle;
    /// # use lifelike_universe::Universe;
    /// let mut universe = Universe::from_snapshot(&rle::parse("3o$3o$3o!")?)?;
    /// universe.step()?;
    /// assert_eq!(universe.population(), 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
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
    /// # use lifelike_patterns::rle;
    /// # use lifelike_universe::Universe;
    /// let mut r_pentomino = Universe::from_snapshot(&rle::parse("b2o$2o$bo!")?)?;
    /// r_pentomino.advance(1103)?;
    /// assert_eq!(r_pentomino.population(), 116);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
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
    /// # use lifelike_patterns::rle;
    /// # use lifelike_universe::Universe;
    /// let mut glider = Universe::from_snapshot(&rle::parse("bo$2bo$3o!")?)?;
    /// glider.advance_by(&"1e30".parse()?)?;
    /// assert_eq!(glider.population(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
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
    /// # use lifelike_patterns::rle;
    /// # use lifelike_universe::{Universe, UniverseError};
    /// use std::ops::ControlFlow;
    /// use std::time::{Duration, Instant};
    ///
    /// let mut seeds = Universe::from_snapshot(&rle::parse("x = 3, y = 2, rule = B2/S\n2o$2bo!")?)?;
    /// let deadline = Instant::now() + Duration::from_millis(20);
    /// let outcome = seeds.advance_with(&1_000_000.into(), |_| {
    ///     if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// });
    /// assert!(matches!(outcome, Err(UniverseError::Cancelled { .. })));
    /// assert!(seeds.generation() < 1_000_000);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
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

    /// Advances as one step of longer work: within the memory limit of `control` as well as its
    /// own, and [polling](Control::poll) it.
    ///
    /// # Errors
    ///
    /// As [`advance_with`](Self::advance_with).
    pub fn advance_under(
        &mut self,
        generations: u64,
        control: &mut Control<'_>,
    ) -> Result<(), UniverseError> {
        let own_limit = self.memory_limit;
        self.memory_limit = own_limit.at_most(control.memory_limit());
        let outcome = self.advance_with(&generations.into(), |_| match control.poll() {
            Ok(()) => ControlFlow::Continue(()),
            Err(Cancelled) => ControlFlow::Break(()),
        });
        self.memory_limit = own_limit;
        outcome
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
    /// # use lifelike_universe::{Rule, Universe};
    /// let mut universe = Universe::new(Rule::life());
    /// universe.advance(10)?;
    /// assert_eq!(universe.generation(), 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generation(&self) -> Count {
        self.generation.clone()
    }

    /// Renumbers the present generation.
    ///
    /// ```
    /// # use lifelike_universe::{Rule, Universe};
    /// let mut universe = Universe::new(Rule::life());
    /// universe.set_generation(1970);
    /// assert_eq!(universe.generation(), 1970);
    /// ```
    pub fn set_generation(&mut self, generation: impl Into<Count>) {
        self.generation = generation.into();
    }
}
