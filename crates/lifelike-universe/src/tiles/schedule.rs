//! Which tiles to compute.
//!
//! A step overwrites the other lattice, which still holds the result of two steps before. A tile
//! there is already right, and sleeps, unless
//!
//! - a part of a tile that it reads changed in the last step or was edited since,
//! - it was itself edited, or
//! - the step differs from the one two before, in length or background.
//!
//! Every tile that reads a cell exists, since the change that put the cell there woke it.

use lifelike_cells::words::Word;
use lifelike_kernel::Kernel;
use lifelike_kernel::tile::{Batch, Changes, Step};

use super::lattice::{Lattice, MISSING, neighbor_of};
use super::threads;
use crate::engine::Stop;

const EVERYWHERE: Changes = 0b1111;

#[derive(Clone, Default)]
pub(super) struct Schedule {
    /// The tiles computed in the last step or edited since, and how each changed.
    touched: Vec<u32>,
    changes: Vec<Changes>,
    /// Whether any of them changed.
    stirring: bool,
    /// By phase: the tiles edited since that lattice was computed.
    edited: [Vec<u32>; 2],
    /// By the phase that it read: the last step.
    last: [Option<Step>; 2],
    /// Scratch space for the next `touched`.
    waking: Vec<u32>,
    marks: Marks,
    /// Whether `marks` holds just the tiles edited since the last step.
    editing: bool,
    tiles_after_sweep: usize,
}

/// A set of tiles that is emptied in constant time.
#[derive(Clone, Default)]
struct Marks {
    stamps: Vec<u32>,
    now: u32,
}

impl Marks {
    fn clear(&mut self, slots: usize) {
        if self.now == u32::MAX {
            *self = Self::default();
        }
        self.now += 1;
        self.stamps.resize(slots, 0);
    }

    /// Returns whether the tile is new to the set.
    #[inline]
    fn insert(&mut self, number: u32) -> bool {
        std::mem::replace(&mut self.stamps[number as usize], self.now) != self.now
    }
}

impl Schedule {
    /// About how many tiles the next step will compute.
    pub(super) fn awake(&self) -> usize {
        self.touched.len()
    }

    pub(super) fn touched(&self) -> &[u32] {
        &self.touched
    }

    /// Whether `step`, and its like from the other lattice, would change nothing.
    pub(super) fn is_settled(&self, step: Step) -> bool {
        let repeats = |from| self.last[from as usize] == Some(Step { from, ..step });
        !self.stirring
            && self.edited.iter().all(Vec::is_empty)
            && repeats(step.from)
            && repeats(step.from.other())
    }

    /// Takes a step, or fails with the cells unchanged. Returns the number of tiles computed.
    pub(super) fn step(
        &mut self,
        kernel: &Kernel,
        lattice: &mut Lattice,
        step: Step,
    ) -> Result<usize, Stop> {
        if lattice.len() > self.tiles_after_sweep * 3 / 2 + 64 {
            self.sweep(lattice);
        }
        let awake = self.with_room(lattice, |schedule, lattice| schedule.wake(lattice, step))?;
        self.waking.truncate(awake);
        std::mem::swap(&mut self.touched, &mut self.waking);
        self.changes.resize(awake, 0);

        let [even, odd] = &mut lattice.cells;
        let (from, to) = if step.from as usize == 0 {
            (even, odd)
        } else {
            (odd, even)
        };
        threads::prepare(&mut self.touched);
        let neighbors = &lattice.neighbors[step.from as usize];
        let batch = Batch {
            from,
            neighbors,
            awake: &self.touched,
            to,
            first: 0,
            changes: &mut self.changes,
        };
        threads::step(kernel, step, batch);

        lattice.phase = step.from.other();
        self.stirring = self.changes.iter().any(|&changes| changes != 0);
        self.edited[lattice.phase as usize].clear();
        self.last[step.from as usize] = Some(step);
        Ok(awake)
    }

    /// Lists the tiles to compute at the start of `waking`, and returns their number.
    fn wake(&mut self, lattice: &mut Lattice, step: Step) -> Result<usize, Stop> {
        // The tiles that read one on this lattice are those that it read on the other.
        let readers = step.from.other();
        let stale = &self.edited[readers as usize];
        let (marks, waking) = (&mut self.marks, &mut self.waking);
        self.editing = false;
        marks.clear(lattice.slots());
        marks.insert(MISSING);
        let most = 4 * self.touched.len() + stale.len();
        waking.resize(most.min(lattice.slots()) + 1, MISSING);
        let mut awake = 0;
        for (&number, &changes) in self.touched.iter().zip(&self.changes) {
            let [beside, vertical, diagonal] = lattice.neighbors[readers as usize][number as usize];
            let mut targets = [number, beside, vertical, diagonal];
            let present = 1
                | u8::from(beside != MISSING) << 1
                | u8::from(vertical != MISSING) << 2
                | u8::from(diagonal != MISSING) << 3;
            if changes & !present != 0 {
                let place = lattice.places[number as usize].unwrap_or_default();
                for which in (0..3).filter(|which| changes & !present & 2 << which != 0) {
                    targets[which + 1] = lattice.create(neighbor_of(place, readers, which))?;
                    waking.push(MISSING);
                }
                marks.stamps.resize(lattice.slots(), 0);
            }
            // Without branches: which neighbours wake is too random to predict.
            for (bit, target) in targets.into_iter().enumerate() {
                let target = target & u32::from(changes >> bit & 1).wrapping_neg();
                waking[awake] = target;
                awake += usize::from(marks.insert(target));
            }
        }
        for &number in stale {
            waking[awake] = number;
            awake += usize::from(marks.insert(number));
        }
        if self.last[step.from as usize] != Some(step) {
            waking.clear();
            waking.extend(
                (0..)
                    .zip(&lattice.places)
                    .filter_map(|(number, place)| place.and(Some(number))),
            );
            awake = waking.len();
        }
        Ok(awake)
    }

    /// Tries again after freeing idle tiles if `work` runs out of memory.
    fn with_room<T>(
        &mut self,
        lattice: &mut Lattice,
        work: impl Fn(&mut Self, &mut Lattice) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let before = lattice.len();
        match work(self, lattice) {
            Err(Stop::OutOfMemory) => {
                self.sweep(lattice);
                // Sweeping again and again for a few tiles would be all that we did.
                if lattice.len() > before - before / 16 {
                    Err(Stop::OutOfMemory)
                } else {
                    work(self, lattice)
                }
            }
            outcome => outcome,
        }
    }

    fn sweep(&mut self, lattice: &mut Lattice) {
        self.editing = false;
        self.marks.clear(lattice.slots());
        for &number in &self.touched {
            self.marks.insert(number);
        }
        lattice.sweep(|number| self.marks.stamps[number] == self.marks.now);
        self.tiles_after_sweep = lattice.len();
    }

    /// Sets cells, or fails with none set.
    pub(super) fn add(
        &mut self,
        lattice: &mut Lattice,
        words: impl Iterator<Item = Word> + Clone,
    ) -> Result<(), Stop> {
        self.with_room(lattice, |_, lattice| {
            lattice
                .pieces(words.clone())
                .try_for_each(|piece| lattice.find_or_create(piece.place).map(drop))
        })?;
        self.edit(lattice, words, u32::MAX);
        Ok(())
    }

    pub(super) fn remove(&mut self, lattice: &mut Lattice, words: impl Iterator<Item = Word>) {
        self.edit(lattice, words, 0);
    }

    /// Gives the cells of `words` the bits of `state`. Missing tiles are skipped.
    fn edit(&mut self, lattice: &mut Lattice, words: impl Iterator<Item = Word>, state: u32) {
        if !std::mem::replace(&mut self.editing, true) {
            self.marks.clear(lattice.slots());
        }
        self.marks.stamps.resize(lattice.slots(), 0);
        let phase = lattice.phase;
        for piece in lattice.pieces(words) {
            let number = lattice.find(piece.place);
            let tile = &mut lattice.cells[phase as usize][number as usize];
            let flips = (tile.row(phase, piece.row) ^ state) & piece.bits;
            if flips != 0 && number != MISSING {
                tile.flip(phase, piece.row, flips);
                if self.marks.insert(number) {
                    self.touched.push(number);
                    self.changes.push(EVERYWHERE);
                    self.edited[phase as usize].push(number);
                    self.stirring = true;
                }
            }
        }
    }
}
