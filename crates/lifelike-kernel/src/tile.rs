//! Staggered tiles: up to four generations of many 24 x 24 squares.
//!
//! Four generations of a 32 x 32 block leave its middle 24 x 24 cells. So there are two lattices of
//! tiles, the odd one 4 cells south-east of the even one, and steps alternate between them. A tile
//! then depends on four tiles of the other lattice rather than on nine of its own:
//!
//! - an odd tile on the even one at its own place, and those to the east, south and south-east;
//! - an even tile on the odd one at its own place, and those to the west, north and north-west.
//!
//! A tile is stored as the part of a block (see `block`) that it will be in the step at its own
//! place: the top left for an even tile, the bottom right for an odd one. The eight spare rows
//! repeat the rows that its vertical neighbour needs, just where that one needs them. Assembling a
//! block thus takes only aligned loads, blends and shifts.

use crate::circuit::{BlockJob, Circuit};
use crate::decay::{Decay, MAX_PLANES};
use crate::isa::BlockIsa;
use crate::{Kernel, block};

/// Cells along a tile's side.
pub const SIDE: usize = 24;
/// The most generations in one step, and how far the odd lattice is from the even one.
pub const STRIDE: u32 = 4;

/// Blocks that take each generation in turn. One alone would keep waiting for its own shuffles.
const INTERLEAVED: usize = 8;

/// One of the two lattices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Tiles start at multiples of [`SIDE`].
    Even,
    /// Tiles start [`STRIDE`] cells further right and down.
    Odd,
}

impl Phase {
    /// The lattice that a step from this one writes.
    #[inline]
    pub fn other(self) -> Self {
        if self == Self::Even {
            Self::Odd
        } else {
            Self::Even
        }
    }

    /// The block's row and column at which a tile is stored.
    #[inline]
    fn inset(self) -> usize {
        self as usize * 8
    }
}

/// A tile's cells, as stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub struct Tile([u64; 16]);

impl Tile {
    /// The word and the bit at which a row of the block starts.
    #[inline]
    fn locate(row: usize) -> (usize, usize) {
        (row % 4 * 4 + row / 8, row / 4 % 2 * 32)
    }

    /// The 24 cells of row `y`, bit 0 westmost.
    #[inline]
    pub fn row(&self, phase: Phase, y: usize) -> u32 {
        let (word, bit) = Self::locate(y + phase.inset());
        (self.0[word] >> bit) as u32 >> phase.inset()
    }

    /// Flips the cells of row `y` that are set among the low 24 of `bits`.
    #[inline]
    pub fn flip(&mut self, phase: Phase, y: usize, bits: u32) {
        let row = y + phase.inset();
        let copy = match phase {
            Phase::Even => Some(row + SIDE).filter(|&copy| copy < 32),
            Phase::Odd => row.checked_sub(SIDE),
        };
        for (word, bit) in [Some(row), copy].into_iter().flatten().map(Self::locate) {
            self.0[word] ^= u64::from(bits & 0xff_ffff) << (bit + phase.inset());
        }
    }

    /// The columns that have a cell, bit 0 westmost.
    #[inline]
    pub fn columns(&self, phase: Phase) -> u32 {
        let any = self.0.iter().fold(0, |any, word| any | word);
        (any | any >> 32) as u32 >> phase.inset()
    }

    /// Whether no cell is set.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.columns(Phase::Even) == 0
    }
}

/// What a step computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The lattice that it reads.
    pub from: Phase,
    /// From 1 to [`STRIDE`].
    pub generations: u32,
    /// The background before and after. Tiles hold the cells that differ from it.
    pub backgrounds: [bool; 2],
}

/// Which tiles must be stepped again because one changed: bit 0 for the one at its own place, and
/// the next three for those of its [`Batch::neighbors`].
pub type Changes = u8;

/// The tiles of a step. A tile's number is its index in `neighbors`. The lattices hold
/// [`Kernel::planes`] tiles for each number, one for each bit plane.
#[derive(Debug)]
pub struct Batch<'a> {
    /// The lattice that is read.
    pub from: &'a [Tile],
    /// For each tile, the horizontal, the vertical and the diagonal neighbour that it reads.
    pub neighbors: &'a [[u32; 3]],
    /// The numbers of the tiles to compute.
    pub awake: &'a [u32],
    /// The part of the written lattice that holds them.
    pub to: &'a mut [Tile],
    /// The number of the first tile of `to`.
    pub first: u32,
    /// Receives, for each awake tile, how it differs from what it replaced.
    pub changes: &'a mut [Changes],
}

impl Kernel {
    /// The cells that are set in a tile.
    pub fn tile_population(&self, phase: Phase, Tile(words): &Tile) -> u64 {
        let mut own = [[0; 3]; 4];
        for (own, vector) in own.iter_mut().zip(words.as_chunks::<4>().0) {
            own.copy_from_slice(&vector[phase as usize..][..3]);
        }
        self.population(own.as_flattened())
    }

    /// Computes the awake tiles of a batch.
    ///
    /// # Panics
    ///
    /// If a tile's number is out of range.
    pub fn step_tiles(&self, step: Step, mut batch: Batch<'_>) {
        let (step, batch) = (&step, &mut batch);
        let Self {
            level,
            program,
            decay,
        } = self;
        match (step.from, *decay) {
            (Phase::Even, None) => level.run_on_blocks(program, StepTiles::<true>(step, batch)),
            (Phase::Odd, None) => level.run_on_blocks(program, StepTiles::<false>(step, batch)),
            (_, Some(decay)) => level.run_on_blocks(program, StepPlanes(step, batch, decay)),
        }
    }
}

impl<'a> Batch<'a> {
    /// One plane of the tile at a number's own place, and of its neighbours.
    #[inline(always)]
    fn sources(&self, number: u32, plane: usize, planes: usize) -> [&'a Tile; 4] {
        let [beside, vertical, diagonal] = self.neighbors[number as usize];
        let tile = |number: u32| &self.from[number as usize * planes + plane];
        [tile(number), tile(beside), tile(vertical), tile(diagonal)]
    }
}

struct StepTiles<'a, 'b, const FROM_EVEN: bool>(&'a Step, &'a mut Batch<'b>);

impl<const FROM_EVEN: bool> BlockJob for StepTiles<'_, '_, FROM_EVEN> {
    type Output = ();

    #[inline(always)]
    fn run<I: BlockIsa, C: Circuit<I>>(self, isa: I, circuit: &C) {
        let Self(step, batch) = self;
        let mut blocks = [[isa.splat(0); 4]; INTERLEAVED];
        for (group, numbers) in batch.awake.chunks(INTERLEAVED).enumerate() {
            let blocks = &mut blocks[..numbers.len()];
            for (block, &number) in blocks.iter_mut().zip(numbers) {
                let cells = Layout::<FROM_EVEN>::read(isa, batch.sources(number, 0, 1));
                *block = block::invert_if::<I>(step.backgrounds[0], cells);
            }
            for _ in 0..step.generations {
                for block in &mut *blocks {
                    *block = block::advance(isa, circuit, *block, 1);
                }
            }
            let changes = &mut batch.changes[group * INTERLEAVED..];
            for ((block, &number), changes) in blocks.iter().zip(numbers).zip(changes) {
                let cells = block::invert_if::<I>(step.backgrounds[1], *block);
                *changes = Layout::<FROM_EVEN>::write(
                    isa,
                    cells,
                    &mut batch.to[(number - batch.first) as usize],
                );
            }
        }
    }
}

/// A step of a Generations rule, none of which has a live background.
struct StepPlanes<'a, 'b>(&'a Step, &'a mut Batch<'b>, Decay);

impl BlockJob for StepPlanes<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<I: BlockIsa, C: Circuit<I>>(self, isa: I, circuit: &C) {
        let Self(step, batch, decay) = self;
        let planes = decay.planes();
        let mut block = [[isa.splat(0); MAX_PLANES]; 4];
        for (index, &number) in batch.awake.iter().enumerate() {
            for plane in 0..planes {
                let sources = batch.sources(number, plane, planes);
                let [a, b, c, d] = &mut block;
                [a[plane], b[plane], c[plane], d[plane]] = match step.from {
                    Phase::Even => Layout::<true>::read(isa, sources),
                    Phase::Odd => Layout::<false>::read(isa, sources),
                };
            }
            block::advance_planes(isa, circuit, decay, &mut block, step.generations);
            batch.changes[index] = 0;
            let tiles = &mut batch.to[(number - batch.first) as usize * planes..][..planes];
            for (plane, tile) in tiles.iter_mut().enumerate() {
                let cells = [
                    block[0][plane],
                    block[1][plane],
                    block[2][plane],
                    block[3][plane],
                ];
                batch.changes[index] |= match step.from {
                    Phase::Even => Layout::<true>::write(isa, cells, tile),
                    Phase::Odd => Layout::<false>::write(isa, cells, tile),
                };
            }
        }
    }
}

/// Moves cells between tiles and blocks, for a step from one of the lattices.
struct Layout<const FROM_EVEN: bool>;

impl<const FROM_EVEN: bool> Layout<FROM_EVEN> {
    #[inline(always)]
    fn read<I: BlockIsa>(isa: I, tiles: [&Tile; 4]) -> [I::V; 4] {
        [
            Self::assemble(isa, tiles, 0),
            Self::assemble(isa, tiles, 1),
            Self::assemble(isa, tiles, 2),
            Self::assemble(isa, tiles, 3),
        ]
    }

    #[inline(always)]
    fn write<I: BlockIsa>(isa: I, [a, b, c, d]: [I::V; 4], Tile(out): &mut Tile) -> Changes {
        let difference = Self::replace(isa, &mut out[0..], a)
            | Self::replace(isa, &mut out[4..], b)
            | Self::replace(isa, &mut out[8..], c)
            | Self::replace(isa, &mut out[12..], d);
        Self::classify(isa.nonzero_bytes(difference))
    }

    #[inline(always)]
    fn assemble<I: BlockIsa>(isa: I, tiles: [&Tile; 4], vector: usize) -> I::V {
        let at = 4 * vector;
        let spare = isa.load(if FROM_EVEN {
            &[0, 0, 0, u64::MAX]
        } else {
            &[u64::MAX, 0, 0, 0]
        });
        let own = isa.load(&tiles[0].0[at..]) & !spare | isa.load(&tiles[2].0[at..]) & spare;
        let beside = isa.load(&tiles[1].0[at..]) & !spare | isa.load(&tiles[3].0[at..]) & spare;
        own | if FROM_EVEN {
            isa.shift_rows(beside, 24, 0)
        } else {
            isa.shift_rows(beside, 0, 24)
        }
    }

    /// Stores the middle of a block's vector, and returns how it differs from what was there.
    #[inline(always)]
    fn replace<I: BlockIsa>(isa: I, stored: &mut [u64], vector: I::V) -> I::V {
        let middle = isa.shift_rows(vector, 4, 8);
        let new = if FROM_EVEN {
            isa.shuffle_rows(isa.shift_rows(middle, 8, 0), [5, 6, 1, 2, 3, 4, 5, 6])
        } else {
            isa.shuffle_rows(middle, [1, 2, 3, 4, 5, 6, 1, 2])
        };
        let old = isa.load(stored);
        isa.store(new, stored);
        old ^ new
    }

    #[inline(always)]
    fn classify(bytes: u32) -> Changes {
        let (columns, rows) = if FROM_EVEN {
            (0x8888_8888, 0x0000_00ff)
        } else {
            (0x1111_1111, 0xff00_0000)
        };
        let any = |mask: u32| Changes::from(bytes & mask != 0);
        any(u32::MAX) | any(columns) << 1 | any(rows) << 2 | any(columns & rows) << 3
    }
}

#[cfg(test)]
mod tests {
    use lifelike_oracle::{Cells, advance, proptest_config, strategies};
    use lifelike_rule::{Rule, Topology};
    use proptest::prelude::*;

    use super::*;
    use crate::Level;

    proptest! {
        #![proptest_config(proptest_config(60))]

        #[test]
        fn every_level_matches_the_oracle(
            rule in prop_oneof![Just(Rule::life()), strategies::rule(), strategies::two_state_rule()],
            from in prop_oneof![Just(Phase::Even), Just(Phase::Odd)],
            generations in 1..=STRIDE,
            backgrounds: [bool; 2],
            rows: [[u32; SIDE]; 4],
        ) {
            let mut tiles = [Tile::default(); 4];
            let mut cells = Cells::new();
            for (number, (tile, rows)) in tiles.iter_mut().zip(rows).enumerate() {
                let place = if from == Phase::Even { number } else { 3 - number };
                for (y, bits) in rows.into_iter().enumerate() {
                    tile.flip(from, y, bits);
                    let live = (0..SIDE).filter(|x| (bits >> x & 1 == 1) != backgrounds[0]);
                    cells.extend(live.map(|x| ((place % 2 * SIDE + x) as i64, (place / 2 * SIDE + y) as i64)));
                }
            }
            let cells = advance(&rule, Topology::boxed(48, 48).unwrap(), &cells, generations.into());
            let corner = if from == Phase::Even { 4 } else { 20 };
            let mut expected = Tile::default();
            for (x, y) in (0..SIDE).flat_map(|x| (0..SIDE).map(move |y| (x, y))) {
                let set = cells.contains(&(corner + x as i64, corner + y as i64)) != backgrounds[1];
                expected.flip(from.other(), y, u32::from(set) << x);
            }
            for level in Level::available() {
                let (mut to, mut changes) = ([expected], [0]);
                to[0].flip(from.other(), 0, 1);
                let batch = Batch { from: &tiles, neighbors: &[[1, 2, 3]], awake: &[0], to: &mut to, first: 0, changes: &mut changes };
                Kernel::with_level(&rule, level).step_tiles(Step { from, generations, backgrounds }, batch);
                // Only an even tile's top-left corner is read by its neighbours.
                let corner_changed = if from == Phase::Even { 0b0001 } else { 0b1111 };
                prop_assert_eq!((to[0], changes[0]), (expected, corner_changed), "{:?}", level);
            }
        }
    }
}
