//! Finding how a pattern ends, a little at a time.
//!
//! The search works on its own copy of the state after the last edit, so its answer doesn't depend
//! on the speed or on stepping back. It keeps ahead of the session, and the answer is held back
//! until the session has reached the generation that it names.

mod bounded;
mod describe;
mod plane;

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use lifelike::{Count, Outcome};

use crate::history::Run;
use crate::session::bounded_size;

/// The generations that a search looks ahead before the session has moved.
const LEAD: u64 = 64;

/// How a pattern ends. It prints as its headline and its description.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settled {
    /// Whether it dies, settles or grows.
    pub outcome: Outcome,
    /// The period of what is left, unless it grows or the period passes 64 bits.
    pub period: Option<u64>,
    /// The generation from which that holds, as `fate` defines it. For growth, the last edit's.
    pub from: Count,
    /// What it is, such as `Blinker (oscillator)` or `8 × Block, 6 × Glider`.
    pub what: String,
}

impl Settled {
    /// Such as `period 2 from generation 0`.
    pub fn headline(&self) -> String {
        match (self.outcome, self.period) {
            (Outcome::Grows, _) => "grows for ever".to_owned(),
            (_, Some(period)) => format!("period {period} from generation {}", self.from),
            (_, None) => format!("periodic from generation {}", self.from),
        }
    }
}

impl fmt::Display for Settled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.headline(), self.what)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Watch {
    run: Arc<Run>,
    search: Search,
}

#[derive(Clone, Debug)]
enum Search {
    Unstarted,
    Bounded(Box<bounded::Scout>),
    Plane(Box<plane::Scout>),
    Over(Option<Settled>),
}

impl Watch {
    pub(crate) fn new(run: &Arc<Run>) -> Self {
        Self {
            run: Arc::clone(run),
            search: Search::Unstarted,
        }
    }

    pub(crate) fn settled(&self, run: &Arc<Run>, now: &Count) -> Option<&Settled> {
        match &self.search {
            Search::Over(Some(settled)) if Arc::ptr_eq(&self.run, run) && settled.from <= *now => {
                Some(settled)
            }
            _ => None,
        }
    }

    pub(crate) fn has_work(&self, run: &Arc<Run>, now: &Count) -> bool {
        if !Arc::ptr_eq(&self.run, run) {
            return true;
        }
        match &self.search {
            // An empty start has no end worth telling, unless its rule fills it.
            Search::Unstarted => !run.start.is_empty() || run.start.rule().has_b0(),
            Search::Bounded(scout) => scout.searched() < self.horizon(now),
            Search::Plane(scout) => scout.searched() < self.horizon(now),
            Search::Over(_) => false,
        }
    }

    pub(crate) fn work(
        &mut self,
        run: &Arc<Run>,
        now: &Count,
        should_stop: &mut dyn FnMut() -> bool,
    ) {
        if !Arc::ptr_eq(&self.run, run) {
            *self = Self::new(run);
        }
        if !self.has_work(run, now) {
            return;
        }
        let start = &run.start;
        if let Search::Unstarted = self.search {
            let search = match bounded_size(start) {
                Some(_) => bounded::Scout::new(start).map(|scout| Search::Bounded(scout.into())),
                None => Some(Search::Plane(plane::Scout::new(start).into())),
            };
            self.search = search.unwrap_or(Search::Over(None));
        }
        let horizon = self.horizon(now);
        let progress = match &mut self.search {
            Search::Bounded(scout) => scout.search(start, horizon, should_stop),
            Search::Plane(scout) => scout.search(start, should_stop),
            Search::Unstarted | Search::Over(_) => return,
        };
        if let ControlFlow::Break(answer) = progress {
            self.search = Search::Over(answer);
        }
    }

    /// How far from the start a search must have looked, to know whether `now` has settled.
    fn horizon(&self, now: &Count) -> u64 {
        let elapsed = now
            .checked_sub(&self.run.start.generation())
            .unwrap_or_default();
        let elapsed = elapsed.to_u64().unwrap_or(u64::MAX);
        let factor = if let Search::Bounded(_) = self.search {
            3
        } else {
            2
        };
        elapsed.saturating_mul(factor).saturating_add(LEAD)
    }
}
