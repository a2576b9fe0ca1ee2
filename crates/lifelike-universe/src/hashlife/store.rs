//! Where nodes live, each exactly once.
//!
//! One array of 20-byte [`Slot`]s holds everything, in order of creation, so children come before
//! their parents. An [`Index`] of about 8 bytes a slot finds them by content.
//!
//! ```text
//!         key: four u32                   result
//! node    nw    ne    sw          se      its centre after its usual step, UNKNOWN or PENDING
//! memo    node  log2  background  MEMO    likewise, for another step size or background
//! leaf    rows 0 to 7, 16 bits each       LEAF      two slots for each bit plane
//!         rows 8 to 15                    LEAF
//! ```
//!
//! Slot 0 is the empty node of every level, and its own result.

use std::mem::replace;

use lifelike_kernel::hint::{prefer_huge_pages, prefetch};
use lifelike_kernel::{LeafWords, MAX_PLANES};

use super::index::{self, Index};
use crate::memory::MemoryLimit;

/// A position in the store. A collection changes it.
pub(super) type Id = u32;
/// A node's children: north-west, north-east, south-west, south-east.
pub(super) type Quad = [Id; 4];

pub(super) const EMPTY: Id = 0;
/// In place of a result: not computed yet.
pub(super) const UNKNOWN: Id = u32::MAX;
/// In place of a result: being computed. No collection meets this.
pub(super) const PENDING: Id = UNKNOWN - 1;
/// In place of a result: the slot is part of a leaf.
pub(super) const LEAF: Id = UNKNOWN - 2;
/// In place of a last child: the slot is a memo, whose first child alone is an id.
const MEMO: Id = u32::MAX;

/// A slot, its share of the index, and a byte for a collection's marks.
const BYTES_PER_SLOT: usize = size_of::<Slot>() + index::BYTES_PER_SLOT + 1;
const MAX_SLOTS: usize = LEAF as usize;
const FIRST_SLOTS: usize = 256;
/// Below this many slots, the store grows fourfold, and above it threefold. Steps so large are
/// cheap, since only the index takes memory ahead of need, and each step must rebuild the index.
const LARGE_SLOTS: usize = 1 << 20;
/// Up to this many slots, huge pages would waste more than they save.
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
    /// Whether this is the node or memo with `key`. The comparison has no branch.
    #[inline(always)]
    fn is_node(&self, key: Quad) -> bool {
        let ([a, b], [c, d]) = (join(self.key), join(key));
        (a ^ c) | (b ^ d) | u64::from(self.result == LEAF) == 0
    }

    /// How many words of the key are ids.
    pub(super) fn child_count(&self) -> usize {
        match (self.result, self.key[3]) {
            (LEAF, _) => 0,
            (_, MEMO) => 1,
            _ => 4,
        }
    }
}

/// Scratch space for one key of [`Store::nodes`].
#[derive(Clone, Copy, Debug, Default)]
struct Lookup {
    hash: u64,
    /// The slot that the index suggests for the key.
    id: Id,
    /// Not about this lookup: across the array, this field is a separate list, which saves a second
    /// array. Entry n is the position of the nth key whose `id` was guessed wrong.
    missed: u32,
}

/// The store has reached its cap, or the allocator has refused it more.
#[derive(Clone, Copy, Debug)]
pub(super) struct Full;

#[derive(Debug)]
pub(super) struct Store {
    pub(super) slots: Vec<Slot>,
    index: Index,
    lookups: Vec<Lookup>,
    /// The slots that fit before the store has to grow.
    room: usize,
    /// The slots that fit under the cap.
    max_slots: usize,
    cap: MemoryLimit,
    /// The bit planes of a leaf.
    pub(super) planes: usize,
}

impl Store {
    pub(super) fn new(planes: usize, cap: MemoryLimit) -> Self {
        let mut store = Self {
            slots: vec![Slot {
                key: [EMPTY; 4],
                result: EMPTY,
            }],
            index: Index::smallest(),
            lookups: Vec::new(),
            room: 1,
            max_slots: 0,
            cap,
            planes,
        };
        store.set_cap(cap);
        store.reindex();
        store
    }

    pub(super) fn memory(&self) -> usize {
        self.slots.len() * size_of::<Slot>() + self.index.memory()
    }

    pub(super) fn room(&self) -> usize {
        self.room
    }

    pub(super) fn max_slots(&self) -> usize {
        self.max_slots
    }

    pub(super) fn set_cap(&mut self, cap: MemoryLimit) {
        self.cap = cap;
        self.update_max_slots(self.room);
    }

    /// Asks how many slots the memory limit allows, given that the store is about to hold `slots`.
    fn update_max_slots(&mut self, slots: usize) {
        let cap_bytes = self.cap.bytes_for(slots.saturating_mul(BYTES_PER_SLOT));
        self.max_slots = (cap_bytes / BYTES_PER_SLOT).clamp(1, MAX_SLOTS);
        self.room = self.room.min(self.max_slots);
    }

    /// Whether the store holds more memory than a lowered cap allows.
    pub(super) fn is_over_cap(&self) -> bool {
        self.index.is_larger_than_needed(self.max_slots)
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
        prefetch_slot(&self.slots, id);
    }

    /// Plane 0 of a leaf.
    #[inline(always)]
    pub(super) fn words(&self, leaf: Id) -> LeafWords {
        // The empty leaf has one slot of zeros, which serves as both halves.
        let [a, b] = join(self.children(leaf));
        let [c, d] = join(self.children(leaf + Id::from(leaf != EMPTY)));
        [a, b, c, d]
    }

    #[inline(always)]
    pub(super) fn plane(&self, leaf: Id, plane: usize) -> LeafWords {
        self.words(leaf + 2 * plane as Id * Id::from(leaf != EMPTY))
    }

    /// The node with these children.
    #[inline(always)]
    pub(super) fn node(&mut self, children: Quad) -> Result<Id, Full> {
        self.intern(children, hash(children))
    }

    /// Appends the slot of each key to `ids`. Unlike single calls, the cache misses overlap.
    pub(super) fn nodes(&mut self, keys: &[Quad], ids: &mut Vec<Id>) -> Result<(), Full> {
        let start = ids.len();
        if self.lookups.len() < keys.len() {
            self.lookups.resize(keys.len(), Lookup::default());
        }
        let lookups = &mut self.lookups[..keys.len()];
        let missed = guess_all(&self.slots, &self.index, keys, lookups);
        ids.extend(lookups.iter().map(|lookup| lookup.id));
        for nth in 0..missed {
            let at = self.lookups[nth].missed as usize;
            ids[start + at] = self.intern(keys[at], self.lookups[at].hash)?;
        }
        Ok(())
    }

    /// Fills `batch` with the first `tasks` whose results are unknown, and marks those as pending,
    /// so that none is taken twice. Returns how many tasks it looked at, and how many it took.
    #[inline(never)]
    pub(super) fn take_unknown(&mut self, tasks: &[Id], batch: &mut [Id]) -> (usize, usize) {
        let slots = &mut self.slots[..];
        let (mut seen, mut unknown) = (0, 0);
        while seen < tasks.len() && unknown < batch.len() {
            batch[unknown] = tasks[seen];
            unknown += usize::from(slots[tasks[seen] as usize].result == UNKNOWN);
            seen += 1;
        }
        // Writing only now leaves the cache lines of the known results clean.
        let mut taken = 0;
        for at in 0..unknown {
            let task = batch[at];
            batch[taken] = task;
            taken += usize::from(replace(&mut slots[task as usize].result, PENDING) == UNKNOWN);
        }
        (seen, taken)
    }

    #[inline(always)]
    pub(super) fn square(&self, [nw, ne, sw, se]: Quad) -> [LeafWords; 4] {
        [
            self.words(nw),
            self.words(ne),
            self.words(sw),
            self.words(se),
        ]
    }

    /// The leaf with these cells, in a store of one plane.
    #[inline]
    pub(super) fn leaf(&mut self, words: LeafWords) -> Result<Id, Full> {
        self.intern_leaf::<1>(&[words])
    }

    /// The leaf with these planes. Any past the store's own are ignored.
    pub(super) fn leaf_planes(&mut self, planes: &[LeafWords; MAX_PLANES]) -> Result<Id, Full> {
        self.intern_leaf::<MAX_PLANES>(&planes[..self.planes])
    }

    /// Finds or adds the leaf with these planes. `N`, their greatest number, sizes a buffer.
    #[inline(always)]
    fn intern_leaf<const N: usize>(&mut self, planes: &[LeafWords]) -> Result<Id, Full> {
        let [a, b, c, d] = planes[0];
        if a | b | c | d == 0 {
            return Ok(EMPTY);
        }
        let hash = hash_planes(planes.len(), |plane| planes[plane]);
        let is_match = |id| {
            let is_same = |plane: usize| self.words(id + 2 * plane as Id) == planes[plane];
            self.result(id) == LEAF && (0..planes.len()).all(is_same)
        };
        if let Some(id) = self.index.find(hash, is_match) {
            return Ok(id);
        }
        let (key, result) = ([0; 4], LEAF);
        let mut slots = [[Slot { key, result }; 2]; N];
        for ([upper, lower], &[a, b, c, d]) in slots.iter_mut().zip(planes) {
            (upper.key, lower.key) = (split(a, b), split(c, d));
        }
        self.append(slots[..planes.len()].as_flattened(), hash)
    }

    #[inline(always)]
    fn intern(&mut self, key: Quad, hash: u64) -> Result<Id, Full> {
        if let Some(id) = self
            .index
            .find(hash, |id| self.slots[id as usize].is_node(key))
        {
            return Ok(id);
        }
        let result = UNKNOWN;
        self.append(&[Slot { key, result }], hash)
    }

    #[inline(always)]
    fn append(&mut self, slots: &[Slot], hash: u64) -> Result<Id, Full> {
        let id = self.slots.len();
        if id + slots.len() > self.room {
            self.grow(id + slots.len())?;
        }
        self.slots.extend_from_slice(slots);
        self.index.insert(hash, id as Id);
        Ok(id as Id)
    }

    #[cold]
    fn grow(&mut self, needed: usize) -> Result<(), Full> {
        let factor = if self.room < LARGE_SLOTS { 4 } else { 3 };
        let wanted = (self.slots.len().max(self.room).saturating_mul(factor)).max(FIRST_SLOTS);
        self.update_max_slots(wanted);
        let room = wanted.min(self.max_slots);
        if room < needed {
            return Err(Full);
        }
        if room > self.slots.capacity() {
            let ample = RESERVED_SLOTS.min(self.max_slots).max(room);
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
        const BATCH: usize = 128;
        self.index.clear();
        let mut id = 0;
        while id < self.slots.len() {
            let mut batch = [(0, EMPTY); BATCH];
            let mut count = 0;
            while count < BATCH
                && let Some(slot) = self.slots.get(id)
            {
                let (hash, width) = match slot.result {
                    LEAF => (
                        hash_planes(self.planes, |plane| self.plane(id as Id, plane)),
                        2 * self.planes,
                    ),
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

/// Guesses each key's slot, lists the wrong guesses in [`Lookup::missed`], and returns their number.
///
/// This is a pipeline without an unpredictable branch: a key's bucket is fetched, later its likely
/// slot, and later still they are compared.
#[inline(never)]
fn guess_all(slots: &[Slot], index: &Index, keys: &[Quad], lookups: &mut [Lookup]) -> usize {
    /// How many keys each stage runs ahead of the next, to cover a cache miss.
    const LEAD: usize = 24;
    let count = keys.len();
    let lookups = &mut lookups[..count];
    let fetch_bucket = |lookups: &mut [Lookup], at: usize| {
        lookups[at].hash = hash(keys[at]);
        index.prefetch(lookups[at].hash);
    };
    let fetch_slot = |lookups: &mut [Lookup], at: usize| {
        lookups[at].id = index.guess(lookups[at].hash);
        prefetch_slot(slots, lookups[at].id);
    };
    let mut missed = 0;
    let mut compare = |lookups: &mut [Lookup], at: usize| {
        let is_right = slots[lookups[at].id as usize].is_node(keys[at]);
        lookups[missed].missed = at as u32;
        missed += usize::from(!is_right);
    };
    let steady = count.saturating_sub(2 * LEAD);
    let (fetched, guessed) = (count - steady, if steady > 0 { LEAD } else { 0 });
    (0..fetched).for_each(|at| fetch_bucket(lookups, at));
    (0..guessed).for_each(|at| fetch_slot(lookups, at));
    for at in 0..steady {
        fetch_bucket(lookups, at + 2 * LEAD);
        fetch_slot(lookups, at + LEAD);
        compare(lookups, at);
    }
    (steady + guessed..count).for_each(|at| fetch_slot(lookups, at));
    (steady..count).for_each(|at| compare(lookups, at));
    missed
}

/// Fetches both ends of a slot, which may straddle two cache lines.
#[inline(always)]
fn prefetch_slot(slots: &[Slot], id: Id) {
    let slot = slots.as_ptr().wrapping_add(id as usize);
    prefetch(slot);
    prefetch(slot.wrapping_byte_add(size_of::<Slot>() - 1));
}

/// The key of the slot for a result of `node` other than the one that its own slot holds.
pub(super) fn memo_key(node: Id, log2: u32, background: bool) -> Quad {
    match node {
        EMPTY => [EMPTY; 4],
        _ => [node, log2, background.into(), MEMO],
    }
}

#[inline(always)]
fn join([a, b, c, d]: Quad) -> [u64; 2] {
    let word = |low, high| u64::from(low) | u64::from(high) << 32;
    [word(a, b), word(c, d)]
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
fn hash_planes(planes: usize, plane: impl Fn(usize) -> LeafWords) -> u64 {
    (1..planes).fold(hash_leaf(plane(0)), |hash, at| {
        mix([hash, hash_leaf(plane(at))])
    })
}

#[inline(always)]
fn hash_leaf([a, b, c, d]: LeafWords) -> u64 {
    mix([mix([a, b]), mix([c, d])])
}
