//! Settling in an endless world.
//!
//! `fate` can't be resumed, so a copy runs ahead in short pieces, and `fate` is tried each time its
//! generation doubles. The copy's population shows what a try would cost, and the search gives up
//! when that could stall input. Where `fate` doesn't apply (B0, Generations rules and tubes), a
//! pattern has settled once the whole of it repeats.

use std::ops::ControlFlow;

use lifelike::{
    AnalysisError, Count, Fate, Outcome, Universe, UniverseError, fate_with, period_and_shift,
};

use super::describe::{self, MAX_NAMED_PERIOD};
use super::{LEAD, Settled};

/// The most that one try may cost, in live cells times generations.
const MAX_WORK: u64 = 1 << 25;
/// A generation costs at least as much as this many cells.
const MIN_POPULATION: u64 = 128;
const MAX_POPULATION: u64 = 1 << 14;
const POLLS_A_TICK: u32 = 4;
/// The longest period of a whole pattern that is looked for where `fate` doesn't apply.
const MAX_WHOLE_PERIOD: u64 = 64;

#[derive(Clone, Debug)]
pub(super) struct Scout {
    universe: Universe,
    searched: u64,
}

impl Scout {
    pub(super) fn new(start: &Universe) -> Self {
        Self {
            universe: start.clone(),
            searched: 0,
        }
    }

    pub(super) fn searched(&self) -> u64 {
        self.searched
    }

    /// Works towards the next try. Breaks with the answer, or with none on giving up.
    pub(super) fn search(
        &mut self,
        start: &Universe,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> ControlFlow<Option<Settled>> {
        let limit = (2 * self.searched).max(LEAD);
        let affordable = |universe: &Universe| {
            let population = population_of(universe).max(MIN_POPULATION);
            population <= MAX_POPULATION && population * limit <= MAX_WORK
        };
        if !affordable(&self.universe) {
            return ControlFlow::Break(None);
        }
        let gap = (start.generation() + limit).checked_sub(&self.universe.generation());
        let mut polls = 0;
        let run = self.universe.advance_with(&gap.unwrap_or_default(), |_| {
            polls += 1;
            match polls >= POLLS_A_TICK || should_stop() {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        });
        match run {
            Err(UniverseError::Cancelled { .. }) => return ControlFlow::Continue(()),
            Ok(()) if affordable(&self.universe) => self.searched = limit,
            _ => return ControlFlow::Break(None),
        }
        // Stopping from the callback spares the costly last look that `fate` takes at its limit.
        let fate = fate_with(start, u64::MAX, |progress| {
            match progress.done() > limit + limit / 4 {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        });
        let answer = match fate {
            Ok(fate) => from_fate(start, &fate),
            Err(AnalysisError::Cancelled) => None,
            Err(_) => from_repetition(start, &self.universe, limit),
        };
        answer.map_or(ControlFlow::Continue(()), |answer| {
            ControlFlow::Break(Some(answer))
        })
    }
}

fn from_fate(start: &Universe, fate: &Fate) -> Option<Settled> {
    let what = match fate.outcome() {
        Outcome::Dies | Outcome::Settles => describe::of_objects(fate.objects()),
        Outcome::Grows => describe::name_of(start, population_of(start), MAX_NAMED_PERIOD)
            .unwrap_or_else(|| "unbounded growth".to_owned()),
        _ => return None,
    };
    Some(Settled {
        outcome: fate.outcome(),
        period: fate.period(),
        from: start.generation() + fate.lifespan().unwrap_or(0),
        what,
    })
}

/// If `later`, which is `elapsed` generations after `start`, repeats: from when it did.
fn from_repetition(start: &Universe, later: &Universe, elapsed: u64) -> Option<Settled> {
    // An empty pattern on a background that changes has not died: it has the background's period.
    let is_dead = |universe: &Universe| universe.is_empty() && !universe.rule().has_b0();
    let (outcome, period, what) = if is_dead(later) {
        (Outcome::Dies, 1, describe::NOTHING.to_owned())
    } else {
        let cycle = period_and_shift(later, MAX_WHOLE_PERIOD).ok()?;
        (Outcome::Settles, cycle.period(), cycle.kind().to_string())
    };
    let has_settled = |universe: &Universe| match outcome {
        Outcome::Dies => is_dead(universe),
        _ => period_and_shift(universe, period).is_ok(),
    };
    let (mut first, mut last) = (0, elapsed);
    let mut at_first = start.clone();
    while first < last {
        let middle = first.midpoint(last);
        let mut probe = at_first.clone();
        probe.advance(middle - first).ok()?;
        if has_settled(&probe) {
            last = middle;
        } else {
            probe.step().ok()?;
            (first, at_first) = (middle + 1, probe);
        }
    }
    let from: Count = start.generation() + first;
    Some(Settled {
        outcome,
        period: Some(period),
        from,
        what,
    })
}

fn population_of(universe: &Universe) -> u64 {
    universe.population().to_u64().unwrap_or(u64::MAX)
}
