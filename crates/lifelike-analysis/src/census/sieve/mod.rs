//! From one soup to the objects that it leaves, as fast as possible.
//!
//! A soup runs in the `arena` until nothing changes from one round to the next, with escaped
//! `gliders` taken away meanwhile; then its ash is split by `islands`. Each of those is exact, and
//! gives up on what is unusual. Other oscillators and ships go to the general [`Splitter`], and
//! soups that outgrow the arena to [`settle`].

mod arena;
mod gliders;
mod islands;

use core::ops::ControlFlow;

use lifelike_cells::words::{self, Word};
use lifelike_cells::{Pattern, Snapshot};
use lifelike_kernel::Kernel;
use lifelike_kernel::tile::Phase;
use lifelike_rule::Rule;
use lifelike_universe::Universe;

use crate::Outcome;
use crate::fate::plane::settle;
use crate::objects::Splitter;
use arena::{Arena, ROUND};
use gliders::Gliders;
use islands::Islands;

/// Rounds between looks for escaped gliders.
const ROUNDS_PER_LOOK: usize = 3;
/// Looks between counts of the population: 120 generations, a multiple of all common periods.
const LOOKS_PER_COUNT: usize = 5;
const COUNT_INTERVAL: u64 = ROUND * (ROUNDS_PER_LOOK * LOOKS_PER_COUNT) as u64;

/// The most counts to wait for a steady population, in the arena and again outside it.
const PATIENT_COUNTS: u64 = 80;
/// A soup with more cells is not waited for.
const PATIENT_POPULATION: u64 = 4096;

/// How a soup ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sifted {
    Settled,
    Grows,
    Unsettled,
}

type Found<'a> = &'a mut dyn FnMut(&str, u32);

/// One thread's means of running soups.
pub(crate) struct Sieve {
    rule: Rule,
    arena: Arena,
    gliders: Gliders,
    islands: Islands,
    splitter: Splitter,
}

impl Sieve {
    pub(crate) fn new(rule: &Rule) -> Self {
        let kernel = Kernel::new(rule);
        Self {
            rule: rule.clone(),
            gliders: Gliders::new(rule, &kernel),
            arena: Arena::new(kernel),
            islands: Islands::new(),
            splitter: Splitter::new(rule),
        }
    }

    /// Calls `found` with apgcodes and their counts, if the soup settles within `limit`.
    pub(crate) fn sift(&mut self, soup: &[Word], limit: u64, found: Found<'_>) -> Sifted {
        if !self.arena.load(soup) {
            return self.follow(words::collect(soup.iter().copied()), limit, found);
        }
        let mut escaped = 0;
        let sifted = self.run(limit, &mut escaped, found);
        if sifted == Sifted::Settled && escaped > 0 {
            found(gliders::APGCODE, escaped);
        }
        sifted
    }

    fn run(&mut self, mut limit: u64, escaped: &mut u32, found: Found<'_>) -> Sifted {
        let mut populations = Populations::default();
        for _ in 0..patience(limit) {
            if !self.arena.has_room_for(ROUNDS_PER_LOOK * LOOKS_PER_COUNT) {
                break;
            }
            for _ in 0..LOOKS_PER_COUNT {
                for _ in 0..ROUNDS_PER_LOOK {
                    self.arena.round();
                    if self.arena.is_settled() {
                        return self.split_settled(limit, found);
                    }
                }
                *escaped += self.gliders.remove_escaped(&mut self.arena);
            }
            limit -= COUNT_INTERVAL;
            if populations.look_steady(self.arena.population()) && self.split(&self.cells(), found)
            {
                return Sifted::Settled;
            }
        }
        self.follow(self.cells(), limit, found)
    }

    fn split_settled(&mut self, limit: u64, found: Found<'_>) -> Sifted {
        if self.arena.has_period_2() && self.islands.split(&self.arena, &mut self.splitter, found) {
            return Sifted::Settled;
        }
        let ash = self.cells();
        if self.split(&ash, found) {
            Sifted::Settled
        } else {
            self.follow(ash, limit, found)
        }
    }

    fn cells(&self) -> Pattern {
        words::collect(self.arena.words(Phase::Even))
    }

    fn split(&mut self, ash: &Pattern, found: Found<'_>) -> bool {
        let objects = self.splitter.split(ash, COUNT_INTERVAL);
        objects
            .iter()
            .flatten()
            .for_each(|object| found(object.apgcode(), 1));
        objects.is_some()
    }

    /// Goes on on the unbounded plane. Most soups that get here are ordinary but for a fast ship,
    /// so they have a while to settle before the costly search for long periods and growth.
    fn follow(&mut self, cells: Pattern, mut limit: u64, found: Found<'_>) -> Sifted {
        let Ok(mut universe) = Universe::from_snapshot(&Snapshot::new(cells, self.rule.clone()))
        else {
            return Sifted::Unsettled;
        };
        let mut populations = Populations::default();
        for _ in 0..patience(limit) {
            let population = universe.population().to_u64();
            let Some(population) = population.filter(|&cells| cells <= PATIENT_POPULATION) else {
                break;
            };
            if populations.look_steady(population)
                && universe
                    .to_pattern()
                    .is_ok_and(|ash| self.split(&ash, found))
            {
                return Sifted::Settled;
            }
            if universe.advance(COUNT_INTERVAL).is_err() {
                return Sifted::Unsettled;
            }
            limit -= COUNT_INTERVAL;
        }
        self.search(&universe, limit, found)
    }

    /// The general way, with no short cuts.
    fn search(&mut self, universe: &Universe, limit: u64, found: Found<'_>) -> Sifted {
        match settle(&mut self.splitter, universe, limit, &mut |_| {
            ControlFlow::Continue(())
        }) {
            Ok(Ok(ash)) => {
                let objects = self.splitter.objects(&ash.clusters, 0);
                objects.iter().for_each(|object| found(object.apgcode(), 1));
                Sifted::Settled
            }
            Ok(Err(Outcome::Grows)) => Sifted::Grows,
            _ => Sifted::Unsettled,
        }
    }
}

/// The counts to wait for. Most of the limit is left to the search, which needs it for long periods.
fn patience(limit: u64) -> u64 {
    PATIENT_COUNTS.min(limit / 4 / COUNT_INTERVAL)
}

/// The last population, and how often in a row it has been seen.
#[derive(Default)]
struct Populations(u64, u32);

impl Populations {
    /// Whether a population has now stayed the same for long enough to try splitting, or again.
    fn look_steady(&mut self, population: u64) -> bool {
        *self = Self(
            population,
            if population == self.0 { self.1 + 1 } else { 1 },
        );
        self.1.is_multiple_of(3)
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeMap;
    use alloc::string::String;
    use alloc::vec::Vec;

    use lifelike_grid::RandomWords;

    use super::*;

    fn tally(sift: impl FnOnce(Found<'_>) -> Sifted) -> (Sifted, BTreeMap<String, u32>) {
        let mut counts = BTreeMap::new();
        (
            sift(&mut |apgcode, count| *counts.entry(apgcode.into()).or_default() += count),
            counts,
        )
    }

    #[test]
    fn the_short_cuts_agree_with_fate() {
        for (rule, side, soups) in [
            ("B3/S23", 16, 400),
            ("B3/S23", 60, 6),
            ("B36/S125", 16, 40),
            ("B3/S2-i34q", 16, 40),
            ("B368/S245", 12, 40),
        ] {
            let mut sieve = Sieve::new(&rule.parse().unwrap());
            let mut random = RandomWords::new(0.5, side.into()).unwrap();
            for index in 0..soups {
                let row = |y| Word {
                    x: -7,
                    y: y as i64 - 3,
                    bits: random.draw() >> (64 - side),
                };
                let soup: Vec<Word> = (0..side).map(row).collect();
                let snapshot =
                    Snapshot::new(words::collect(soup.iter().copied()), sieve.rule.clone());
                let universe = Universe::from_snapshot(&snapshot).unwrap();
                let expected = tally(|found| sieve.search(&universe, 30_000, found));
                assert_eq!(
                    tally(|found| sieve.sift(&soup, 30_000, found)),
                    expected,
                    "{rule}, soup {index}"
                );
            }
        }
    }
}
