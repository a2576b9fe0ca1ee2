//! Which tiles a step must compute.
//!
//! That is too random to branch on. So each pass writes past the end of a list, and then moves the
//! end by arithmetic: one lists the readers of what changed, and one drops the repeats.

use alloc::{boxed::Box, vec, vec::Vec};

use lifelike_kernel::tile::{Changes, Phase};

/// More than the highest tile number; a power of two, so that a mask replaces a bounds check.
pub(super) const NUMBERS: usize = 1 << 15;

/// For each [`Changes`], what to add to a tile's number to get those of its readers, and how many.
type Readers = [([u32; 4], usize); 16];

pub(super) struct Awake {
    /// By the phase that the changing step read.
    readers: [Readers; 2],
    /// The readers of what changed in the last step, with repeats. The rest is scratch space.
    candidates: Vec<u32>,
    count: usize,
    /// By the phase that a step reads: tiles that it must compute because of edits.
    edited: [Vec<u32>; 2],
    numbers: Box<[u32; NUMBERS]>,
    len: usize,
    /// For each tile among the candidates, its last place there.
    owners: Box<[u32; NUMBERS]>,
    /// Whether a step has computed each tile since it was forgotten.
    is_used: Box<[bool; NUMBERS]>,
}

impl Awake {
    /// The neighbours of [`Changes`] have numbers this much higher or lower, by the phase.
    pub(super) fn new(offsets: [u32; 3]) -> Self {
        let readers = |sign: i32| {
            core::array::from_fn(|changes| {
                let (mut readers, mut count) = ([0; 4], 0);
                for (bit, offset) in [0].into_iter().chain(offsets).enumerate() {
                    readers[count] = offset.wrapping_mul(sign as u32);
                    count += changes >> bit & 1;
                }
                (readers, count)
            })
        };
        Self {
            readers: [readers(1), readers(-1)],
            candidates: Vec::new(),
            count: 0,
            edited: [Vec::new(), Vec::new()],
            numbers: zeros(),
            len: 0,
            owners: zeros(),
            is_used: zeros(),
        }
    }

    /// The tiles of the present or the last step.
    pub(super) fn numbers(&self) -> &[u32] {
        &self.numbers[..self.len]
    }

    /// Starts a step. Calls `first_use` for each tile that no step has computed yet.
    #[inline(always)]
    pub(super) fn start(&mut self, from: Phase, mut first_use: impl FnMut(u32)) {
        let edited = &mut self.edited[from as usize];
        if !edited.is_empty() {
            self.candidates.truncate(self.count);
            self.candidates.append(edited);
            self.count = self.candidates.len();
        }
        let candidates = &self.candidates[..self.count];
        let (numbers, owners) = (&mut *self.numbers, &mut *self.owners);
        for (&number, index) in candidates.iter().zip(0..) {
            owners[number as usize % NUMBERS] = index;
        }
        let mut len = 0;
        for (&number, index) in candidates.iter().zip(0..) {
            numbers[len % NUMBERS] = number;
            len += usize::from(owners[number as usize % NUMBERS] == index);
            let is_used = &mut self.is_used[number as usize % NUMBERS];
            if !*is_used {
                *is_used = true;
                first_use(number);
            }
        }
        self.len = len;
    }

    /// Ends a step, given how each of its tiles changed.
    pub(super) fn finish(&mut self, from: Phase, changes: &[Changes]) {
        if self.candidates.len() < 4 * self.len {
            self.candidates.resize(4 * self.len, 0);
        }
        let (candidates, mut end) = (&mut self.candidates[..], 0);
        for (&number, &changes) in self.numbers[..self.len].iter().zip(changes) {
            let (offsets, count) = &self.readers[from as usize][usize::from(changes) % 16];
            candidates[end..end + 4].copy_from_slice(&offsets.map(|by| number.wrapping_add(by)));
            end += count;
        }
        self.count = end;
    }

    /// Makes the next steps take in an edit of an even tile.
    pub(super) fn note_edit(&mut self, number: u32) {
        let (offsets, _) = self.readers[Phase::Odd as usize][0b1111];
        self.edited[0].extend(offsets.map(|by| number.wrapping_add(by)));
        self.edited[1].push(number);
    }

    /// Treats `used`, which are all the computed tiles in `range`, as never computed.
    pub(super) fn forget(&mut self, used: &[u32], range: core::ops::Range<u32>) {
        used.iter()
            .for_each(|&number| self.is_used[number as usize] = false);
        for index in 0..core::mem::take(&mut self.count) {
            let number = self.candidates[index];
            self.candidates[self.count] = number;
            self.count += usize::from(!range.contains(&number));
        }
        for edited in &mut self.edited {
            edited.retain(|number| !range.contains(number));
        }
    }
}

pub(super) fn zeros<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    let Ok(array) = vec![T::default(); N].try_into() else {
        unreachable!("the lengths are equal")
    };
    array
}
