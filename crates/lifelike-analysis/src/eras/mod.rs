//! Stable eras: how long random bounded grids take to settle, and how they end.

mod tally;

use alloc::{format, string::String, vec::Vec};
use core::ops::ControlFlow;

use lifelike_grid::{Grid, RandomWords, Seed};
use lifelike_rule::RuleSpec;
use lifelike_universe::Progress;

use crate::{AnalysisError, CycleDetector, jobs};
use lifelike_period::bounded;
pub use tally::Eras;

/// Runs many random grids until each repeats, under any rule. The result is an [`Eras`].
///
/// It is the same for any number of threads. With the `parallel` feature the soups are shared among
/// those of the current `rayon` pool.
///
/// ```
/// # use lifelike_analysis::EraSurvey;
/// let survey = EraSurvey::new("B3/S23:T16,16".parse()?).with_soups(50);
/// for density in [0.1, 0.3, 0.5] {
///     let eras = survey.clone().with_density(density).run()?;
///     println!("{density}: {} died, median {:?}", eras.died(), eras.quantile(0.5));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct EraSurvey {
    spec: RuleSpec,
    soups: u64,
    density: f64,
    seed: String,
    limit: u64,
}

/// What became of one soup.
struct Soup {
    index: u64,
    end: Option<End>,
    /// At each of the sampled generations.
    populations: Vec<u64>,
}

struct End {
    lifespan: u64,
    period: u64,
    is_empty: bool,
}

impl EraSurvey {
    /// A survey on this rule and grid, of 1000 soups of density 0.5, with the seed `"0"` and a limit
    /// of 100,000 generations.
    ///
    /// ```
    /// # use lifelike_analysis::EraSurvey;
    /// let survey = EraSurvey::new("B36/S23:P32,8".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(spec: RuleSpec) -> Self {
        Self {
            spec,
            soups: 1000,
            density: 0.5,
            seed: "0".into(),
            limit: 100_000,
        }
    }

    /// Sets the number of soups.
    ///
    /// ```
    /// # use lifelike_analysis::EraSurvey;
    /// let survey = EraSurvey::new("B3/S23:T8,8".parse()?).with_soups(20);
    /// assert_eq!(survey.run()?.soups(), 20);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_soups(self, soups: u64) -> Self {
        Self { soups, ..self }
    }

    /// Sets the chance that a cell starts alive.
    ///
    /// ```
    /// # use lifelike_analysis::EraSurvey;
    /// let survey = EraSurvey::new("B3/S23:T8,8".parse()?).with_density(1.0);
    /// assert_eq!(survey.run()?.died(), 1000);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_density(self, density: f64) -> Self {
        Self { density, ..self }
    }

    /// Sets the seed. Soup `i` is [`Grid::fill_random`] with the text `"{seed}/{i}"`.
    ///
    /// ```
    /// # use lifelike_analysis::EraSurvey;
    /// let survey = EraSurvey::new("B3/S23:T8,8".parse()?).with_seed("class");
    /// assert_eq!(survey.with_soups(1).run()?.longest_seed().as_deref(), Some("class/0"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_seed(self, seed: impl Into<String>) -> Self {
        let seed = seed.into();
        Self { seed, ..self }
    }

    /// Sets the budget. A soup is unsettled if its lifespan or its period is over this.
    ///
    /// ```
    /// # use lifelike_analysis::EraSurvey;
    /// let survey = EraSurvey::new("B3/S23:T64,64".parse()?).with_limit(10);
    /// assert_eq!(survey.with_soups(5).run()?.unsettled(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_limit(self, limit: u64) -> Self {
        Self { limit, ..self }
    }

    /// Runs the soups.
    ///
    /// ```
    /// # use lifelike_analysis::EraSurvey;
    /// assert!(EraSurvey::new("B3/S23".parse()?).run().is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the grid is unbounded or too large for the memory, or the density isn't between 0 and 1.
    pub fn run(&self) -> Result<Eras, AnalysisError> {
        self.run_with(|_| ControlFlow::Continue(()))
    }

    /// As [`run`](Self::run), but between soups tells `progress` how many are done or under way.
    ///
    /// ```
    /// # use lifelike_analysis::EraSurvey;
    /// use std::ops::ControlFlow;
    ///
    /// EraSurvey::new("B3/S23:T8,8".parse()?).run_with(|progress| {
    ///     eprint!("\r{} of {}", progress.done(), progress.total());
    ///     ControlFlow::Continue(())
    /// })?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As `run`, and [`AnalysisError::Cancelled`] if `progress` breaks.
    pub fn run_with(
        &self,
        mut progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<Eras, AnalysisError> {
        let topology = self.spec.topology();
        let (width, height) = (topology.width().zip(topology.height()))
            .ok_or(AnalysisError::UnsupportedTopology { topology })?;
        RandomWords::new(self.density, Seed::default())?;

        let samples = &sampled_generations(self.limit);
        let blank = Eras::new(&self.seed, u64::from(width) * u64::from(height), samples);
        let parts = jobs::complete(self.soups, &mut progress, |jobs| {
            let mut grid = Grid::from_spec(self.spec.clone())?;
            let (mut detector, mut eras) = (CycleDetector::new(&grid)?, blank.clone());
            for index in jobs {
                grid.fill_random(self.density, soup_seed(&self.seed, index))?;
                eras.add(&follow(
                    index,
                    &mut grid,
                    &mut detector,
                    samples,
                    self.limit,
                ));
            }
            Ok(eras)
        })?;
        Ok(parts.into_iter().fold(blank, Eras::merged))
    }
}

fn soup_seed(seed: &str, index: u64) -> String {
    format!("{seed}/{index}")
}

/// 0 to 8, then four to each doubling, and lastly the limit.
fn sampled_generations(limit: u64) -> Vec<u64> {
    let after = |&last: &u64| {
        let gap = 1 << (last / 4).max(1).ilog2();
        (last < limit).then(|| last.saturating_add(gap).min(limit))
    };
    core::iter::successors(Some(0), after).collect()
}

fn follow(
    index: u64,
    grid: &mut Grid,
    detector: &mut CycleDetector,
    samples: &[u64],
    limit: u64,
) -> Soup {
    let mut populations = Vec::with_capacity(samples.len());
    let end = bounded::run(grid, detector, limit, |grid| {
        if samples.get(populations.len()) == Some(&grid.generation()) {
            populations.push(grid.population());
        }
        Some(samples.get(populations.len()).copied().unwrap_or(limit))
    })
    .map(|(lifespan, period)| End {
        lifespan,
        period,
        is_empty: period == 1 && grid.is_empty(),
    });

    if let Some(End { period, .. }) = end {
        // The later samples are all phases of the cycle, so one turn of it gives them.
        let now = grid.generation();
        let mut phases: Vec<_> = (populations.len()..samples.len())
            .map(|sample| ((samples[sample] - now) % period, sample))
            .collect();
        phases.sort_unstable();
        populations.resize(samples.len(), 0);
        let mut population = grid.population();
        for (phase, sample) in phases {
            if now + phase > grid.generation() {
                grid.advance(now + phase - grid.generation());
                population = grid.population();
            }
            populations[sample] = population;
        }
    }
    Soup {
        index,
        end,
        populations,
    }
}
