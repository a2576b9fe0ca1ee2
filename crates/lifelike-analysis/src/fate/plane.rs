//! Fate on the unbounded plane.
//!
//! The pattern runs at full speed and is looked at now and then. A look succeeds if it splits into
//! clusters that never touch, which gives every later generation in closed form. The same formula
//! also runs backwards, and the lifespan is the first generation from which it is right.
//!
//! A look that fails is costly, so most are made only if the population seems to repeat. At every
//! doubling of the generation there is one regardless, for longer periods, and a test for growth.
//! Both run the cells on, for a time that shrinks as the population grows, so that their cost keeps
//! in proportion to the generations.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use lifelike_universe::Universe;

use super::{Fate, Outcome};
use crate::objects::{Cluster, MAX_CELLS, Splitter, common_period, last_interaction};
use crate::{AnalysisError, Reason, growth};

/// A multiple of the commonest periods.
const BEAT: u64 = 12;
const FIRST_THOROUGH_LOOK: u64 = 256;
/// The periods that a look allows for: a share of the generations so far, within these bounds.
const MIN_PERIOD: u64 = 48;
const MAX_PERIOD: u64 = 1 << 16;
/// Above this many cells plus twice as many as at the start, longer periods must wait.
const FULL_LOOK_SLACK: u64 = 1 << 10;
/// Every look may take this many cells times generations, whatever the population.
const MIN_LOOK_WORK: u64 = 1 << 24;
/// The run ends, unknown, beyond this many cells plus eight times as many as it began with.
const POPULATION_SLACK: u64 = 1 << 19;
/// Beyond this, a spaceship could leave the coordinates that the splitter works in.
const MAX_GENERATION: u64 = 1 << 60;

/// A universe, and how long it has run since the start.
#[derive(Clone)]
struct Moment {
    generation: u64,
    universe: Universe,
}

impl Moment {
    fn advance_to(&mut self, generation: u64) -> Result<(), AnalysisError> {
        self.universe.advance(generation - self.generation)?;
        self.generation = generation;
        Ok(())
    }

    fn population(&self) -> u64 {
        self.universe.population().to_u64().unwrap_or(u64::MAX)
    }
}

/// The universe must have passed `check_plane`, and the splitter must be for its rule.
pub(crate) fn fate(
    splitter: &mut Splitter,
    universe: &Universe,
    limit: u64,
    progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
) -> Result<Fate, AnalysisError> {
    match search(splitter, universe, limit, progress)? {
        Ok(ash) => ash.fate(splitter, universe),
        Err(fate) => Ok(fate),
    }
}

/// The first half of [`fate`]: the ash, or why there is none, without the search for the lifespan.
pub fn settle(
    splitter: &mut Splitter,
    universe: &Universe,
    limit: u64,
    progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
) -> Result<Result<Ash, Outcome>, AnalysisError> {
    Ok(search(splitter, universe, limit, progress)?.map_err(|fate| fate.outcome))
}

/// The ash or, if none is found, the whole answer.
fn search(
    splitter: &mut Splitter,
    universe: &Universe,
    limit: u64,
    progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
) -> Result<Result<Ash, Fate>, AnalysisError> {
    let limit = limit.min(MAX_GENERATION);
    let mut now = Moment {
        generation: 0,
        universe: universe.clone(),
    };
    // Under B1, a cell is born beyond the bounding box in every generation.
    let has_b1 = splitter
        .rule()
        .block()
        .count_masks()
        .is_some_and(|(birth, _)| birth & 2 != 0);
    if has_b1 && !universe.is_empty() {
        return Ok(Err(Fate::open(Outcome::Grows)));
    }
    if now.population() > MAX_CELLS {
        return Err(AnalysisError::TooLarge { limit: MAX_CELLS });
    }
    let max_population = MAX_CELLS.min(8 * now.population() + POPULATION_SLACK);
    let full_look = 2 * now.population() + FULL_LOOK_SLACK;
    let (mut next_thorough, mut last_population) = (FIRST_THOROUGH_LOOK, 0);
    // What the latest test for growth saw, while the population still rises.
    let mut unproved = None;
    loop {
        let stride = (now.generation / 4).max(2 * BEAT);
        let target = limit.min(now.generation + stride);
        let mut populations = [0; 3];
        for (population, beats_left) in populations.iter_mut().zip([2, 1, 0]) {
            now.advance_to(now.generation.max(target.saturating_sub(beats_left * BEAT)))?;
            *population = now.population();
        }
        let population = populations[2];
        if population > max_population || progress(target).is_break() {
            return Ok(Err(Fate::unknown(Reason::Outgrown { generation: target })));
        }
        let thorough = (next_thorough..=limit / 2).contains(&target) || target == limit;
        let longest = match (thorough, target == limit) {
            (false, _) => MIN_PERIOD,
            (true, false) => target / 8,
            (true, true) => target.min(1024).max(target / 8),
        };
        let affordable = (MIN_LOOK_WORK + full_look * longest.min(MAX_PERIOD)) / population.max(1);
        let repeats = populations == [population; 3] || population == 0;
        let has_grown = population > last_population + last_population / 16;
        let mut is_growing = false;
        if thorough {
            if population <= last_population {
                unproved = None;
            }
            if (population > last_population && !repeats) || target == limit {
                let seen = match growth::test(
                    &now.universe,
                    target,
                    &mut (target / 2).max(longest).into(),
                ) {
                    Ok(_) => return Ok(Err(Fate::open(Outcome::Grows))),
                    Err(seen) => seen,
                };
                // Once is not enough: an oscillator may grow for much of its period.
                is_growing = has_grown && seen.is_some() && unproved.is_some();
                unproved = seen.or(unproved);
            }
            (next_thorough, last_population) = (2 * target, population);
        }
        // A pattern that has just grown much is unlikely to have settled, and the next look will do.
        let period = match has_grown && target < limit {
            true => MIN_PERIOD,
            false => longest.min(affordable).clamp(MIN_PERIOD, MAX_PERIOD),
        };
        let mut reason = Reason::Unsettled { limit };
        if (thorough || repeats) && !is_growing {
            match splitter.clusters(&now.universe.to_pattern()?, &mut period.into()) {
                Ok(clusters) => {
                    let generation = target;
                    return Ok(Ok(Ash {
                        clusters,
                        generation,
                    }));
                }
                Err(Reason::ObjectsMeet { generation }) => {
                    let generation = generation.saturating_add(target);
                    reason = Reason::ObjectsMeet { generation };
                }
                Err(Reason::TooFar) => reason = Reason::TooFar,
                Err(_) => {}
            }
        }
        if target == limit {
            return Ok(Err(Fate::unknown(unproved.unwrap_or(reason))));
        }
    }
}

/// Clusters that are the whole pattern from `generation` on.
#[derive(Debug)]
pub struct Ash {
    /// They never touch.
    pub clusters: Vec<Cluster>,
    generation: u64,
}

impl Ash {
    fn fate(&self, splitter: &Splitter, start: &Universe) -> Result<Fate, AnalysisError> {
        let lifespan = self.lifespan(start)?;
        let objects = splitter.objects(&self.clusters, self.time(lifespan));
        let mut periods = objects.iter().map(|object| object.period());
        Ok(Fate {
            outcome: if objects.is_empty() {
                Outcome::Dies
            } else {
                Outcome::Settles
            },
            lifespan: Some(lifespan),
            population: Some(self.population(lifespan)),
            period: periods.try_fold(1, common_period),
            objects,
            reason: None,
        })
    }

    fn lifespan(&self, start: &Universe) -> Result<u64, AnalysisError> {
        let mut moment = Moment {
            generation: 0,
            universe: start.clone(),
        };
        let lifespan = self.first_match(&mut moment)?;
        // A match lasts only while the clusters keep apart: a ship that brushes past something may
        // raise a spark, and yet leave both as they were.
        let Some(time) = last_interaction(&self.clusters, self.time(lifespan)) else {
            return Ok(lifespan);
        };
        moment.advance_to(self.generation.saturating_add_signed(time + 1))?;
        self.first_match(&mut moment)
    }

    /// Bisects for a generation that matches and is the moment's own, or follows one that doesn't.
    fn first_match(&self, moment: &mut Moment) -> Result<u64, AnalysisError> {
        if self.matches(moment)? {
            return Ok(moment.generation);
        }
        let mut first = self.generation;
        while first - moment.generation > 1 {
            let mut middle = moment.clone();
            middle.advance_to(moment.generation.midpoint(first))?;
            if self.matches(&middle)? {
                first = middle.generation;
            } else {
                *moment = middle;
            }
        }
        Ok(first)
    }

    fn time(&self, generation: u64) -> i64 {
        generation as i64 - self.generation as i64
    }

    fn population(&self, generation: u64) -> u64 {
        let time = self.time(generation);
        self.clusters.iter().map(|each| each.population(time)).sum()
    }

    /// Whether the clusters, run backwards, are exactly the cells of that moment.
    fn matches(&self, moment: &Moment) -> Result<bool, AnalysisError> {
        if moment.population() != self.population(moment.generation) {
            return Ok(false);
        }
        let cells = Cluster::all_cells(&self.clusters, self.time(moment.generation));
        Ok(moment.universe.to_pattern()?.cells().eq(cells))
    }
}
