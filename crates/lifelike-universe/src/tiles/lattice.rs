//! Which tiles exist, where they are stored, and who their neighbours are.
//!
//! A tile's number indexes parallel arrays, which hold its cells on both lattices. Number 0 is an
//! empty tile that stands for every missing one. A freed tile is empty and unlinked, so computing
//! it by mistake does no harm.

use hashbrown::HashMap;
use lifelike_kernel::tile::{Awake, Parity, SIDE, Tile};

use super::RANGE;
use super::tile_set::TileSet;
use crate::engine::Stop;
use crate::memory::MemoryLimit;

/// A tile's column and row.
pub(super) type TilePosition = (i64, i64);

pub(super) const MISSING: u32 = 0;
/// Room for so many more tiles is made at once, since the arrays are dear to move.
const SPARE_TILES: usize = 63;
/// A tile's bytes besides its cells: the links, the position, its index entry, and the schedule's lists.
const BYTES_PER_TILE: usize = 24 + 24 + 48 + 24;

pub(super) struct Lattice {
    /// The lattice that holds the present generation.
    pub(super) parity: Parity,
    /// The bit planes of each tile.
    pub(super) planes: usize,
    /// By parity, then by number, then by plane.
    pub(super) cells: [Vec<Tile>; 2],
    /// By the parity that a step reads: the three other tiles that each one needs.
    pub(super) neighbors: [Vec<[u32; 3]>; 2],
    pub(super) positions: Vec<Option<TilePosition>>,
    numbers: HashMap<TilePosition, u32>,
    free: Vec<u32>,
    max_tiles: usize,
    cap: MemoryLimit,
    /// The bytes of the memory limit that an idle HashLife holds.
    others: usize,
}

/// A clone is made to be run, so it has room for a few more tiles.
impl Clone for Lattice {
    fn clone(&self) -> Self {
        fn roomy<T: Copy>(items: &[T], spare: usize) -> Vec<T> {
            let mut copy = Vec::with_capacity(items.len() + spare);
            copy.extend_from_slice(items);
            copy
        }
        let spare = SPARE_TILES / 4;
        Self {
            cells: self
                .cells
                .each_ref()
                .map(|tiles| roomy(tiles, spare * self.planes)),
            neighbors: self.neighbors.each_ref().map(|links| roomy(links, spare)),
            positions: roomy(&self.positions, spare),
            numbers: self.numbers.clone(),
            free: self.free.clone(),
            ..*self
        }
    }
}

/// The position of neighbour `which` that a step from `parity` reads.
pub(super) fn neighbor_of((x, y): TilePosition, parity: Parity, which: usize) -> TilePosition {
    let towards = if parity == Parity::Even { 1 } else { -1 };
    [
        (x + towards, y),
        (x, y + towards),
        (x + towards, y + towards),
    ][which]
}

impl Lattice {
    pub(super) fn new(planes: usize, cap: MemoryLimit) -> Self {
        let mut lattice = Self {
            parity: Parity::Even,
            planes,
            cells: [vec![Tile::default(); planes], vec![Tile::default(); planes]],
            neighbors: [vec![[MISSING; 3]], vec![[MISSING; 3]]],
            positions: vec![None],
            numbers: HashMap::new(),
            free: Vec::new(),
            max_tiles: 0,
            cap,
            others: 0,
        };
        lattice.update_max_tiles();
        lattice
    }

    pub(super) fn set_cap(&mut self, cap: MemoryLimit, others: usize) {
        (self.cap, self.others) = (cap, others);
        self.update_max_tiles();
    }

    fn update_max_tiles(&mut self) {
        let bytes = self.cap.for_tiles(self.memory(), self.others);
        self.max_tiles = (bytes / self.bytes_per_tile()).min(Awake::NUMBERS as usize - 1);
    }

    pub(super) fn memory(&self) -> usize {
        self.slots() * self.bytes_per_tile()
    }

    fn bytes_per_tile(&self) -> usize {
        2 * self.planes * size_of::<Tile>() + BYTES_PER_TILE
    }

    /// One more than the highest number.
    pub(super) fn slots(&self) -> usize {
        self.positions.len()
    }

    /// The tiles that exist.
    pub(super) fn len(&self) -> usize {
        self.numbers.len()
    }

    pub(super) fn find(&self, position: TilePosition) -> u32 {
        self.numbers.get(&position).copied().unwrap_or(MISSING)
    }

    pub(super) fn find_or_create(&mut self, position: TilePosition) -> Result<u32, Stop> {
        match self.find(position) {
            MISSING => self.create(position),
            number => Ok(number),
        }
    }

    #[cold]
    pub(super) fn create(&mut self, position: TilePosition) -> Result<u32, Stop> {
        if position.0.abs().max(position.1.abs()) > RANGE / SIDE as i64 {
            return Err(Stop::OutOfRange);
        }
        if self.len() >= self.max_tiles {
            self.update_max_tiles();
        }
        if self.len() >= self.max_tiles {
            return Err(Stop::OutOfMemory);
        }
        self.numbers.try_reserve(1).map_err(|_| Stop::OutOfMemory)?;
        let number = match self.free.pop() {
            Some(number) => number,
            None => self.grow().ok_or(Stop::OutOfMemory)?,
        };
        self.positions[number as usize] = Some(position);
        self.numbers.insert(position, number);
        for parity in [Parity::Even, Parity::Odd] {
            for which in 0..3 {
                let other = self.find(neighbor_of(position, parity, which));
                self.neighbors[parity as usize][number as usize][which] = other;
                self.link_back(other, parity, which, number);
            }
        }
        Ok(number)
    }

    /// Neighbourhood is mutual, with the phases swapped.
    fn link_back(&mut self, neighbor: u32, parity: Parity, which: usize, to: u32) {
        if neighbor != MISSING {
            self.neighbors[parity.other() as usize][neighbor as usize][which] = to;
        }
    }

    fn grow(&mut self) -> Option<u32> {
        let slots = self.slots();
        if slots == self.positions.capacity() {
            let more = slots.max(SPARE_TILES).min(self.max_tiles + 1 - slots);
            for parity in 0..2 {
                self.cells[parity]
                    .try_reserve_exact(more * self.planes)
                    .ok()?;
                self.neighbors[parity].try_reserve_exact(more).ok()?;
            }
            self.positions.try_reserve_exact(more).ok()?;
            self.numbers.try_reserve(more.min(SPARE_TILES)).ok()?;
        }
        for parity in 0..2 {
            self.cells[parity].resize((slots + 1) * self.planes, Tile::default());
            self.neighbors[parity].push([MISSING; 3]);
        }
        self.positions.push(None);
        Some(slots as u32)
    }

    /// Frees each tile that isn't `busy`, is empty, and reads only empty tiles.
    pub(super) fn free_idle_tiles(&mut self, busy: &TileSet) {
        let empty = self.cells.each_ref().map(|tiles| {
            tiles
                .iter()
                .step_by(self.planes)
                .map(Tile::is_empty)
                .collect::<Vec<_>>()
        });
        for number in 0..self.slots() {
            let idle = |parity: usize| {
                empty[parity][number]
                    && self.neighbors[parity][number]
                        .iter()
                        .all(|&other| empty[parity][other as usize])
            };
            if idle(0)
                && idle(1)
                && !busy.contains(number as u32)
                && let Some(position) = self.positions[number].take()
            {
                self.numbers.remove(&position);
                self.free.push(number as u32);
                for parity in [Parity::Even, Parity::Odd] {
                    let links = std::mem::replace(
                        &mut self.neighbors[parity as usize][number],
                        [MISSING; 3],
                    );
                    for (which, other) in links.into_iter().enumerate() {
                        self.link_back(other, parity, which, MISSING);
                    }
                }
            }
        }
    }
}
