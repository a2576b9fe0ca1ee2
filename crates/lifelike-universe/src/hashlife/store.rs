//! Where nodes live, each exactly once.
//!
//! One array of 20-byte [`Slot`]s holds everything, in order of creation, so children come before
//! their parents. A node takes one slot, a leaf two, and a memo one. An [`Index`] of about 8 bytes
//! a slot finds them by content. Slot 0 is the empty node of every level, and its own result.

use lifelike_kernel::LeafWords;
use lifelike_kernel::hint::{prefer_huge_pages, prefetch};

use super::index::{self, Index};

/// A position in the store. A collection changes it.
pub(super) type Id = u32;
/// A node's children: north-west, north-east, south-west, south-east.
pub(super) type Quad = [Id; 4];

pub(super) const EMPTY: Id = 0;
/// In place of a result: not computed yet.
pub(super) const UNKNOWN: Id = u32::MAX;
/// In place of a result: the slot is half of a leaf.
pub(super) const LEAF: Id = u32::MAX - 1;
/// In place of a last child: the slot is a memo, whose first child alone is an id.
const MEMO: Id = u32::MAX;

/// A slot, its share of the index, and what a collection needs for it, rounded up.
const BYTES_PER_SLOT: usize = size_of::<Slot>() + index::BYTES_PER_SLOT + 1;
const MAX_SLOTS: usize = LEAF as usize;
const FIRST_SLOTS: usize = 256;
/// Below this many slots, the store grows fourfold, and above it twofold.
const SMALL_SLOTS: usize = 1 << 16;
/// Past the small sizes, address space for this many slots is reserved at once. Untouched pages
/// cost nothing, and the array need not be copied again.
const RESERVED_SLOTS: usize = if usize::BITS == 64 { 1 << 24 } else { 0 };

#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub(super) key: Quad,
    pub(super) result: Id,
}

impl Slot {
    /// How many words of the key are ids.
    pub(super) fn child_count(&self) -> usize {
        match (self.result, self.key[3]) {
            (LEAF, _) => 0,
            (_, MEMO) => 1,
            _ => 4,
        }
    }
}

/// The store has reached its cap, or the allocator has refused it more.
#[derive(Clone, Copy, Debug)]
pub(super) struct Full;

#[derive(Debug)]
pub(super) struct Store {
    pub(super) slots: Vec<Slot>,
    index: Index,
    /// The slots that fit before the store has to grow.
    room: usize,
    /// The slots that fit under the cap.
    limit: usize,
}

impl Store {
    pub(super) fn new(cap_bytes: usize) -> Self {
        let mut store = Self {
            slots: vec![Slot {
                key: [EMPTY; 4],
                result: EMPTY,
            }],
            index: Index::smallest(),
            room: 1,
            limit: 0,
        };
        store.set_cap(cap_bytes);
        store.reindex();
        store
    }

    pub(super) fn memory(&self) -> usize {
        self.slots.len() * size_of::<Slot>() + self.index.memory()
    }

    pub(super) fn room(&self) -> usize {
        self.room
    }

    pub(super) fn set_cap(&mut self, cap_bytes: usize) {
        self.limit = (cap_bytes / BYTES_PER_SLOT).clamp(1, MAX_SLOTS);
        self.room = self.room.min(self.limit);
    }

    /// Whether the store holds more memory than a lowered cap allows.
    pub(super) fn is_over_cap(&self) -> bool {
        self.index.is_larger_than_needed(self.limit)
    }

    /// Gives back the memory that neither the slots in use nor the cap call for.
    pub(super) fn shrink(&mut self) {
        let slots = self.room.max(self.slots.len());
        self.slots.shrink_to(slots);
        if let Some(index) = Index::reserve(slots) {
            self.index = index;
            self.reindex();
        }
    }

    #[inline(always)]
    pub(super) fn children(&self, node: Id) -> Quad {
        self.slots[node as usize].key
    }

    #[inline(always)]
    pub(super) fn result(&self, id: Id) -> Id {
        self.slots[id as usize].result
    }

    #[inline(always)]
    pub(super) fn set_result(&mut self, id: Id, result: Id) {
        self.slots[id as usize].result = result;
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, id: Id) {
        prefetch(self.slots.as_ptr().wrapping_add(id as usize));
    }

    #[inline(always)]
    pub(super) fn words(&self, leaf: Id) -> LeafWords {
        // The empty leaf has one slot of zeros, which serves as both halves.
        let [a, b] = join(self.children(leaf));
        let [c, d] = join(self.children(leaf + Id::from(leaf != EMPTY)));
        [a, b, c, d]
    }

    /// The node with these children.
    #[inline(always)]
    pub(super) fn node(&mut self, children: Quad) -> Result<Id, Full> {
        self.intern(children, hash(children))
    }

    /// The nodes with these children. Their cache misses overlap, unlike those of single calls.
    #[inline(always)]
    pub(super) fn nodes<const N: usize>(&mut self, quads: [Quad; N]) -> Result<[Id; N], Full> {
        let (mut hashes, mut ids) = ([0; N], [EMPTY; N]);
        for i in 0..N {
            hashes[i] = hash(quads[i]);
            self.index.prefetch(hashes[i]);
        }
        for i in 0..N {
            ids[i] = self.index.guess(hashes[i]);
            self.prefetch(ids[i]);
        }
        for i in 0..N {
            if !self.is_node(ids[i], quads[i]) {
                ids[i] = self.intern(quads[i], hashes[i])?;
            }
        }
        Ok(ids)
    }

    /// The slot for a result of `node` other than the one that its own slot holds.
    pub(super) fn memo(&mut self, node: Id, log2: u32, background: bool) -> Result<Id, Full> {
        self.node([node, log2, background.into(), MEMO])
    }

    /// The leaf with these cells.
    #[inline]
    pub(super) fn leaf(&mut self, words: LeafWords) -> Result<Id, Full> {
        let [a, b, c, d] = words;
        if a | b | c | d == 0 {
            return Ok(EMPTY);
        }
        let hash = hash_leaf(words);
        let is_match = |id| self.result(id) == LEAF && self.words(id) == words;
        if let Some(id) = self.index.find(hash, is_match) {
            return Ok(id);
        }
        let halves = [split(a, b), split(c, d)];
        self.append(halves.map(|key| Slot { key, result: LEAF }), hash)
    }

    #[inline(always)]
    fn is_node(&self, id: Id, key: Quad) -> bool {
        let slot = &self.slots[id as usize];
        slot.key == key && slot.result != LEAF
    }

    #[inline(always)]
    fn intern(&mut self, key: Quad, hash: u64) -> Result<Id, Full> {
        if let Some(id) = self.index.find(hash, |id| self.is_node(id, key)) {
            return Ok(id);
        }
        let result = UNKNOWN;
        self.append([Slot { key, result }], hash)
    }

    #[inline(always)]
    fn append<const N: usize>(&mut self, slots: [Slot; N], hash: u64) -> Result<Id, Full> {
        let id = self.slots.len();
        if id + N > self.room {
            self.grow(id + N)?;
        }
        self.slots.extend_from_slice(&slots);
        self.index.insert(hash, id as Id);
        Ok(id as Id)
    }

    #[cold]
    fn grow(&mut self, needed: usize) -> Result<(), Full> {
        let factor = if needed <= SMALL_SLOTS { 4 } else { 2 };
        let room = (self.slots.len().max(self.room).saturating_mul(factor))
            .max(FIRST_SLOTS)
            .min(self.limit);
        if room < needed {
            return Err(Full);
        }
        if room > self.slots.capacity() {
            let ample = RESERVED_SLOTS.min(self.limit).max(room);
            if room <= SMALL_SLOTS || self.move_slots(ample).is_err() {
                let more = room - self.slots.len();
                self.slots.try_reserve_exact(more).map_err(|_| Full)?;
            }
        }
        // The new index is not touched until the old one is freed.
        self.index = Index::reserve(room).ok_or(Full)?;
        self.room = room;
        self.reindex();
        Ok(())
    }

    /// Moves a small array to huge pages. A large one is better resized by the allocator, which
    /// need not hold two copies.
    fn move_slots(&mut self, capacity: usize) -> Result<(), Full> {
        if self.slots.len() > SMALL_SLOTS {
            let more = capacity - self.slots.len();
            return self.slots.try_reserve_exact(more).map_err(|_| Full);
        }
        let mut slots = Vec::new();
        slots.try_reserve_exact(capacity).map_err(|_| Full)?;
        prefer_huge_pages(slots.spare_capacity_mut());
        slots.extend_from_slice(&self.slots);
        self.slots = slots;
        Ok(())
    }

    /// Fills the index afresh.
    pub(super) fn reindex(&mut self) {
        const BATCH: usize = 32;
        self.index.clear();
        let mut id = 0;
        while id < self.slots.len() {
            let mut batch = [(0, EMPTY); BATCH];
            let mut count = 0;
            while count < BATCH
                && let Some(slot) = self.slots.get(id)
            {
                let (hash, width) = match slot.result {
                    LEAF => (hash_leaf(self.words(id as Id)), 2),
                    _ => (hash(slot.key), 1),
                };
                self.index.prefetch(hash);
                batch[count] = (hash, id as Id);
                count += 1;
                id += width;
            }
            for &(hash, id) in &batch[..count] {
                self.index.insert(hash, id);
            }
        }
    }
}

#[inline(always)]
fn join([a, b, c, d]: Quad) -> [u64; 2] {
    [[a, b], [c, d]].map(|[low, high]| u64::from(low) | u64::from(high) << 32)
}

#[inline(always)]
fn split(a: u64, b: u64) -> Quad {
    [a as u32, (a >> 32) as u32, b as u32, (b >> 32) as u32]
}

/// A folded multiplication. The constants are the first digits of pi's fraction.
#[inline(always)]
fn mix([a, b]: [u64; 2]) -> u64 {
    let product = u128::from(a ^ 0x243f_6a88_85a3_08d3) * u128::from(b ^ 0x1319_8a2e_0370_7344);
    product as u64 ^ (product >> 64) as u64
}

#[inline(always)]
fn hash(key: Quad) -> u64 {
    mix(join(key))
}

#[inline(always)]
fn hash_leaf([a, b, c, d]: LeafWords) -> u64 {
    mix([mix([a, b]), mix([c, d])])
}
