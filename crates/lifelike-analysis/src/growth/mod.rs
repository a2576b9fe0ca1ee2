//! Guns, puffers and rakes: patterns that are proved to grow for ever.
//!
//! Guessing is cheap and may be wrong. The population suggests a period (`pulse`), and clusters
//! that come back elsewhere suggest a shift (`clusters`). Nothing is reported until `proof` has
//! shown that the guess describes the whole future. After a failure the pattern runs on, by a
//! quarter of its age, so that the attempts cost about as much as the run.

mod clusters;
mod course;
mod proof;
mod pulse;
mod report;

use alloc::vec::Vec;

use lifelike_cells::Pattern;
use lifelike_universe::{Engine, Universe};

use crate::error::check_plane;
use crate::objects::Splitter;
use proof::Prover;
pub use report::Growth;

const MAX_POPULATION: u64 = 1 << 18;
const MAX_GENERATIONS: u64 = 1 << 20;
/// Well inside this, no coordinate overflows.
const MAX_COORDINATE: u64 = 1 << 40;
const FIRST_ATTEMPT: u64 = 128;
/// The most populations that a period is read from. Longer stretches are leapt over.
const WINDOW: u64 = 1 << 15;
/// An engine that turns or reflects itself has a multiple of its population's period.
const MULTIPLES: [u64; 3] = [1, 2, 4];

/// The growth of a pattern that is proved, within `limit` generations, to grow for ever.
pub(crate) fn detect(universe: &Universe, limit: u64) -> Option<Growth> {
    check_plane(universe).ok()?;
    let limit = limit.min(MAX_GENERATIONS);
    let mut populations = Vec::from([population(universe)?]);
    let bounds = universe.bounding_box().ok()??;
    let edges = [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()];
    if edges
        .iter()
        .any(|edge| edge.unsigned_abs() > MAX_COORDINATE)
    {
        return None;
    }
    let mut current = universe.clone();
    current.set_engine(Engine::Tiles);
    let mut splitter = None;
    let mut age = 0;
    while age < limit {
        let stretch = (age / 4).max(FIRST_ATTEMPT).min(limit - age);
        age += stretch;
        if stretch > WINDOW {
            current.advance(stretch - WINDOW).ok()?;
        }
        for _ in 0..stretch.min(WINDOW) {
            current.step().ok()?;
            populations.push(population(&current)?);
        }
        let recent = &populations[populations.len().saturating_sub(WINDOW as usize)..];
        let Some(period) = pulse::period(recent) else {
            continue;
        };
        let mut prover = Prover {
            start: &current,
            cells: current.to_pattern().ok()?,
            splitter: splitter.get_or_insert_with(|| Splitter::new(universe.rule())),
            patience: 4 * age + 8 * period,
        };
        let mut periods = MULTIPLES.iter().map(|times| times * period);
        if let Some(growth) = periods.find_map(|period| prover.find(period)) {
            return Some(with_least_period(growth, &mut prover));
        }
    }
    None
}

/// The population, while there are cells and not too many.
fn population(universe: &Universe) -> Option<u64> {
    let population = universe.population().to_u64();
    population.filter(|cells| (1..=MAX_POPULATION).contains(cells))
}

/// Oscillators in the ash lengthen the population's period, but not the engine's.
fn with_least_period(mut growth: Growth, prover: &mut Prover<'_>) -> Growth {
    let mut rest = growth.period;
    for factor in 2..=growth.period {
        let mut may_divide = true;
        while rest.is_multiple_of(factor) {
            rest /= factor;
            let ((dx, dy), divisor) = (growth.shift, factor as i64);
            let finer = (may_divide && dx % divisor == 0 && dy % divisor == 0)
                .then(|| prover.prove(growth.period / factor, (dx / divisor, dy / divisor)));
            match finer.flatten() {
                Some(finer) => growth = finer,
                None => may_divide = false,
            }
        }
    }
    growth
}

/// A universe like `model` that holds only these cells.
fn alone(model: &Universe, cells: &Pattern) -> Option<Universe> {
    let mut universe = Universe::new(model.rule().clone());
    universe.set_engine(Engine::Tiles);
    universe.set_memory_limit(model.memory_limit());
    universe
        .place(cells, cells.bounding_box()?.top_left())
        .ok()?;
    Some(universe)
}

fn cells_after(universe: &Universe, generations: u64) -> Option<Pattern> {
    let mut copy = universe.clone();
    copy.advance(generations).ok()?;
    copy.to_pattern().ok()
}
