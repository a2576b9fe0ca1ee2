//! The blocks of several tiles side by side, so that a vector is the same row of each.
//!
//! A block is 32 cells wide, and eight rows higher than the parts of a tile that it is to give.
//! Vertical neighbours are whole vectors, so nothing is shuffled between generations. Each
//! generation spoils one more cell on every side of a block, and spoiled rows are not computed.
//!
//! Cells come and go in *squares* of eight rows of eight tiles. Before a square is transposed, each
//! of its vectors is a part of one tile, as a [`Tile`] stores it.

use core::hint::select_unpredictable;

use super::{Changes, PARTS, Parity, STRIDE, Tile};
use crate::circuit::Circuit;
use crate::isa::{BlockIsa, Isa};

/// `WORDS` is 4 or 8, and at least a vector.
#[repr(align(64))]
pub(super) struct Bundle<const WORDS: usize>([[u64; WORDS]; 8 * (PARTS + 1)]);

/// How much of a bundle is in use.
#[derive(Clone, Copy)]
pub(super) struct Fill {
    pub(super) tiles: usize,
    /// From 1 to [`PARTS`].
    pub(super) parts: usize,
}

impl<const WORDS: usize> Bundle<WORDS> {
    pub(super) const TILES: usize = 2 * WORDS;
    pub(super) const EMPTY: Self = Self([[0; WORDS]; 8 * (PARTS + 1)]);

    #[inline(always)]
    pub(super) fn words(&mut self) -> &mut [u64] {
        self.0.as_flattened_mut()
    }

    /// Where a square keeps a tile's rows.
    #[inline(always)]
    fn eight_rows(&mut self, slot: usize, square: usize) -> &mut [u64] {
        &mut self.0[8 * square + slot % 8][slot % Self::TILES / 8 * 4..]
    }

    /// Takes the block for `COUNT` parts from part `first` on, given the tile at its own place and that
    /// one's three neighbours.
    #[inline(always)]
    pub(super) fn read<const COUNT: usize>(
        &mut self,
        isa: impl BlockIsa,
        from: Parity,
        slot: usize,
        first: usize,
        [own, beside, vertical, diagonal]: [&Tile; 4],
    ) {
        // The extra eight rows are below those parts in a step from the even lattice, else above.
        let (extra, extra_square, first_square) = match from {
            Parity::Even => (first + COUNT, COUNT, 0),
            Parity::Odd => (first.wrapping_sub(1), 0, 1),
        };
        let is_own = extra < PARTS;
        let (near, far) = (
            select_unpredictable(is_own, own, vertical),
            select_unpredictable(is_own, beside, diagonal),
        );
        let extra = select_unpredictable(is_own, extra, first_square * (PARTS - 1));
        isa.store(
            join(isa, from, near, far, extra),
            self.eight_rows(slot, extra_square),
        );
        for part in 0..COUNT {
            let rows = join(isa, from, own, beside, first + part);
            isa.store(rows, self.eight_rows(slot, first_square + part));
        }
    }

    /// Readies the blocks for stepping, once all are read.
    #[inline(always)]
    pub(super) fn interleave(&mut self, isa: impl BlockIsa, fill: Fill) {
        for at in 0..fill.tiles.min(Self::TILES).div_ceil(8) {
            for square in 0..fill.parts.min(PARTS) + 1 {
                self.transpose(isa, 4 * at, 8 * square, 8 * square);
            }
        }
    }

    /// Readies the middles of the blocks for writing.
    #[inline(always)]
    pub(super) fn separate(&mut self, isa: impl BlockIsa, fill: Fill) {
        for at in 0..fill.tiles.min(Self::TILES).div_ceil(8) {
            for square in 0..fill.parts.min(PARTS) {
                self.transpose(isa, 4 * at, 8 * square + STRIDE as usize, 8 * square);
            }
        }
    }

    #[inline(always)]
    fn transpose(&mut self, isa: impl BlockIsa, at: usize, from: usize, to: usize) {
        let mut square = [isa.splat(0); 8];
        for (row, vector) in square.iter_mut().enumerate() {
            *vector = isa.load(&self.0[from + row][at..]);
        }
        for (row, vector) in isa.transpose_rows(square).into_iter().enumerate() {
            isa.store(vector, &mut self.0[to + row][at..]);
        }
    }

    /// Converts between cells and their difference from a background that may be live.
    #[inline(always)]
    pub(super) fn invert_if(&mut self, background: bool) {
        if background {
            self.words().iter_mut().for_each(|word| *word = !*word);
        }
    }

    /// One generation, in the rows that matter if `later` more are to follow.
    #[inline(always)]
    pub(super) fn step<I: Isa, C: Circuit<I>>(
        &mut self,
        isa: I,
        circuit: &C,
        fill: Fill,
        later: u32,
    ) {
        let skipped = (STRIDE - 1 - later) as usize;
        let rows = &mut self.0[skipped..8 * (fill.parts + 1) - skipped];
        for vector in 0..fill.tiles.min(Self::TILES).div_ceil(2 * I::LANES) {
            let at = vector * I::LANES;
            let [first, second, rest @ ..] = rows else {
                unreachable!("at least ten rows are left")
            };
            let mut above = sum(isa, circuit, &first[at..]);
            let mut middle = sum(isa, circuit, &second[at..]);
            let mut pending = second;
            for [upper_row, lower_row] in rest.as_chunks_mut().0 {
                let upper = sum(isa, circuit, &upper_row[at..]);
                let lower = sum(isa, circuit, &lower_row[at..]);
                let next = circuit.pair([above, middle, upper, lower]);
                isa.store(next[0], &mut pending[at..]);
                isa.store(next[1], &mut upper_row[at..]);
                (above, middle, pending) = (upper, lower, lower_row);
            }
        }
    }

    /// Replaces `COUNT` parts of `target` from part `first` on, and tells how that changed it.
    #[inline(always)]
    pub(super) fn write<const COUNT: usize>(
        &mut self,
        isa: impl BlockIsa,
        from: Parity,
        slot: usize,
        first: usize,
        target: &mut Tile,
    ) -> Changes {
        let shared_columns = match from {
            Parity::Even => 0x4444_4444,
            Parity::Odd => 0x1111_1111,
        };
        let mut changes = 0;
        for part in 0..COUNT {
            let new = isa.shift_rows(isa.load(self.eight_rows(slot, part)), 4, 8);
            let stored = target.part_mut(first + part);
            let bytes = isa.nonzero_bytes(new ^ isa.load(stored));
            isa.store(new, stored);
            let in_columns = u32::from(bytes & shared_columns != 0);
            changes |= (u32::from(bytes != 0) + (in_columns << PARTS)) << part;
        }
        Changes((changes << first) as u8)
    }
}

/// Eight rows of a block, from a part of a tile and of its horizontal neighbour.
#[inline(always)]
fn join<I: BlockIsa>(isa: I, from: Parity, own: &Tile, beside: &Tile, part: usize) -> I::V {
    let (own, beside) = (isa.load(own.part(part)), isa.load(beside.part(part)));
    match from {
        Parity::Even => own | isa.shift_rows(beside, 24, 0),
        Parity::Odd => own << 8 | isa.shift_rows(beside, 0, 16),
    }
}

#[inline(always)]
fn sum<I: Isa, C: Circuit<I>>(isa: I, circuit: &C, row: &[u64]) -> C::Row {
    let cells = isa.load(row);
    circuit.row(cells << 1, cells, cells >> 1)
}
