//! Which tiles to compute.
//!
//! A step overwrites the other lattice, which still holds the result of two steps before. A tile
//! there, or a part of one, is already right and sleeps, unless
//!
//! - cells that it reads changed in the last step or were edited since,
//! - it was itself edited, or
//! - the step differs from the one two before, in length or background.
//!
//! Every tile that reads a cell exists, since the change that put the cell there woke it.

use lifelike_cells::words::Word;
use lifelike_kernel::Kernel;
use lifelike_kernel::tile::{Awake, Batch, Changes, Neighbors, Step, WHOLE};

use super::lattice::{Lattice, MISSING, neighbor_of};
use super::threads;
use super::tile_set::TileSet;
use crate::engine::Stop;

#[derive(Clone, Default)]
pub(super) struct Schedule {
    /// The tiles computed in the last step or edited since, and how each changed.
    touched: Vec<Awake>,
    changes: Vec<Changes>,
    /// Whether any of them changed.
    has_changes: bool,
    /// By parity: the tiles edited since that lattice was computed.
    edited: [Vec<u32>; 2],
    /// By the parity that it read: the last step.
    last: [Option<Step>; 2],
    /// The tiles edited since the last step.
    fresh_edits: TileSet,
    /// The tiles that the next step will compute, while they are being found.
    waking: TileSet,
    /// How many tiles were left when idle ones were last freed.
    tiles_after_freeing: usize,
}

impl Schedule {
    /// About how many tiles the next step will compute.
    pub(super) fn awake(&self) -> usize {
        self.touched.len()
    }

    /// The tiles that the last step computed, and how each changed.
    pub(super) fn last_step(&self) -> (&[Awake], &[Changes]) {
        (&self.touched, &self.changes)
    }

    /// Whether nothing would change in `step`, nor in the same step back from the other lattice.
    pub(super) fn is_settled(&self, step: Step) -> bool {
        let repeats = |from| self.last[from as usize] == Some(Step { from, ..step });
        !self.has_changes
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
        if lattice.len() > self.tiles_after_freeing * 3 / 2 + 64 {
            self.free_idle_tiles(lattice);
        }
        self.with_room(lattice, |schedule, lattice| schedule.wake(lattice, step))?;
        self.waking.drain_into(&mut self.touched);
        self.changes.resize(self.touched.len(), Changes::NONE);
        for &number in &self.edited[step.from as usize] {
            self.fresh_edits.remove(number);
        }

        let [even, odd] = &mut lattice.cells;
        let (from, to) = if step.from as usize == 0 {
            (even, odd)
        } else {
            (odd, even)
        };
        let neighbors = Neighbors::Table(&lattice.neighbors[step.from as usize]);
        let batch = Batch {
            from,
            neighbors,
            awake: &self.touched,
            to,
            first: 0,
            changes: &mut self.changes,
        };
        threads::step(kernel, step, batch);

        lattice.parity = step.from.other();
        self.has_changes = self.changes.iter().any(|&changes| changes != Changes::NONE);
        self.edited[lattice.parity as usize].clear();
        self.last[step.from as usize] = Some(step);
        Ok(self.touched.len())
    }

    /// Puts the tiles to compute in `waking`, creating those that are missing.
    fn wake(&mut self, lattice: &mut Lattice, step: Step) -> Result<(), Stop> {
        // The tiles that read one on this lattice are those that it read on the other.
        let readers = step.from.other();
        self.waking.reserve(lattice.slots());
        let mut done = 0;
        loop {
            let neighbors = &lattice.neighbors[readers as usize];
            let (touched, changes) = (&self.touched[done..], &self.changes[done..]);
            done += self
                .waking
                .insert_readers(readers, touched, changes, neighbors);
            let Some(number) = self.touched.get(done).map(|tile| tile.number()) else {
                break;
            };
            let position = lattice.positions[number as usize].unwrap_or_default();
            let parts = self.changes[done].readers(readers);
            for which in (0..3).filter(|which| parts[which + 1] != 0) {
                if lattice.neighbors[readers as usize][number as usize][which] == MISSING {
                    lattice.create(neighbor_of(position, readers, which))?;
                }
            }
            self.waking.reserve(lattice.slots());
        }
        for &number in &self.edited[readers as usize] {
            self.waking.insert(number);
        }
        if self.last[step.from as usize] != Some(step) {
            (0..lattice.slots() as u32).for_each(|number| self.waking.insert(number));
        }
        self.waking.remove(MISSING);
        Ok(())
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
                self.free_idle_tiles(lattice);
                // With under a sixteenth of the tiles freed, the run would do little but free tiles.
                if lattice.len() > before - before / 16 {
                    Err(Stop::OutOfMemory)
                } else {
                    work(self, lattice)
                }
            }
            outcome => outcome,
        }
    }

    /// The tiles computed in the last step or edited since.
    pub(super) fn busy(&self, lattice: &Lattice) -> TileSet {
        let mut busy = TileSet::default();
        busy.reserve(lattice.slots());
        self.touched
            .iter()
            .for_each(|tile| busy.insert(tile.number()));
        busy
    }

    fn free_idle_tiles(&mut self, lattice: &mut Lattice) {
        lattice.free_idle_tiles(&self.busy(lattice));
        self.tiles_after_freeing = lattice.len();
    }

    /// Puts cells in state 1, or fails with none set.
    pub(super) fn add(
        &mut self,
        lattice: &mut Lattice,
        words: impl Iterator<Item = Word> + Clone,
    ) -> Result<(), Stop> {
        self.with_room(lattice, |_, lattice| {
            lattice
                .pieces(words.clone())
                .try_for_each(|piece| lattice.find_or_create(piece.position).map(drop))
        })?;
        for plane in 1..lattice.planes {
            self.edit(lattice, plane, words.clone(), 0);
        }
        self.edit(lattice, 0, words, u32::MAX);
        Ok(())
    }

    pub(super) fn remove(
        &mut self,
        lattice: &mut Lattice,
        words: impl Iterator<Item = Word> + Clone,
    ) {
        for plane in 0..lattice.planes {
            self.edit(lattice, plane, words.clone(), 0);
        }
    }

    /// In one bit plane, sets the cells of `words` if `state` is all ones, or clears them if it is
    /// 0. Missing tiles are skipped.
    pub(super) fn edit(
        &mut self,
        lattice: &mut Lattice,
        plane: usize,
        words: impl Iterator<Item = Word>,
        state: u32,
    ) {
        self.fresh_edits.reserve(lattice.slots());
        let parity = lattice.parity;
        for piece in lattice.pieces(words) {
            let number = lattice.find(piece.position);
            let tile =
                &mut lattice.cells[parity as usize][number as usize * lattice.planes + plane];
            let flips = (tile.row(piece.row) ^ state) & piece.bits;
            if flips != 0 && number != MISSING {
                tile.flip(piece.row, flips);
                if !self.fresh_edits.contains(number) {
                    self.fresh_edits.insert(number);
                    self.touched.push(Awake::new(number, WHOLE));
                    self.changes.push(Changes::ALL);
                    self.edited[parity as usize].push(number);
                    self.has_changes = true;
                }
            }
        }
    }
}
