//! From soups to the objects that they leave, as fast as possible.
//!
//! A soup runs in the `arena` until nothing changes from one round to the next, with escaped
//! `gliders` taken away meanwhile; then its ash is split by `islands`. Each of those is exact, and
//! gives up on what is unusual. Other oscillators and ships go to the general [`Splitter`], and
//! soups that outgrow the arena to [`settle`].

mod agenda;
mod arena;
mod gliders;
mod islands;

use alloc::vec::Vec;
use core::ops::ControlFlow;

use lifelike_cells::words::{self, Word};
use lifelike_cells::{Pattern, Snapshot};
use lifelike_kernel::Kernel;
use lifelike_kernel::tile::{Phase, SIDE};
use lifelike_rule::{PlainRule, Rule};
use lifelike_universe::Universe;

use arena::{Arena, MAX_PENS, Place, ROUND, TILES};
use gliders::Gliders;
use islands::Islands;
use lifelike_analysis::Outcome;
use lifelike_analysis::ash::Splitter;
use lifelike_analysis::ash::settle;

/// Rounds between looks for escaped gliders.
const ROUNDS_PER_LOOK: u64 = 5;
/// Looks between counts of the population: 120 generations, a multiple of all common periods.
const LOOKS_PER_COUNT: u64 = 3;
const COUNT_INTERVAL: u64 = ROUND * ROUNDS_PER_LOOK * LOOKS_PER_COUNT;
/// A soup that stirs this near the edge of its pen might reach it before the next count.
const MARGIN: usize = COUNT_INTERVAL as usize + 3 * SIDE;
/// A short job gets fewer pens, since each takes time to set up.
const SOUPS_PER_PEN: u64 = 64;

/// The most counts to wait for a steady population, in the arena and again outside it.
const PATIENT_COUNTS: u64 = 80;
/// A soup with more cells is not waited for.
const PATIENT_POPULATION: u64 = 4096;

/// What a soup left, or why nothing is known.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Finding<'a> {
    /// So many objects with this apgcode.
    Objects(&'a str, u32),
    Grows,
    Unsettled,
}

/// How a soup ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sifted {
    Settled,
    Grows,
    Unsettled,
}

type Found<'a> = &'a mut dyn FnMut(&str, u32);

/// A soup in a pen.
#[derive(Default)]
struct Run {
    index: u64,
    looks: u64,
    escaped: u32,
    populations: Populations,
}

/// One thread's means of running soups.
pub(crate) struct Sieve {
    rule: PlainRule,
    /// The generations after which a soup counts as unsettled.
    limit: u64,
    pens: usize,
    arena: Arena,
    /// The tiles that changed in the last round.
    stirring: Vec<Place>,
    gliders: Gliders,
    islands: Islands,
    splitter: Splitter,
}

impl Sieve {
    /// For a job of about so many soups.
    pub(crate) fn new(rule: &PlainRule, limit: u64, soups: u64) -> Self {
        let kernel = Kernel::new(rule);
        let pens = (soups / SOUPS_PER_PEN).clamp(1, MAX_PENS as u64) as usize;
        Self {
            rule: rule.clone(),
            limit,
            pens,
            gliders: Gliders::new(rule, &kernel),
            arena: Arena::new(kernel, pens),
            stirring: Vec::new(),
            islands: Islands::new(),
            splitter: Splitter::new(rule),
        }
    }

    /// Runs soups to their end until `next`, which gives a soup's cells and index, has no more.
    /// Findings come with that index, in any order.
    pub(crate) fn sift(
        &mut self,
        next: &mut dyn FnMut(&mut Vec<Word>) -> Option<u64>,
        report: &mut dyn FnMut(u64, Finding<'_>),
    ) {
        let mut runs = [const { None::<Run> }; MAX_PENS];
        let (mut soup, mut has_more) = (Vec::new(), true);
        // Soups that don't settle are slow, and a cancelled run has to finish all that it began.
        // So a pen opens with each soup that settles, and all but one close when one doesn't.
        let mut open = 1;
        while has_more || runs.iter().any(Option::is_some) {
            for (pen, run) in runs[..open].iter_mut().enumerate() {
                while has_more && run.is_none() {
                    match next(&mut soup) {
                        Some(index) => *run = self.start(pen, index, &soup, report),
                        None => has_more = false,
                    }
                }
            }
            (0..ROUNDS_PER_LOOK).for_each(|_| self.arena.round());
            self.arena.stirring(&mut self.stirring);
            let mut stirs = [false; MAX_PENS];
            for place in &self.stirring {
                stirs[place.pen()] = true;
            }
            let escaped = self.gliders.remove_escaped(&mut self.arena, &self.stirring);
            for (pen, slot) in runs.iter_mut().enumerate() {
                let Some(run) = slot else { continue };
                run.looks += 1;
                run.escaped += escaped[pen];
                let index = run.index;
                let mut found =
                    |apgcode: &str, count| report(index, Finding::Objects(apgcode, count));
                if let Some(sifted) = self.look(pen, run, stirs[pen], &mut found) {
                    run.conclude(sifted, report);
                    self.arena.clear(pen);
                    *slot = None;
                    open = match sifted {
                        Sifted::Settled => self.pens.min(open + 1),
                        Sifted::Grows | Sifted::Unsettled => 1,
                    };
                }
            }
        }
    }

    /// Puts a soup in an empty pen, or runs it to its end elsewhere.
    fn start(
        &mut self,
        pen: usize,
        index: u64,
        soup: &[Word],
        report: &mut dyn FnMut(u64, Finding<'_>),
    ) -> Option<Run> {
        let run = Run {
            index,
            ..Run::default()
        };
        if patience(self.limit) > 0 && self.arena.load(pen, soup) {
            return Some(run);
        }
        let cells = words::to_pattern(soup.iter().copied());
        let mut found = |apgcode: &str, count| report(index, Finding::Objects(apgcode, count));
        let sifted = self.follow(cells, self.limit, &mut found);
        run.conclude(sifted, report);
        None
    }

    /// How the soup in a pen ends, or `None` if it is to run on there.
    fn look(&mut self, pen: usize, run: &mut Run, stirs: bool, found: Found<'_>) -> Option<Sifted> {
        let counts = run.looks / LOOKS_PER_COUNT;
        let limit = self.limit - counts * COUNT_INTERVAL;
        if !stirs {
            return Some(self.split_settled(pen, limit, found));
        }
        if !run.looks.is_multiple_of(LOOKS_PER_COUNT) {
            return None;
        }
        // What sleeps can't change the population, so only the rest is counted.
        let (mut population, mut has_room) = (0, true);
        let roomy = MARGIN..TILES * SIDE - MARGIN;
        for &place in self.stirring.iter().filter(|place| place.pen() == pen) {
            let (x, y) = place.corner();
            population += self.arena.population(place);
            has_room &= roomy.contains(&x) & roomy.contains(&y);
        }
        if run.populations.look_steady(population) && self.split(&self.cells(pen), found) {
            return Some(Sifted::Settled);
        }
        let stays = has_room && counts < patience(self.limit);
        (!stays).then(|| self.follow(self.cells(pen), limit, found))
    }

    fn split_settled(&mut self, pen: usize, limit: u64, found: Found<'_>) -> Sifted {
        if self.arena.has_period_2(pen)
            && self
                .islands
                .split(&self.arena, pen, &mut self.splitter, found)
        {
            return Sifted::Settled;
        }
        let ash = self.cells(pen);
        if self.split(&ash, found) {
            Sifted::Settled
        } else {
            self.follow(ash, limit, found)
        }
    }

    fn cells(&self, pen: usize) -> Pattern {
        words::to_pattern(self.arena.words(pen, Phase::Even))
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
        let Ok(mut universe) =
            Universe::from_snapshot(&Snapshot::new(cells, Rule::clone(&self.rule)))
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

impl Run {
    /// Reports all but the objects that stayed.
    fn conclude(&self, sifted: Sifted, report: &mut dyn FnMut(u64, Finding<'_>)) {
        let finding = match sifted {
            Sifted::Settled if self.escaped == 0 => return,
            Sifted::Settled => Finding::Objects(gliders::APGCODE, self.escaped),
            Sifted::Grows => Finding::Grows,
            Sifted::Unsettled => Finding::Unsettled,
        };
        report(self.index, finding);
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
mod tests;
