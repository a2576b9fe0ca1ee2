//! Which tiles a step must compute.
//!
//! That is too random to branch on. So each pass writes past the end of a list, and then moves the
//! end by arithmetic: one lists the readers of what changed, and one merges the repeats.

use alloc::{boxed::Box, vec, vec::Vec};
use core::ops::Range;

use lifelike_kernel::tile::{Awake, Changes, Parity, WHOLE};

/// More than the highest tile number; a power of two, so that a mask replaces a bounds check.
pub(super) const NUMBERS: usize = 1 << 15;

/// For each [`Changes`], what to add to a tile to get its readers with their parts, and how many.
type Readers = [([Awake; 4], usize); Changes::COUNT];

/// The entry of `last_seen_at` for a tile that has been computed, and is not a candidate now. Only
/// a tile that was never computed has the entry 0.
const NO_PARTS: Awake = Awake::new(1, 0);

pub(super) struct WakeList {
    /// By the parity that the changing step read.
    readers: [Readers; 2],
    /// The readers of what changed in the last step, with repeats. The rest is scratch space.
    candidates: Vec<Awake>,
    count: usize,
    /// By the parity that a step reads: tiles that it must compute because of edits.
    edited: [Vec<Awake>; 2],
    awake: Box<[Awake; NUMBERS]>,
    len: usize,
    /// For each tile, its last place among the candidates, from 1, with the parts of them all.
    last_seen_at: Box<[Awake; NUMBERS]>,
}

impl WakeList {
    /// For tiles that are numbered in reading order, with `pitch` to a row.
    pub(super) fn new(pitch: u32) -> Self {
        let readers = |from: Parity| {
            core::array::from_fn(|index| {
                let (mut readers, mut count) = ([Awake::default(); 4], 0);
                let parts = Changes::from_index(index).readers(from);
                for (offset, parts) in [0, 1, pitch, pitch + 1].into_iter().zip(parts) {
                    let offset = if from == Parity::Even {
                        offset
                    } else {
                        offset.wrapping_neg()
                    };
                    readers[count] = Awake::new(offset, parts);
                    count += usize::from(parts != 0);
                }
                (readers, count)
            })
        };
        Self {
            readers: [readers(Parity::Even), readers(Parity::Odd)],
            candidates: Vec::new(),
            count: 0,
            edited: [Vec::new(), Vec::new()],
            awake: zeros(),
            len: 0,
            last_seen_at: zeros(),
        }
    }

    /// The tiles of the present or the last step.
    pub(super) fn awake(&self) -> &[Awake] {
        &self.awake[..self.len]
    }

    /// Starts a step. Calls `first_use` for each tile that no step has computed yet.
    #[inline(always)]
    pub(super) fn start(&mut self, from: Parity, mut first_use: impl FnMut(u32)) {
        let edited = &mut self.edited[from as usize];
        if !edited.is_empty() {
            self.candidates.truncate(self.count);
            self.candidates.append(edited);
            self.count = self.candidates.len();
        }
        let candidates = &self.candidates[..self.count];
        let (awake, last_seen_at) = (&mut *self.awake, &mut *self.last_seen_at);
        for (tile, place) in candidates.iter().zip(1..) {
            let seen = &mut last_seen_at[tile.number() as usize % NUMBERS];
            if *seen == Awake::default() {
                first_use(tile.number());
            }
            *seen = Awake::new(place, Awake(seen.0 | tile.0).parts());
        }
        let mut len = 0;
        for (tile, place) in candidates.iter().zip(1..) {
            let seen = last_seen_at[tile.number() as usize % NUMBERS];
            awake[len % NUMBERS] = Awake(tile.0 | u32::from(seen.parts()));
            len += usize::from(seen.number() == place);
        }
        self.len = len;
    }

    /// Ends a step, given how each of its tiles changed.
    pub(super) fn finish(&mut self, from: Parity, changes: &[Changes]) {
        if self.candidates.len() < 4 * self.len {
            self.candidates.resize(4 * self.len, Awake::default());
        }
        let (candidates, last_seen_at, mut end) =
            (&mut self.candidates[..], &mut *self.last_seen_at, 0);
        for (tile, changes) in self.awake[..self.len].iter().zip(changes) {
            last_seen_at[tile.number() as usize % NUMBERS] = NO_PARTS;
            let (offsets, count) = &self.readers[from as usize][changes.index()];
            candidates[end..end + 4].copy_from_slice(&around(tile.number(), offsets));
            end += count;
        }
        self.count = end;
    }

    /// Makes the next steps take in an edit of an even tile.
    pub(super) fn note_edit(&mut self, number: u32) {
        let (offsets, _) = &self.readers[Parity::Odd as usize][Changes::ALL.index()];
        self.edited[0].extend(around(number, offsets));
        self.edited[1].push(Awake::new(number, WHOLE));
    }

    /// Treats `used`, which are all the computed tiles in `range`, as never computed.
    pub(super) fn forget(&mut self, used: &[Awake], range: Range<u32>) {
        for tile in used {
            self.last_seen_at[tile.number() as usize] = Awake::default();
        }
        for index in 0..core::mem::take(&mut self.count) {
            let tile = self.candidates[index];
            self.candidates[self.count] = tile;
            self.count += usize::from(!range.contains(&tile.number()));
        }
        for edited in &mut self.edited {
            edited.retain(|tile| !range.contains(&tile.number()));
        }
    }
}

#[inline(always)]
fn around(number: u32, offsets: &[Awake; 4]) -> [Awake; 4] {
    offsets.map(|offset| Awake(offset.0.wrapping_add(Awake::new(number, 0).0)))
}

pub(super) fn zeros<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    let Ok(array) = vec![T::default(); N].try_into() else {
        unreachable!("the lengths are equal")
    };
    array
}
