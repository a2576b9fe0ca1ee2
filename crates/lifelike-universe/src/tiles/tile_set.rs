//! A set of tiles, or of parts of them, that is quick to fill and gives them back in order.
//!
//! Each tile has a byte, whose low three bits say which of its thirds, or *parts*, are in the set.
//! Each group of 64 tiles has a byte too, so that empty groups are skipped. Inserting needs no branch.
//!
//! A tile's *readers* are the four tiles on the other lattice that are computed from its cells.

use lifelike_kernel::tile::{Awake, Changes, Parity, WHOLE};

use super::lattice::MISSING;

const GROUP: usize = 64;

#[derive(Clone, Default)]
pub(super) struct TileSet {
    tiles: Vec<u8>,
    /// Not zero for a group that may have a tile.
    groups: Vec<u8>,
}

impl TileSet {
    /// Makes room for the numbers below `slots`.
    pub(super) fn reserve(&mut self, slots: usize) {
        if slots > self.tiles.len() {
            self.groups
                .resize(slots.div_ceil(GROUP).next_multiple_of(8), 0);
            self.tiles.resize(self.groups.len() * GROUP, 0);
        }
    }

    #[inline]
    pub(super) fn insert(&mut self, number: u32) {
        self.tiles[number as usize] = WHOLE;
        self.groups[number as usize / GROUP] = 1;
    }

    /// Adds the parts that read what a step `from` a lattice changed. Stops before the first of
    /// `touched` that lacks such a reader, and returns how many it has dealt with.
    pub(super) fn insert_readers(
        &mut self,
        from: Parity,
        touched: &[Awake],
        changes: &[Changes],
        neighbors: &[[u32; 3]],
    ) -> usize {
        let (tiles, groups) = (&mut self.tiles[..], &mut self.groups[..]);
        if touched.len() >= 2 * groups.len() {
            // Looking at every group will cost less than marking the right ones.
            groups.fill(1);
            for_readers(from, touched, changes, neighbors, |number, parts| {
                tiles[number] |= parts
            })
        } else {
            for_readers(from, touched, changes, neighbors, |number, parts| {
                tiles[number] |= parts;
                groups[number / GROUP] = 1;
            })
        }
    }

    pub(super) fn contains(&self, number: u32) -> bool {
        self.tiles
            .get(number as usize)
            .is_some_and(|&parts| parts != 0)
    }

    /// Leaves the group marked, which only costs `drain_into` a scan of it.
    pub(super) fn remove(&mut self, number: u32) {
        self.tiles[number as usize] = 0;
    }

    /// Empties the set into `awake`, in ascending order.
    pub(super) fn drain_into(&mut self, awake: &mut Vec<Awake>) {
        awake.clear();
        let tiles = self.tiles.as_chunks_mut::<GROUP>().0;
        for (eighth, groups) in self.groups.as_chunks_mut().0.iter_mut().enumerate() {
            for group in ones(nonzero(&std::mem::take(groups))).map(|bit| 8 * eighth + bit) {
                let parts = std::mem::replace(&mut tiles[group], [0; GROUP]);
                let eights = parts.as_chunks().0.iter();
                let bits = eights.rfold(0, |bits, bytes| bits << 8 | nonzero(bytes));
                let tile = |bit| Awake::new((group * GROUP + bit) as u32, parts[bit % GROUP]);
                awake.extend(ones(bits).map(tile));
            }
        }
    }
}

/// Calls `insert` for all four readers of each tile, even with no parts: a branch would be
/// unpredictable. Returns the index of the first tile with a needed reader missing, or the length.
#[inline(always)]
fn for_readers(
    from: Parity,
    touched: &[Awake],
    changes: &[Changes],
    neighbors: &[[u32; 3]],
    mut insert: impl FnMut(usize, u8),
) -> usize {
    static READERS: [[Readers; Changes::COUNT]; 2] =
        [Readers::table(Parity::Even), Readers::table(Parity::Odd)];
    let table = &READERS[from as usize];
    for (index, (tile, changes)) in touched.iter().zip(changes).enumerate() {
        let [a, b, c] = neighbors[tile.number() as usize];
        let Readers { parts, idle } = &table[changes.index()];
        if (a | idle[0]).min(b | idle[1]).min(c | idle[2]) == MISSING {
            return index;
        }
        for (number, &parts) in [tile.number(), a, b, c].into_iter().zip(parts) {
            insert(number as usize, parts);
        }
    }
    touched.len()
}

/// For one value of [`Changes`], the parts that each of a tile's four readers must compute.
#[derive(Clone, Copy)]
struct Readers {
    parts: [u8; 4],
    /// 1 for each of the last three that has none. Or-ed with its number, it hides [`MISSING`].
    idle: [u32; 3],
}

impl Readers {
    const fn table(from: Parity) -> [Self; Changes::COUNT] {
        let mut table = [Self {
            parts: [0; 4],
            idle: [0; 3],
        }; Changes::COUNT];
        let mut index = 0;
        while index < Changes::COUNT {
            let parts @ [_, a, b, c] = Changes::from_index(index).readers(from);
            let idle = [(a == 0) as u32, (b == 0) as u32, (c == 0) as u32];
            table[index] = Self { parts, idle };
            index += 1;
        }
        table
    }
}

/// Sets bit n if byte n isn't zero. No byte may be above 127: adding 0x7f then sets the top bit of
/// each non-zero byte without a carry, and the product gathers those eight bits in the top byte.
fn nonzero(bytes: &[u8; 8]) -> u64 {
    let tops = (u64::from_le_bytes(*bytes) + 0x7f7f_7f7f_7f7f_7f7f) & 0x8080_8080_8080_8080;
    tops.wrapping_mul(0x0002_0408_1020_4081) >> 56
}

fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    (0..bits.count_ones()).map(move |_| {
        let lowest = bits.trailing_zeros();
        bits &= bits - 1;
        lowest as usize
    })
}
