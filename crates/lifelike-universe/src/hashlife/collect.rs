//! Garbage collection: mark, slide the survivors down, and index them afresh.
//!
//! Sliding keeps the order of creation, and with it the locality. A survivor's new id is the number
//! of marks before it, so a collection needs under two bits a slot, and no forwarding pointers.

use super::store::{EMPTY, Full, Id, LEAF, Store, UNKNOWN};

impl Store {
    /// Frees what `roots` and their results don't need, and updates `roots`. All other ids lapse.
    ///
    /// With `keep_results`, the results of all survivors stay too, unless that frees too little.
    pub(super) fn collect(&mut self, roots: &mut [Id], keep_results: bool) -> Result<(), Full> {
        let mut marks = Marks::new(self.slots.len())?;
        if !(keep_results && self.mark(&mut marks, roots, true, self.room() / 2)) {
            marks.bits.fill(0);
            self.mark(&mut marks, roots, false, usize::MAX);
        }
        marks.count_ranks();

        let mut kept = 0;
        for (word, mut bits) in marks.bits.iter().copied().enumerate() {
            while bits != 0 {
                let mut slot = self.slots[word * 64 + bits.trailing_zeros() as usize];
                let children = slot.child_count();
                for child in &mut slot.key[..children] {
                    *child = marks.rank(*child);
                }
                slot.result = match slot.result {
                    LEAF | UNKNOWN => slot.result,
                    result if marks.has(result) => marks.rank(result),
                    _ => UNKNOWN,
                };
                self.slots[kept] = slot;
                kept += 1;
                bits &= bits - 1;
            }
        }
        self.slots.truncate(kept);
        for root in roots {
            *root = marks.rank(*root);
        }
        self.reindex();
        Ok(())
    }

    /// Marks the survivors, or gives up and returns `false` once they pass `most`.
    fn mark(&self, marks: &mut Marks, roots: &[Id], keep_results: bool, most: usize) -> bool {
        marks.add(EMPTY);
        let mut count = 1;
        let mut pending = Vec::new();
        for &root in roots {
            pending.push(root);
            pending.extend(Some(self.result(root)).filter(|&result| result < LEAF));
            while let Some(id) = pending.pop() {
                if !marks.add(id) {
                    continue;
                }
                count += 1;
                let slot = &self.slots[id as usize];
                match slot.result {
                    LEAF => count += usize::from(marks.add(id + 1)),
                    result if keep_results && result != UNKNOWN => pending.push(result),
                    _ => {}
                }
                for &child in &slot.key[..slot.child_count()] {
                    if !marks.has(child) {
                        self.prefetch(child);
                        pending.push(child);
                    }
                }
                if count > most {
                    return false;
                }
            }
        }
        true
    }
}

/// A set of ids.
struct Marks {
    bits: Vec<u64>,
    /// For each word of `bits`, the marks before it.
    ranks: Vec<Id>,
}

impl Marks {
    fn new(slots: usize) -> Result<Self, Full> {
        let words = slots.div_ceil(64);
        let (mut bits, mut ranks) = (Vec::new(), Vec::new());
        bits.try_reserve_exact(words).map_err(|_| Full)?;
        ranks.try_reserve_exact(words).map_err(|_| Full)?;
        bits.resize(words, 0);
        Ok(Self { bits, ranks })
    }

    fn has(&self, id: Id) -> bool {
        self.bits[id as usize / 64] >> (id % 64) & 1 == 1
    }

    /// Whether the mark is new.
    fn add(&mut self, id: Id) -> bool {
        let is_new = !self.has(id);
        self.bits[id as usize / 64] |= 1 << (id % 64);
        is_new
    }

    fn count_ranks(&mut self) {
        let mut total = 0;
        for bits in &self.bits {
            self.ranks.push(total);
            total += bits.count_ones();
        }
    }

    fn rank(&self, id: Id) -> Id {
        let word = id as usize / 64;
        self.ranks[word] + (self.bits[word] & ((1 << (id % 64)) - 1)).count_ones()
    }
}
