//! Driving the engines through one call.
//!
//! A call is a series of *turns*. In each, one engine runs until the job is done, the pilot calls
//! for the other, or it can't go on. An engine that runs out of memory is not tried again in that
//! call.

use std::sync::Arc;

use lifelike_cells::big::BigUint;
use lifelike_rule::Topology;

use super::convert::TILE_BYTES_PER_LEAF;
use super::{Cells, Plane};
use crate::Engine;
use crate::engine::Stop;
use crate::memory::Limit;
use crate::progress::Job;
use crate::tiles::Tiles;

/// The most generations that tiles are asked for. Only a pattern that has settled gets through so
/// many, and HashLife makes short work of what is left.
const LONGEST_TILE_RUN: u64 = 1 << 60;
/// Enough generations for the tiles that are still to fall asleep.
const TRIAL_GENERATIONS: u64 = 32;
/// Shorter leaps would each walk the whole tree, and show no progress worth seeing.
const FIRST_LEAP_LOG2: u32 = 6;
/// When memory forces short leaps, a job that needs more than 2^this of them is given up.
const MOST_SHORT_LEAPS_LOG2: u64 = 12;
/// Up to this size, a count costs little however it is split into leaps.
const MOST_BITS_IN_ANY_ORDER: u64 = 64;

/// The length of HashLife's next leap: as long as all before it together. So progress shows, and
/// leaps start at multiples of their length, where periodic patterns meet their earlier results.
pub(super) struct Leaps {
    log2: u32,
    is_first: bool,
}

impl Default for Leaps {
    fn default() -> Self {
        Self::starting_at(FIRST_LEAP_LOG2)
    }
}

impl Leaps {
    fn starting_at(log2: u32) -> Self {
        let is_first = true;
        Self { log2, is_first }
    }

    fn note(&mut self, log2: u32) {
        if log2 == self.log2 {
            self.log2 += u32::from(!self.is_first);
            self.is_first = false;
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Tiles,
    HashLife,
}

/// One call's settings, and the engines that it may still use.
struct Run<'a, 'b> {
    plane: &'a mut Plane,
    job: &'a mut Job<'b>,
    cap: Limit,
    tiles_allowed: bool,
    hashlife_allowed: bool,
    longest_leap_log2: u32,
}

impl Plane {
    pub(crate) fn advance(
        &mut self,
        job: &mut Job<'_>,
        hint: Engine,
        cap: Limit,
    ) -> Result<(), Stop> {
        if self.topology != Topology::plane() {
            return self.advance_tube(job, cap);
        }
        let mut run = Run {
            plane: self,
            job,
            cap,
            tiles_allowed: hint != Engine::HashLife,
            hashlife_allowed: hint != Engine::Tiles,
            longest_leap_log2: u32::MAX,
        };
        let mut turn = run.first_turn();
        while !run.job.is_finished() {
            if run.job.is_cancelled() {
                return Err(Stop::Interrupted);
            }
            let outcome = match turn {
                Turn::Tiles => run.tiles_turn(),
                Turn::HashLife => run.hashlife_turn(),
            };
            turn = outcome.or_else(|stop| run.recover(turn, stop))?;
        }
        Ok(())
    }
}

impl Run<'_, '_> {
    fn is_auto(&self) -> bool {
        self.tiles_allowed && self.hashlife_allowed
    }

    fn first_turn(&self) -> Turn {
        let is_hashlife = match &self.plane.cells {
            _ if !self.is_auto() => self.hashlife_allowed,
            Cells::HashLife(_) => true,
            Cells::Tree(..) => !self.plane.costs().is_cheap_to_expand() || self.wants_hashlife(),
            Cells::Pattern(..) | Cells::Tiles(_) => self.wants_hashlife(),
        };
        if is_hashlife {
            Turn::HashLife
        } else {
            Turn::Tiles
        }
    }

    fn wants_hashlife(&self) -> bool {
        let plane = &self.plane;
        self.is_auto()
            && plane
                .pilot
                .wants_hashlife(plane.costs(), self.job.remaining_u64())
            && plane.can_transit(self.cap)
    }

    /// The turn that follows one that stopped short.
    fn recover(&mut self, turn: Turn, stop: Stop) -> Result<Turn, Stop> {
        match (turn, stop) {
            (_, Stop::Interrupted) => Ok(turn),
            (Turn::Tiles, Stop::OutOfRange) => {
                self.tiles_allowed = false;
                Ok(Turn::HashLife)
            }
            (Turn::Tiles, _) if self.plane.idle_hashlife.take().is_some() => Ok(Turn::Tiles),
            (Turn::Tiles, _) if self.is_auto() && self.plane.can_transit(self.cap) => {
                self.tiles_allowed = false;
                Ok(Turn::HashLife)
            }
            (Turn::HashLife, _) if self.is_auto() => {
                if let Cells::HashLife(_) = self.plane.cells {
                    self.plane.cells = self.plane.at_rest();
                }
                self.plane.pilot.concede();
                self.hashlife_allowed = false;
                let tiles = self.plane.to_tiles(self.cap).map_err(|_| stop)?;
                self.plane.adopt_tiles(tiles);
                Ok(Turn::Tiles)
            }
            _ => Err(stop),
        }
    }

    fn tiles_turn(&mut self) -> Result<Turn, Stop> {
        if !matches!(self.plane.cells, Cells::Tiles(_)) {
            let tiles = self.plane.to_tiles(self.cap)?;
            self.plane.adopt_tiles(tiles);
            self.plane.pilot.concede();
        }
        let is_auto = self.is_auto();
        let (plane, job) = (&mut *self.plane, &mut *self.job);
        let Cells::Tiles(tiles) = &mut plane.cells else {
            unreachable!("the cells were just put on tiles");
        };
        let tiles = Arc::make_mut(tiles);
        let idle_memory = plane.idle_hashlife.as_ref().map_or(0, |idle| idle.memory());

        let (mut work, spell) = (0, plane.pilot.tile_spell());
        let generations = job.remaining_u64().min(LONGEST_TILE_RUN);
        tiles.set_cap(self.cap, idle_memory);
        let (done, outcome) = tiles.advance(generations, &mut |new_work, done| {
            work += new_work;
            job.poll(new_work, done) && !(is_auto && work >= spell && done > 0)
        });
        job.complete(done);
        plane.pilot.note_work(work);
        plane.pilot.note_generations(done);
        match outcome {
            Ok(()) if job.is_finished() => Ok(Turn::Tiles),
            Ok(()) => Err(Stop::OutOfRange),
            Err(Stop::Interrupted) if self.wants_hashlife() => Ok(Turn::HashLife),
            Err(stop) => Err(stop),
        }
    }

    /// Makes one leap.
    fn hashlife_turn(&mut self) -> Result<Turn, Stop> {
        if !matches!(self.plane.cells, Cells::HashLife(_)) {
            let costs = self.plane.costs();
            self.plane.pilot.bet(costs, self.job.remaining_u64());
            self.plane.load_hashlife(self.cap)?;
        }
        let is_auto = self.is_auto();
        let (plane, job) = (&mut *self.plane, &mut *self.job);
        let (Cells::HashLife(hashed), pilot) = (&mut plane.cells, &mut plane.pilot) else {
            unreachable!("the cells were just put in HashLife");
        };
        let remaining_log2 = job.remaining().bits() - 1;
        let wanted = hashed.leaps.log2.min(self.longest_leap_log2);
        // A short leap rebuilds every level above its own. So a count with many digits has its low
        // bits taken first, while the tree is still shallow.
        let fitting = match job.remaining().trailing_zeros() {
            Some(lowest) if job.total().bits() > MOST_BITS_IN_ANY_ORDER => lowest,
            _ => remaining_log2,
        };
        let log2 = u64::from(wanted).min(fitting) as u32;
        let leap = 1_u64.checked_shl(log2).unwrap_or(u64::MAX);

        let engine = hashed.engine_mut(self.cap);
        let outcome = engine.step(log2, &mut |work, _| {
            pilot.note_work(work);
            job.poll(work, 0) && !(is_auto && pilot.has_lost(leap))
        });
        match outcome {
            Ok(()) => {
                job.complete(BigUint::from(1_u8) << log2);
                hashed.leaps.note(log2);
                pilot.note_generations(leap);
                let is_due = is_auto && (pilot.has_lost(0) || pilot.is_review_due());
                Ok(if is_due {
                    self.review(0)
                } else {
                    Turn::HashLife
                })
            }
            Err(Stop::Interrupted) if !job.is_cancelled() => Ok(self.review(leap)),
            // A shorter leap holds fewer nodes at once.
            Err(Stop::OutOfMemory)
                if log2 > 0 && remaining_log2 < u64::from(log2) + MOST_SHORT_LEAPS_LOG2 =>
            {
                self.longest_leap_log2 = log2 - 1;
                hashed.leaps = Leaps::starting_at(log2 / 2);
                Ok(Turn::HashLife)
            }
            Err(stop) => Err(stop),
        }
    }

    /// Compares HashLife with tiles, and hands over if they are better. `leap` is the length of an
    /// unfinished leap, or 0.
    fn review(&mut self, leap: u64) -> Turn {
        let mut costs = self.plane.costs();
        if self.plane.pilot.can_afford(costs) {
            let trial = self.try_tiles();
            if let Some((_, generation)) = trial {
                costs.generation = generation;
            }
            // With no room for a trial the guess decides, or chaos would stay on HashLife for good.
            if self.plane.pilot.is_beaten_by(costs, leap)
                && let Some(tiles) =
                    (trial.map(|(tiles, _)| tiles)).or_else(|| self.plane.to_tiles(self.cap).ok())
            {
                self.plane.adopt_tiles(tiles);
                self.plane.pilot.concede();
                return Turn::Tiles;
            }
        }
        self.plane.pilot.renew(costs, self.job.remaining_u64());
        Turn::HashLife
    }

    /// The cells on tiles, and the work of a generation there. HashLife may be using all of the
    /// cap, so the trial gets only a little.
    fn try_tiles(&self) -> Option<(Arc<Tiles>, u64)> {
        let Cells::HashLife(hashed) = &self.plane.cells else {
            return None;
        };
        let held = hashed.engine.memory();
        let wanted = self.plane.leaves().saturating_mul(TILE_BYTES_PER_LEAF);
        let cap = self
            .cap
            .assumed(held.saturating_add(wanted.try_into().unwrap_or(usize::MAX)));
        let room = cap.saturating_sub(held).max(cap / 4);
        let tiles = self.plane.to_tiles((room / 2).into()).ok()?;
        let mut trial = Tiles::clone(&tiles);
        trial.advance(TRIAL_GENERATIONS, &mut |_, _| true).1.ok()?;
        Some((tiles, trial.work_per_generation()))
    }
}
