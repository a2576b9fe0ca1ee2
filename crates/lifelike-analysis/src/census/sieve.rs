//! From one soup to the objects that it leaves.

use lifelike_cells::Snapshot;
use lifelike_cells::words::{self, Word};
use lifelike_rule::Rule;
use lifelike_universe::Universe;

use crate::{Outcome, fate};

/// How a soup ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sifted {
    Settled,
    Grows,
    Unsettled,
}

/// One thread's means of running soups.
pub(crate) struct Sieve {
    rule: Rule,
}

impl Sieve {
    pub(crate) fn new(rule: &Rule) -> Self {
        Self { rule: rule.clone() }
    }

    /// Calls `found` with each apgcode and its count, if the soup settles within `limit`.
    pub(crate) fn sift(
        &mut self,
        soup: &[Word],
        limit: u64,
        found: &mut dyn FnMut(&str, u32),
    ) -> Sifted {
        let snapshot = Snapshot::new(words::collect(soup.iter().copied()), self.rule.clone());
        let universe = Universe::from_snapshot(&snapshot).ok();
        let Some(fate) = universe.and_then(|universe| fate(&universe, limit).ok()) else {
            return Sifted::Unsettled;
        };
        match fate.outcome() {
            Outcome::Grows => Sifted::Grows,
            Outcome::Unknown => Sifted::Unsettled,
            Outcome::Dies | Outcome::Settles => {
                (fate.objects().iter()).for_each(|object| found(object.apgcode(), 1));
                Sifted::Settled
            }
        }
    }
}
