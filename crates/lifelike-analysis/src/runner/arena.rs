//! A few fixed squares of the kernel's staggered tiles, the *slots*, each running one small soup.
//!
//! They sleep as the universe's tile engine does: a tile is computed only if what it reads changed
//! in the last step. But a soup lives some 500 generations on a handful of tiles, so bookkeeping
//! would dominate there. Here neighbours are at fixed offsets and nothing is allocated. All slots
//! step in one call of the kernel, so that it has enough independent work. A soup that nears the
//! edge of its slot goes on in a `Universe`.

use alloc::{boxed::Box, vec, vec::Vec};

use lifelike_cells::words::Word;
use lifelike_kernel::Kernel;
use lifelike_kernel::tile::{
    Awake, Batch, Changes, Neighbors, Parity, SIDE, STRIDE, Step, Tile, WHOLE,
};

use super::wake_list::{NUMBERS, WakeList, zeros};

/// Tiles along a slot's side.
pub(super) const TILES: usize = 48;
/// Tile numbers from one row to the next; not a power of two, which would crowd the cache's sets.
const PITCH: usize = TILES + 3;
/// Tile numbers from one slot to the next.
const SLOT_NUMBERS: usize = (TILES + 1) * PITCH + 8;
pub(super) const MAX_SLOTS: usize = 8;
const _: () = assert!(MAX_SLOTS * SLOT_NUMBERS < NUMBERS);
/// The generations of a round, which is a step to the odd lattice and one back.
pub(super) const ROUND: u64 = 2 * STRIDE as u64;
/// The largest soup that is worth starting here.
pub(super) const MAX_SOUP: u64 = (TILES * SIDE / 4) as u64;

/// A tile of some slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct TileId(u32);

impl TileId {
    fn new(slot: usize, column: usize, row: usize) -> Self {
        Self((slot * SLOT_NUMBERS + row * PITCH + column) as u32)
    }

    pub(super) fn slot(self) -> usize {
        self.0 as usize / SLOT_NUMBERS
    }

    /// The top-left cell of the even tile, from the corner of its slot.
    pub(super) fn corner(self) -> (usize, usize) {
        let within = self.0 as usize % SLOT_NUMBERS;
        (within % PITCH * SIDE, within / PITCH * SIDE)
    }
}

/// Between rounds, the present generation is on the even lattice.
pub(super) struct Arena {
    pub(super) kernel: Kernel,
    lattices: [Vec<Tile>; 2],
    wake_list: WakeList,
    /// How each tile of the last step changed.
    changes: Box<[Changes; NUMBERS]>,
    /// For each slot, the tiles that have been computed for its soup.
    used: Vec<Vec<Awake>>,
}

impl Arena {
    pub(super) fn new(kernel: Kernel, slots: usize) -> Self {
        let count = slots * SLOT_NUMBERS;
        Self {
            kernel,
            lattices: [vec![Tile::default(); count], vec![Tile::default(); count]],
            wake_list: WakeList::new(PITCH as u32),
            changes: zeros(),
            used: vec![Vec::new(); slots],
        }
    }

    /// Empties a slot that has taken a round since it was loaded.
    pub(super) fn clear(&mut self, slot: usize) {
        let numbers = TileId::new(slot, 0, 0).0..TileId::new(slot + 1, 0, 0).0;
        self.wake_list.forget(&self.used[slot], numbers);
        for tile in self.used[slot].drain(..) {
            for lattice in &mut self.lattices {
                lattice[tile.number() as usize] = Tile::default();
            }
        }
    }

    /// Puts `soup` in the middle of an empty slot. Returns whether it fits.
    pub(super) fn load(&mut self, slot: usize, soup: &[Word]) -> bool {
        let Some(bounds) = lifelike_cells::words::bounding_box(soup.iter().copied()) else {
            return true;
        };
        if bounds.width().max(bounds.height()) > MAX_SOUP {
            return false;
        }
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
                let place = TileId::new(slot, column, y / SIDE);
                if self.tile(Parity::Even, place).is_empty() {
                    self.wake_list.note_edit(place.0);
                }
                self.lattices[0][place.0 as usize].flip(y % SIDE, bits as u32);
                bits >>= SIDE;
            }
        }
        true
    }

    /// A tile of the present generation, to change.
    pub(super) fn edit(&mut self, TileId(number): TileId) -> &mut Tile {
        self.wake_list.note_edit(number);
        &mut self.lattices[0][number as usize]
    }

    pub(super) fn tile(&self, parity: Parity, TileId(number): TileId) -> &Tile {
        &self.lattices[parity as usize][number as usize]
    }

    pub(super) fn used(&self, slot: usize) -> impl DoubleEndedIterator<Item = TileId> {
        self.used[slot].iter().map(|tile| TileId(tile.number()))
    }

    pub(super) fn population(&self, place: TileId) -> u64 {
        self.kernel.tile_population(self.tile(Parity::Even, place))
    }

    /// Lists the tiles that differ from a round ago. A slot with none is settled.
    pub(super) fn changed_tiles(&self, places: &mut Vec<TileId>) {
        let awake = self.wake_list.awake();
        places.clear();
        places.resize(awake.len(), TileId(0));
        let mut len = 0;
        for (tile, &changes) in awake.iter().zip(&*self.changes) {
            places[len] = TileId(tile.number());
            len += usize::from(changes != Changes::NONE);
        }
        places.truncate(len);
    }

    pub(super) fn round(&mut self) {
        self.step(Parity::Even);
        self.step(Parity::Odd);
    }

    #[inline(always)]
    fn step(&mut self, from: Parity) {
        self.wake_list
            .start(from, |number| note_use(&mut self.used, number));
        let [source, to] = by_parity(&mut self.lattices, from);
        let batch = Batch {
            from: source,
            neighbors: Neighbors::Rows(PITCH as u32),
            awake: self.wake_list.awake(),
            to,
            first: 0,
            changes: &mut self.changes[..],
        };
        self.kernel.step_tiles(step(from, STRIDE), batch);
        self.wake_list.finish(from, &self.changes[..]);
    }

    /// Advances a settled slot two generations, leaving the first on the odd lattice, and returns
    /// whether the second equals the start. It must be cleared before the next round.
    pub(super) fn has_period_2(&mut self, slot: usize) -> bool {
        for from in [Parity::Even, Parity::Odd] {
            self.step_used(slot, from, 1);
        }
        let changes = &self.changes[..self.used[slot].len()];
        changes.iter().all(|&changes| changes == Changes::NONE)
    }

    /// Computes every tile that a slot has used, from one lattice to the other. That covers the
    /// whole soup if its run has passed through those cells. It must be cleared before the next round.
    pub(super) fn step_used(&mut self, slot: usize, from: Parity, generations: u32) {
        let [source, to] = by_parity(&mut self.lattices, from);
        let batch = Batch {
            from: source,
            neighbors: Neighbors::Rows(PITCH as u32),
            awake: &self.used[slot],
            to,
            first: 0,
            changes: &mut self.changes[..],
        };
        self.kernel.step_tiles(step(from, generations), batch);
    }

    /// Appends the tiles that a slot has used so far, from one lattice.
    pub(super) fn save(&self, slot: usize, parity: Parity, tiles: &mut Vec<Tile>) {
        tiles.extend(self.used(slot).map(|place| self.tile(parity, place)));
    }

    /// Returns a slot to the even tiles that were saved earlier in its run.
    pub(super) fn restore(&mut self, slot: usize, tiles: &[Tile]) {
        for (index, used) in self.used[slot].iter().enumerate() {
            self.lattices[0][used.number() as usize] =
                tiles.get(index).copied().unwrap_or_default();
        }
    }

    /// The rows of one lattice that have a cell, in coordinates from the slot's corner.
    pub(super) fn words(&self, slot: usize, parity: Parity) -> impl Iterator<Item = Word> {
        let offset = parity as usize * STRIDE as usize;
        self.used(slot).flat_map(move |place| {
            let (tile, (x, y)) = (self.tile(parity, place), place.corner());
            tile.rows().map(move |(bits, row)| Word {
                x: (x + offset) as i64,
                y: (y + offset + row) as i64,
                bits: bits.into(),
            })
        })
    }
}

/// Where a soup of this width or height starts in its slot. Across the corner of four tiles, a
/// young soup wakes no others.
pub(super) fn start(length: u64) -> usize {
    TILES / 2 * SIDE + 2 - length as usize / 2
}

#[cold]
fn note_use(used: &mut [Vec<Awake>], number: u32) {
    used[TileId(number).slot()].push(Awake::new(number, WHOLE));
}

/// What belongs to `parity`, and what to the other.
#[inline(always)]
fn by_parity<T>([even, odd]: &mut [T; 2], parity: Parity) -> [&mut T; 2] {
    match parity {
        Parity::Even => [even, odd],
        Parity::Odd => [odd, even],
    }
}

fn step(from: Parity, generations: u32) -> Step {
    Step {
        from,
        generations,
        backgrounds: [false; 2],
    }
}
