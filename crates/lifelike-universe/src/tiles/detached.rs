//! The spaceships that have been taken off the tiles.
//!
//! No two of them ever meet, and each is beyond the *core*, the box around the tiles' cells, and
//! not coming back. The core grows no faster than light, so a ship that leads it by d cells is safe
//! for nearly d generations. When the shortest lead runs out, the core is measured again, and ships
//! that it has come near are put back on the tiles.

use lifelike_cells::MovingBox;
use lifelike_cells::words::Word;
use lifelike_kernel::Kernel;
use lifelike_kernel::tile::STRIDE;

use super::lattice::Lattice;
use super::schedule::Schedule;
use super::ship::{self, REACH, Ship};
use super::{RANGE, scan};
use crate::engine::Stop;

/// A ship with less lead than this lands. It covers how far a settled core reaches in its cycle.
const MIN_LEAD: i64 = 20;
/// A scan waits until stepping has cost this many times what the last one did.
const SCAN_RATIO: u64 = if cfg!(test) { 0 } else { 24 };
/// And for this many generations, since a ship needs time to get clear.
const SCAN_GENERATIONS: u64 = if cfg!(test) { 16 } else { 128 };
/// Estimated nanoseconds to look at a tile.
pub(super) const SCAN_WORK: u64 = 5;

#[derive(Clone)]
pub(super) struct DetachedShips {
    /// Each ship, and the time at which it left the tiles.
    ships: Vec<(Ship, u64)>,
    /// Generations, wrapping.
    clock: u64,
    /// The generations for which the core can't reach a ship.
    safe_for: u64,
    /// The generations and the work still to pass before the next scan; `None` for never.
    scan_in: Option<(u64, u64)>,
}

impl DetachedShips {
    pub(super) fn new(scans: bool) -> Self {
        Self {
            ships: Vec::new(),
            clock: 0,
            safe_for: u64::MAX,
            scan_in: scans.then_some((SCAN_GENERATIONS, 0)),
        }
    }

    pub(super) fn words(&self) -> impl Iterator<Item = Word> + Clone {
        self.ships
            .iter()
            .flat_map(|(ship, since)| ship.words(self.clock.wrapping_sub(*since)))
    }

    pub(super) fn population(&self) -> u64 {
        let population =
            |(ship, since): &(Ship, u64)| ship.population(self.clock.wrapping_sub(*since));
        self.ships.iter().map(population).sum()
    }

    fn courses(&self) -> impl Iterator<Item = MovingBox> {
        self.ships
            .iter()
            .map(|(ship, since)| ship.course(self.clock.wrapping_sub(*since)))
    }

    /// Stops well short of the range, so that every ship can still land.
    pub(super) fn generations_in_range(&self) -> u64 {
        self.courses()
            .map(|course| ship::generations_within(&course, RANGE / 2))
            .min()
            .unwrap_or(u64::MAX)
    }

    /// Lets time pass, during which the tiles did `work`.
    pub(super) fn pass_time(&mut self, generations: u64, work: u64) {
        self.clock = self.clock.wrapping_add(generations);
        self.safe_for = self.safe_for.saturating_sub(generations);
        if let Some(wait) = &mut self.scan_in {
            *wait = (
                wait.0.saturating_sub(generations),
                wait.1.saturating_sub(work),
            );
        }
    }

    pub(super) fn needs_update(&self) -> bool {
        self.safe_for < STRIDE.into() || self.scan_in == Some((0, 0))
    }

    /// Launches and lands ships so that the next step is safe. Returns the work that it took.
    pub(super) fn update(
        &mut self,
        kernel: &Kernel,
        lattice: &mut Lattice,
        schedule: &mut Schedule,
    ) -> Result<u64, Stop> {
        let mut work = SCAN_WORK * lattice.slots() as u64;
        if self.scan_in == Some((0, 0)) {
            let flying: Vec<MovingBox> = self.courses().collect();
            for ship in
                scan::escaped_ships(kernel, lattice, &schedule.busy(lattice), &flying, &mut work)
            {
                schedule.remove(lattice, ship.words(0));
                self.ships.push((ship, self.clock));
            }
            self.scan_in = Some((SCAN_GENERATIONS, SCAN_RATIO * work));
        }
        self.safe_for = 0;
        self.safe_for = self.land_threatened(lattice, schedule)?;
        Ok(work)
    }

    /// Returns the generations for which the remaining ships are safe.
    fn land_threatened(
        &mut self,
        lattice: &mut Lattice,
        schedule: &mut Schedule,
    ) -> Result<u64, Stop> {
        if self.ships.is_empty() {
            return Ok(u64::MAX);
        }
        let Some(mut core) = lattice.extent() else {
            return Ok(u64::MAX);
        };
        loop {
            let nearest = self
                .courses()
                .enumerate()
                .min_by_key(|(_, course)| ship::lead(course, core));
            let Some((index, course)) = nearest else {
                return Ok(u64::MAX);
            };
            if ship::lead(&course, core) >= MIN_LEAD {
                return Ok((ship::lead(&course, core) - REACH - 1) as u64);
            }
            let (ship, since) = &self.ships[index];
            schedule.add(lattice, ship.words(self.clock.wrapping_sub(*since)))?;
            self.ships.swap_remove(index);
            core = core.union(course.bounds());
        }
    }

    /// Puts every ship back on the tiles, as an edit could be in any one's way.
    pub(super) fn land_all(
        &mut self,
        lattice: &mut Lattice,
        schedule: &mut Schedule,
    ) -> Result<(), Stop> {
        schedule.add(lattice, self.words())?;
        self.ships.clear();
        Ok(())
    }
}
