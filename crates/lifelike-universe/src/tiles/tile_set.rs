//! A set of tile numbers that is quick to fill, and gives them back in order.
//!
//! It has a byte for each tile and one for each group of 64, so inserting is two plain stores:
//! no branch to mispredict, and no load to wait for.

use lifelike_kernel::tile::Changes;

use super::lattice::MISSING;

const GROUP: usize = 64;

#[derive(Clone, Default)]
pub(super) struct TileSet {
    tiles: Vec<u8>,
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
        self.tiles[number as usize] = 1;
        self.groups[number as usize / GROUP] = 1;
    }

    /// Adds the tiles that read what changed, and perhaps [`MISSING`]. Stops before the first of
    /// `touched` that lacks such a reader, and returns how many it has dealt with.
    pub(super) fn insert_readers(
        &mut self,
        touched: &[u32],
        changes: &[Changes],
        neighbors: &[[u32; 3]],
    ) -> usize {
        let (tiles, groups) = (&mut self.tiles[..], &mut self.groups[..]);
        if touched.len() >= 2 * groups.len() {
            // Looking at every group will cost less than marking the right ones.
            groups.fill(1);
            for_readers(touched, changes, neighbors, |number| tiles[number] = 1)
        } else {
            for_readers(touched, changes, neighbors, |number| {
                (tiles[number], groups[number / GROUP]) = (1, 1);
            })
        }
    }

    pub(super) fn contains(&self, number: u32) -> bool {
        self.tiles.get(number as usize) == Some(&1)
    }

    /// Leaves the group marked, which costs only a look at it.
    pub(super) fn remove(&mut self, number: u32) {
        self.tiles[number as usize] = 0;
    }

    /// Empties the set into `numbers`, in ascending order.
    pub(super) fn drain_into(&mut self, numbers: &mut Vec<u32>) {
        numbers.clear();
        for (eighth, groups) in self.groups.as_chunks_mut().0.iter_mut().enumerate() {
            for group in ones(take_bits(groups)) {
                let first = (8 * eighth + group as usize) * GROUP;
                let bytes = self.tiles[first..first + GROUP].as_chunks_mut().0;
                let bits = bytes
                    .iter_mut()
                    .rfold(0, |bits, bytes| bits << 8 | take_bits(bytes));
                numbers.extend(ones(bits).map(|bit| first as u32 + bit));
            }
        }
    }
}

#[inline(always)]
fn for_readers(
    touched: &[u32],
    changes: &[Changes],
    neighbors: &[[u32; 3]],
    mut insert: impl FnMut(usize),
) -> usize {
    // Which tiles wake is too random to branch on, so masks turn the others into `MISSING`.
    const MASKS: [[u32; 4]; 16] = {
        let (mut masks, mut at) = ([[0; 4]; 16], 0);
        while at < 64 {
            masks[at / 4][at % 4] = ((at as u32 / 4) >> (at % 4) & 1).wrapping_neg();
            at += 1;
        }
        masks
    };
    for (index, (&number, &changes)) in touched.iter().zip(changes).enumerate() {
        let [a, b, c] = neighbors[number as usize];
        let [own, for_a, for_b, for_c] = MASKS[usize::from(changes) % 16];
        if (a | !for_a).min(b | !for_b).min(c | !for_c) == MISSING {
            return index;
        }
        for reader in [number & own, a & for_a, b & for_b, c & for_c] {
            insert(reader as usize);
        }
    }
    touched.len()
}

/// Clears eight bytes of 0 or 1, and returns them as bits.
fn take_bits(bytes: &mut [u8; 8]) -> u64 {
    u64::from_le_bytes(std::mem::take(bytes)).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    (0..bits.count_ones()).map(move |_| {
        let lowest = bits.trailing_zeros();
        bits &= bits - 1;
        lowest
    })
}
