//! Period and shift on the unbounded plane and on tubes.
//!
//! Looking at a generation costs far more than computing it, so few are looked at (baby steps and
//! giant steps). With generations 0 to s - 1 on record, one look at generation g tests the s
//! periods from g - s + 1 to g. The stride s grows with the square root of g and stays a power of
//! two, which suits both engines.
//!
//! A look is a population count. If a recorded generation has that population, a fingerprint
//! follows, and if that agrees too, the cells decide.
//!
//! If the start has period p, the first match spans exactly p: every span up to the previous look
//! has been ruled out, and g is at most twice that. If the start does not come back after the span
//! of a match, it never will. As on a grid, a checkpoint that moves up at every power of two finds
//! the patterns that settle late.

mod edge;
mod fingerprint;
mod landmark;
mod small;
mod tube;

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use lifelike_cells::Count;
use lifelike_universe::Universe;

use crate::shift::Shift;
use crate::{Cycle, CycleError};
use fingerprint::fingerprint;
use landmark::{Landmark, extent};
use tube::Tube;

/// The search gives up on a pattern that exceeds this many times its first population or extent,
/// and the slack below besides. Nothing can prove that it won't shrink again.
const MAX_GROWTH: usize = 8;
const POPULATION_SLACK: u64 = 1 << 20;
const EXTENT_SLACK: u64 = 1 << 20;

pub(crate) fn find_cycle(universe: &Universe, limit: u64) -> Result<Cycle, CycleError> {
    match small::find_cycle(universe, limit) {
        Some(cycle) => Ok(cycle),
        None if edge::rules_out(universe, limit) => Err(CycleError::LimitReached { limit }),
        None => search(universe, limit),
    }
}

fn search(universe: &Universe, limit: u64) -> Result<Cycle, CycleError> {
    let start = Landmark::new(universe);
    if start.is_dead() {
        return Err(CycleError::DiedOut { generation: 0 });
    }
    let max_population = ceiling(start.population(), POPULATION_SLACK);
    let mut record = Record::new(universe);
    let mut current = universe.clone();
    let mut checkpoint: Option<(u64, Landmark<Universe>)> = None;
    let mut generation = 0;

    while generation < limit {
        if generation / record.len >= 8 * record.len {
            record.extend_to(4 * record.len)?;
        }
        let previous = generation;
        generation = limit.min(generation.saturating_add(record.len));
        advance(&mut current, generation - previous)?;

        let now = Landmark::new(&current);
        if now.is_dead() {
            let generation = first_dead_generation(universe, previous, generation)?;
            return Err(CycleError::DiedOut { generation });
        }
        if let Some(shift) = start.shift_onto(&now)? {
            return cycle(&start, generation, shift, limit);
        }
        if let Some(earlier) = record.find(&now)? {
            let period = generation - earlier;
            return match start.shift_onto(&Landmark::new(after(universe, period)?))? {
                Some(shift) => cycle(&start, period, shift, limit),
                None => Err(CycleError::NeverRecurs {
                    generation: earlier,
                }),
            };
        }
        if let Some((generation, earlier)) = &checkpoint
            && earlier.shift_onto(&now)?.is_some()
        {
            let generation = *generation;
            return Err(CycleError::NeverRecurs { generation });
        }

        let at_checkpoint = generation >= 4 && generation.is_power_of_two();
        // Light speed keeps the box within the slack until then.
        let has_spread = at_checkpoint
            && generation > EXTENT_SLACK / 2
            && extent(&now) > ceiling(&extent(&start), EXTENT_SLACK);
        if has_spread || *now.population() > max_population {
            return Err(CycleError::Outgrown { generation });
        }
        if at_checkpoint {
            drop(checkpoint.take());
            checkpoint = Some((generation, Landmark::new(current.clone())));
        }
    }
    Err(CycleError::LimitReached { limit })
}

/// The cycle of a start that first comes back after `period` generations, at any speed.
fn cycle(
    start: &Landmark<&Universe>,
    period: u64,
    shift: Shift,
    limit: u64,
) -> Result<Cycle, CycleError> {
    let slow_enough = match Tube::of(start.cells())? {
        Some(tube) => tube.slow_down(period, shift),
        None => Some((period, shift)),
    };
    match slow_enough {
        Some((period, shift)) if period <= limit => Ok(Cycle { period, shift }),
        _ => Err(CycleError::LimitReached { limit }),
    }
}

/// The generations from 1 to `len - 1`, each as a population and a fingerprint.
struct Record<'a> {
    start: &'a Universe,
    last: Option<Universe>,
    len: u64,
    generations: BTreeMap<Count, BTreeMap<u64, Vec<u64>>>,
}

impl<'a> Record<'a> {
    fn new(start: &'a Universe) -> Self {
        Self {
            start,
            last: None,
            len: 1,
            generations: BTreeMap::new(),
        }
    }

    fn extend_to(&mut self, len: u64) -> Result<(), CycleError> {
        let last = self.last.get_or_insert_with(|| self.start.clone());
        for generation in self.len..len {
            advance(last, 1)?;
            let alike = self.generations.entry(last.population()).or_default();
            let print = fingerprint(&last.to_snapshot())?;
            alike.entry(print).or_default().push(generation);
        }
        self.len = len;
        Ok(())
    }

    /// A recorded generation that has the same cells, up to a translation.
    fn find(&self, now: &Landmark<&Universe>) -> Result<Option<u64>, CycleError> {
        let Some(alike) = self.generations.get(now.population()) else {
            return Ok(None);
        };
        let candidates = alike.get(&fingerprint(now.cells())?);
        for &generation in candidates.into_iter().flatten() {
            let earlier = Landmark::new(after(self.start, generation)?);
            if earlier.shift_onto(now)?.is_some() {
                return Ok(Some(generation));
            }
        }
        Ok(None)
    }
}

/// Bisects between a generation that has live cells and one that has none.
fn first_dead_generation(
    start: &Universe,
    mut live: u64,
    mut dead: u64,
) -> Result<u64, CycleError> {
    if dead - live == 1 {
        return Ok(dead);
    }
    let mut last_live = after(start, live)?;
    while dead - live > 1 {
        let middle = live.midpoint(dead);
        let probe = after(&last_live, middle - live)?;
        if Landmark::new(&probe).is_dead() {
            dead = middle;
        } else {
            (live, last_live) = (middle, probe);
        }
    }
    Ok(dead)
}

fn ceiling(first: &Count, slack: u64) -> Count {
    core::iter::repeat_n(first, MAX_GROWTH).fold(slack.into(), |sum, first| sum + first)
}

fn after(universe: &Universe, generations: u64) -> Result<Universe, CycleError> {
    let mut copy = universe.clone();
    advance(&mut copy, generations)?;
    Ok(copy)
}

fn advance(universe: &mut Universe, generations: u64) -> Result<(), CycleError> {
    Ok(universe.advance(generations)?)
}
