//! A fixed square of the kernel's staggered tiles, for running one small soup after another.
//!
//! It sleeps as the universe's tile engine does: a tile is computed only if what it reads changed
//! in the last step. But a soup lives some 500 generations on a handful of tiles, so bookkeeping
//! would dominate there. Here neighbours are at fixed offsets, sets of tiles are bit masks, and
//! nothing is allocated. A soup that nears the edge is someone else's problem.

use alloc::{vec, vec::Vec};

use lifelike_cells::words::Word;
use lifelike_kernel::Kernel;
use lifelike_kernel::tile::{Batch, Changes, Phase, SIDE, STRIDE, Step, Tile};

/// Tiles along the arena's side.
pub(super) const TILES: usize = 64;
/// Tile numbers from one row to the next; not a power of two, which would crowd the cache's sets.
const PITCH: usize = TILES + 3;
/// The generations of a round, which is a step to the odd lattice and one back.
pub(super) const ROUND: u64 = 2 * STRIDE as u64;
/// The largest soup that is worth starting here.
const MAX_SOUP: u64 = (TILES * SIDE / 4) as u64;

/// A tile's column and row.
pub(super) type Place = (usize, usize);

#[derive(Clone, Copy)]
struct Places {
    columns: [u64; TILES],
    /// The rows that have a column.
    rows: u64,
}

impl Places {
    const NONE: Self = Self {
        columns: [0; TILES],
        rows: 0,
    };

    #[inline]
    fn insert(&mut self, row: usize, columns: u64) {
        self.columns[row % TILES] |= columns;
        self.rows |= u64::from(columns != 0) << (row % TILES);
    }

    fn iter(&self) -> impl Iterator<Item = Place> {
        ones(self.rows).flat_map(|y| ones(self.columns[y]).map(move |x| (x, y)))
    }
}

fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

fn number((x, y): Place) -> usize {
    y * PITCH + x
}

/// Between rounds, the present generation is on the even lattice.
pub(super) struct Arena {
    pub(super) kernel: Kernel,
    lattices: [Vec<Tile>; 2],
    /// By the phase that a step reads.
    neighbors: [Vec<[u32; 3]>; 2],
    /// By the phase that a step reads: the tiles that it must compute.
    awake: [Places; 2],
    /// Every tile that has held a cell or been computed for this soup.
    used: Places,
    /// The tiles of the last step, and how each changed.
    stepped: Vec<u32>,
    changes: Vec<Changes>,
}

impl Arena {
    pub(super) fn new(kernel: Kernel) -> Self {
        let count = (TILES + 1) * PITCH;
        let offsets = [1, PITCH as u32, PITCH as u32 + 1];
        let table = |link: fn(u32, u32) -> u32| {
            (0..count as u32)
                .map(|own| offsets.map(|by| link(own, by)))
                .collect()
        };
        Self {
            kernel,
            lattices: [vec![Tile::default(); count], vec![Tile::default(); count]],
            neighbors: [table(u32::saturating_add), table(u32::saturating_sub)],
            awake: [Places::NONE; 2],
            used: Places::NONE,
            stepped: Vec::new(),
            changes: vec![0; TILES * TILES],
        }
    }

    /// Replaces the cells with `soup`, moved to the middle. Returns whether it fits.
    pub(super) fn load(&mut self, soup: &[Word]) -> bool {
        for place in self.used.iter() {
            for lattice in &mut self.lattices {
                lattice[number(place)] = Tile::default();
            }
        }
        (self.awake, self.used) = ([Places::NONE; 2], Places::NONE);
        self.stepped.clear();
        let Some(bounds) = lifelike_cells::words::bounding_box(soup.iter().copied()) else {
            return true;
        };
        if bounds.width().max(bounds.height()) > MAX_SOUP {
            return false;
        }
        // Across the corner of four tiles, a young soup wakes no others.
        let start = |length: u64| TILES / 2 * SIDE + 2 - length as usize / 2;
        for word in soup.iter().filter(|word| word.bits != 0) {
            let skipped = word.bits.trailing_zeros();
            let x = start(bounds.width())
                + (word.x + i64::from(skipped)).abs_diff(bounds.left()) as usize;
            let y = start(bounds.height()) + word.y.abs_diff(bounds.top()) as usize;
            let mut bits = u128::from(word.bits >> skipped) << (x % SIDE);
            for column in x / SIDE.. {
                if bits == 0 {
                    break;
                }
                let tile = self.edit((column, y / SIDE));
                tile.flip(
                    Phase::Even,
                    y % SIDE,
                    bits as u32 & !tile.row(Phase::Even, y % SIDE),
                );
                bits >>= SIDE;
            }
        }
        true
    }

    /// A tile of the present generation, to change.
    pub(super) fn edit(&mut self, (x, y): Place) -> &mut Tile {
        self.awake[0].insert(y - 1, 0b11 << (x - 1));
        self.awake[0].insert(y, 0b11 << (x - 1));
        self.awake[1].insert(y, 1 << x);
        self.used.insert(y, 1 << x);
        &mut self.lattices[0][number((x, y))]
    }

    pub(super) fn tile(&self, phase: Phase, place: Place) -> &Tile {
        &self.lattices[phase as usize][number(place)]
    }

    pub(super) fn used(&self) -> impl Iterator<Item = Place> {
        self.used.iter()
    }

    pub(super) fn population(&self) -> u64 {
        let occupied = self
            .used()
            .filter(|&place| !self.tile(Phase::Even, place).is_empty());
        occupied.map(|place| self.population_of(place)).sum()
    }

    pub(super) fn population_of(&self, place: Place) -> u64 {
        self.kernel
            .tile_population(Phase::Even, self.tile(Phase::Even, place))
    }

    /// The tiles that changed in the last step.
    pub(super) fn stirring(&self) -> impl Iterator<Item = Place> {
        let changed = self
            .stepped
            .iter()
            .zip(&self.changes)
            .filter(|(_, changes)| **changes != 0);
        changed.map(|(&number, _)| (number as usize % PITCH, number as usize / PITCH))
    }

    /// Whether the cells are as they were a round ago.
    pub(super) fn is_settled(&self) -> bool {
        self.awake[0].rows | self.awake[1].rows == 0
    }

    /// Whether so many more rounds are sure to stay off the arena's edge.
    pub(super) fn has_room_for(&self, rounds: usize) -> bool {
        let reached =
            ones(self.used.rows).fold(self.used.rows, |all, y| all | self.used.columns[y]);
        reached.leading_zeros().min(reached.trailing_zeros()) as usize > rounds + 2
    }

    pub(super) fn round(&mut self) {
        self.step(Phase::Even, STRIDE);
        self.step(Phase::Odd, STRIDE);
    }

    /// Advances two generations, leaving the first on the odd lattice, and returns whether the
    /// second equals the start. Only [`Self::load`] may step the arena again.
    pub(super) fn has_period_2(&mut self) -> bool {
        for from in [Phase::Even, Phase::Odd] {
            let used = self.used;
            for y in ones(used.rows) {
                self.awake[from as usize].insert(y, used.columns[y]);
            }
            self.step(from, 1);
        }
        self.stirring().next().is_none()
    }

    #[inline(always)]
    fn step(&mut self, from: Phase, generations: u32) {
        let [even, odd] = &mut self.lattices;
        let [even_awake, odd_awake] = &mut self.awake;
        let (source, to, awake, waking) = match from {
            Phase::Even => (even, odd, even_awake, odd_awake),
            Phase::Odd => (odd, even, odd_awake, even_awake),
        };
        self.stepped.clear();
        self.used.rows |= awake.rows;
        for y in ones(core::mem::take(&mut awake.rows)) {
            let columns = core::mem::take(&mut awake.columns[y]);
            self.used.columns[y] |= columns;
            for x in ones(columns) {
                self.stepped.push(number((x, y)) as u32);
            }
        }
        let neighbors = &self.neighbors[from as usize];
        let batch = Batch {
            from: source,
            neighbors,
            awake: &self.stepped,
            to,
            first: 0,
            changes: &mut self.changes,
        };
        self.kernel.step_tiles(
            Step {
                from,
                generations,
                backgrounds: [false; 2],
            },
            batch,
        );

        for (&number, &changes) in self.stepped.iter().zip(&self.changes) {
            let (x, y) = (number as usize % PITCH, number as usize / PITCH);
            let (level, beyond) = (u64::from(changes & 0b11), u64::from(changes >> 2));
            if from == Phase::Even {
                waking.insert(y, level << x);
                waking.insert(y + 1, beyond << x);
            } else {
                let westwards = |bits: u64| (bits << 1 & 0b10 | bits >> 1) << (x - 1);
                waking.insert(y, westwards(level));
                waking.insert(y - 1, westwards(beyond));
            }
        }
    }

    /// The cells of one lattice, in coordinates from the arena's corner.
    pub(super) fn words(&self, phase: Phase) -> impl Iterator<Item = Word> {
        let offset = phase as usize * STRIDE as usize;
        let occupied = self
            .used()
            .filter(move |&place| !self.tile(phase, place).is_empty());
        occupied.flat_map(move |(x, y)| {
            let tile = self.tile(phase, (x, y));
            (0..SIDE).map(move |row| Word {
                x: (x * SIDE + offset) as i64,
                y: (y * SIDE + offset + row) as i64,
                bits: tile.row(phase, row).into(),
            })
        })
    }
}
