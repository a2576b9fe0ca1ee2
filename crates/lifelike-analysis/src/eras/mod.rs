//! Stable eras: how long random bounded grids take to settle, and how they end.

mod tally;

use alloc::{format, string::String, vec::Vec};
use core::ops::ControlFlow;

use lifelike_grid::{Grid, RandomWords, Seed};
use lifelike_rule::RuleSpec;
use lifelike_universe::Progress;

use crate::{AnalysisError, Control, jobs};
use lifelike_period::bounded::CycleSearch;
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
    pub fn with_soups(self, soups: u64) -> Self {
        Self { soups, ..self }
    }

    /// Sets the chance that a cell starts alive.
    pub fn with_density(self, density: f64) -> Self {
        Self { density, ..self }
    }

    /// Sets the seed. Soup `i` is [`Grid::fill_random`] with the text `"{seed}/{i}"`.
    pub fn with_seed(self, seed: impl Into<String>) -> Self {
        let seed = seed.into();
        Self { seed, ..self }
    }

    /// Sets the budget. A soup is unsettled if its lifespan or its period is over this.
    pub fn with_limit(self, limit: u64) -> Self {
        Self { limit, ..self }
    }

    /// Runs the soups.
    ///
    /// # Errors
    /// If the grid is unbounded or too large for the memory, or the density isn't between 0 and 1.
    pub fn run(&self) -> Result<Eras, AnalysisError> {
        self.run_under(Control::new(0))
    }

    /// As [`run`](Self::run), but now and then tells `progress` how many are done or under way.
    ///
    /// # Errors
    /// As `run`, and [`AnalysisError::Cancelled`] if `progress` breaks.
    pub fn run_with(
        &self,
        progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<Eras, AnalysisError> {
        self.run_under(Control::new(0).with_progress(progress))
    }

    /// As [`run_with`](Self::run_with), with the control's callback, and its memory limit for each
    /// thread. The limit in generations is the survey's own.
    ///
    /// # Errors
    /// As `run_with`.
    pub fn run_under<'a>(&self, control: impl Into<Control<'a>>) -> Result<Eras, AnalysisError> {
        let topology = self.spec.topology();
        let (width, height) = (topology.width().zip(topology.height()))
            .ok_or(AnalysisError::UnsupportedTopology { topology })?;
        RandomWords::new(self.density, Seed::default())?;

        let samples = &sampled_generations(self.limit);
        let blank = Eras::new(&self.seed, u64::from(width) * u64::from(height), samples);
        let control = &mut control.into();
        let bytes = Grid::memory_for(width, height, self.spec.rule());
        if (control.memory_limit()).is_some_and(|limit| bytes > limit as u64) {
            return Err(crate::CycleError::OutOfMemory.into());
        }
        let parts = jobs::complete(self.soups, control, |mut jobs| {
            let mut search =
                CycleSearch::new(&Grid::from_spec(self.spec.clone())?, &jobs.control())?;
            let mut eras = blank.clone();
            while let Some(index) = jobs.next() {
                search
                    .restart(|grid| grid.fill_random(self.density, soup_seed(&self.seed, index)))?;
                eras.add(&follow(
                    index,
                    &mut search,
                    samples,
                    &mut jobs.control().nested(self.limit),
                )?);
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
    search: &mut CycleSearch,
    samples: &[u64],
    control: &mut Control<'_>,
) -> Result<Soup, AnalysisError> {
    let mut populations = Vec::with_capacity(samples.len());
    let end = search.run(control, true, |grid| {
        if samples.get(populations.len()) == Some(&grid.generation()) {
            populations.push(grid.population());
        }
        samples.get(populations.len()).copied().unwrap_or(u64::MAX)
    })?;
    let end = end.map(|(lifespan, period)| End {
        lifespan,
        period,
        is_empty: period == 1 && search.grid().is_empty(),
    });

    if let Some(End { period, .. }) = end {
        // The later samples are all phases of the cycle, so one turn of it gives them.
        let now = search.grid().generation();
        let mut phases: Vec<_> = (populations.len()..samples.len())
            .map(|sample| ((samples[sample] - now) % period, sample))
            .collect();
        phases.sort_unstable();
        populations.resize(samples.len(), 0);
        let mut population = search.grid().population();
        for (phase, sample) in phases {
            if now + phase > search.grid().generation() {
                population = search.grid_at(now + phase, control)?.population();
            }
            populations[sample] = population;
        }
    }
    Ok(Soup {
        index,
        end,
        populations,
    })
}
