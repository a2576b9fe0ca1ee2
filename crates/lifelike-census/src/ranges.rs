//! A set of soup indices, as runs.

use core::ops::Range;
use std::vec::Vec;

/// Sorted runs that are not empty and neither overlap nor touch, so equal sets are equal values.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Ranges(Vec<Range<u64>>);

impl Ranges {
    pub(super) fn runs(&self) -> &[Range<u64>] {
        &self.0
    }

    pub(super) fn len(&self) -> u64 {
        self.0.iter().map(|run| run.end - run.start).sum()
    }

    pub(super) fn contains(&self, index: u64) -> bool {
        self.after(index).is_some_and(|run| run.start <= index)
    }

    pub(super) fn insert(&mut self, mut new: Range<u64>) {
        if new.is_empty() {
            return;
        }
        let first = self.0.partition_point(|run| run.end < new.start);
        let end = self.0.partition_point(|run| run.start <= new.end);
        for run in &self.0[first..end] {
            new = new.start.min(run.start)..new.end.max(run.end);
        }
        self.0.splice(first..end, [new]);
    }

    /// The first run of indices that are in both sets.
    pub(super) fn overlap(&self, other: &Self) -> Option<Range<u64>> {
        other.0.iter().find_map(|theirs| {
            let ours = self.after(theirs.start)?;
            let shared = ours.start.max(theirs.start)..ours.end.min(theirs.end);
            (!shared.is_empty()).then_some(shared)
        })
    }

    /// The first run of indices in `within` that are not in the set.
    pub(super) fn first_gap(&self, within: Range<u64>) -> Option<Range<u64>> {
        let start = match self.after(within.start) {
            Some(run) if run.start <= within.start => run.end,
            _ => within.start,
        };
        let end = (self.after(start)).map_or(within.end, |run| run.start.min(within.end));
        (start < end).then_some(start..end)
    }

    /// The run that holds `index`, or else the next one.
    fn after(&self, index: u64) -> Option<&Range<u64>> {
        self.0.get(self.0.partition_point(|run| run.end <= index))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_bits(bits: u64) -> Ranges {
        let mut set = Ranges::default();
        // Out of order, so that runs get joined on both sides.
        let indices = [3, 0, 5, 1, 4, 2].into_iter();
        (indices.filter(|index| bits >> index & 1 == 1)).for_each(|i| set.insert(i..i + 1));
        set
    }

    fn first_run(bits: u64) -> Option<Range<u64>> {
        let start = u64::from(bits.trailing_zeros());
        (bits != 0).then(|| start..start + u64::from((bits >> start).trailing_ones()))
    }

    #[test]
    fn behaves_as_a_set_of_bits() {
        for ours in 0..64 {
            let set = of_bits(ours);
            assert_eq!(set.len(), u64::from(ours.count_ones()));
            assert!((0..8).all(|index| set.contains(index) == (ours >> index & 1 == 1)));
            assert_eq!(set.first_gap(1..5), first_run(!ours & 0b11110));
            for theirs in 0..64 {
                let (other, mut union) = (of_bits(theirs), set.clone());
                assert_eq!(set.overlap(&other), first_run(ours & theirs));
                other.0.into_iter().for_each(|run| union.insert(run));
                assert_eq!(union, of_bits(ours | theirs));
            }
        }
    }
}
