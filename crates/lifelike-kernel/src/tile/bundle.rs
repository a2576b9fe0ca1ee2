//! The 32 x 32 blocks of several tiles side by side, so that a vector is the same row of each.
//!
//! Vertical neighbours are then whole vectors, and nothing is shuffled between generations. Each
//! generation spoils one more cell on every side of a block, and spoiled rows are not computed.
//!
//! Cells come and go in *squares* of eight rows of eight tiles. Before a square is transposed, each
//! of its vectors is eight rows of one tile, as a [`Tile`] stores them.

use super::{Changes, Phase, STRIDE, Tile};
use crate::circuit::Circuit;
use crate::isa::{BlockIsa, Isa};

const ROWS: usize = 32;

/// `WORDS` is 4 or 8, and at least a vector.
#[repr(align(64))]
pub(super) struct Bundle<const WORDS: usize>([[u64; WORDS]; ROWS]);

impl<const WORDS: usize> Bundle<WORDS> {
    pub(super) const TILES: usize = 2 * WORDS;
    pub(super) const EMPTY: Self = Self([[0; WORDS]; ROWS]);

    #[inline(always)]
    pub(super) fn words(&mut self) -> &mut [u64] {
        self.0.as_flattened_mut()
    }

    /// Where a square keeps a tile's rows.
    #[inline(always)]
    fn eight_rows(&mut self, tile: usize, square: usize) -> &mut [u64] {
        &mut self.0[8 * square + tile % 8][tile % Self::TILES / 8 * 4..]
    }

    /// Takes one block from the tile at its own place and that one's three neighbours.
    #[inline(always)]
    pub(super) fn read(
        &mut self,
        isa: impl BlockIsa,
        from: Phase,
        tile: usize,
        sources: [&Tile; 4],
    ) {
        let [own, beside, vertical, diagonal] = sources;
        if from == Phase::Even {
            for (square, (west, east, part)) in [
                (own, beside, 0),
                (own, beside, 1),
                (own, beside, 2),
                (vertical, diagonal, 0),
            ]
            .into_iter()
            .enumerate()
            {
                let rows = west.load(isa, part) | isa.shift_rows(east.load(isa, part), 24, 0);
                isa.store(rows, self.eight_rows(tile, square));
            }
        } else {
            for (square, (west, east, part)) in [
                (diagonal, vertical, 2),
                (beside, own, 0),
                (beside, own, 1),
                (beside, own, 2),
            ]
            .into_iter()
            .enumerate()
            {
                let rows = isa.shift_rows(west.load(isa, part), 0, 16) | east.load(isa, part) << 8;
                isa.store(rows, self.eight_rows(tile, square));
            }
        }
    }

    /// Readies the blocks of so many tiles for stepping, once all are read.
    #[inline(always)]
    pub(super) fn interleave(&mut self, isa: impl BlockIsa, tiles: usize) {
        for at in 0..tiles.min(Self::TILES).div_ceil(8) {
            for square in 0..4 {
                self.transpose(isa, 4 * at, 8 * square, 8 * square);
            }
        }
    }

    /// Readies the middles of the blocks for writing.
    #[inline(always)]
    pub(super) fn separate(&mut self, isa: impl BlockIsa, tiles: usize) {
        for at in 0..tiles.min(Self::TILES).div_ceil(8) {
            for square in 0..3 {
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

    /// One generation of so many tiles, in the rows that matter if `later` more are to follow.
    #[inline(always)]
    pub(super) fn step<I: Isa, C: Circuit<I>>(
        &mut self,
        isa: I,
        circuit: &C,
        tiles: usize,
        later: u32,
    ) {
        let skipped = (STRIDE - 1 - later) as usize % STRIDE as usize;
        for vector in 0..tiles.min(Self::TILES).div_ceil(2 * I::LANES) {
            let at = vector * I::LANES;
            let [first, second, rest @ ..] = &mut self.0[skipped..ROWS - skipped] else {
                unreachable!("at least 26 rows are left")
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

    /// Replaces `target` by the middle of a block, and tells how that changed it.
    #[inline(always)]
    pub(super) fn write(
        &mut self,
        isa: impl BlockIsa,
        from: Phase,
        tile: usize,
        target: &mut Tile,
    ) -> Changes {
        let mut differences = [isa.splat(0); 3];
        for (part, difference) in differences.iter_mut().enumerate() {
            let new = isa.shift_rows(isa.load(self.eight_rows(tile, part)), 4, 8);
            *difference = new ^ target.load(isa, part);
            isa.store(new, &mut target.0[4 * part..]);
        }
        let [top, middle, bottom] = differences;
        // The rows and the columns that the target's neighbours read.
        let (rows, columns) = match from {
            Phase::Even => (bottom, 0x4444_4444),
            Phase::Odd => (top, 0x1111_1111),
        };
        let (all, rows) = (
            isa.nonzero_bytes(top | middle | bottom),
            isa.nonzero_bytes(rows),
        );
        let any = |bytes: u32| Changes::from(bytes != 0);
        any(all) | any(all & columns) << 1 | any(rows) << 2 | any(rows & columns) << 3
    }
}

#[inline(always)]
fn sum<I: Isa, C: Circuit<I>>(isa: I, circuit: &C, row: &[u64]) -> C::Row {
    let cells = isa.load(row);
    circuit.row(cells << 1, cells, cells >> 1)
}

impl Tile {
    /// Eight rows, from row 8 x `part`.
    #[inline(always)]
    fn load<I: BlockIsa>(&self, isa: I, part: usize) -> I::V {
        isa.load(&self.0[4 * part..])
    }
}
