//! Counts and samples. Adding them up is commutative, so the order of soups leaves no trace.

use std::boxed::Box;
use std::collections::HashMap;

/// How often something was seen, and the lowest index of a soup that had it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sightings {
    pub(super) count: u64,
    pub(super) first: u64,
}

impl Sightings {
    pub(super) fn add(&mut self, other: Self) {
        self.count += other.count;
        self.first = self.first.min(other.first);
    }

    pub(super) fn sample(self) -> Option<u64> {
        (self.count > 0).then_some(self.first)
    }
}

impl Default for Sightings {
    fn default() -> Self {
        Self {
            count: 0,
            first: u64::MAX,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    /// By apgcode.
    pub(super) objects: HashMap<Box<str>, Sightings>,
    pub(super) growing: Sightings,
    pub(super) unsettled: Sightings,
}

impl Tally {
    /// Allocates only for an object that is new.
    pub(super) fn add_object(&mut self, apgcode: &str, seen: Sightings) {
        if let Some(known) = self.objects.get_mut(apgcode) {
            known.add(seen);
        } else {
            self.objects.insert(apgcode.into(), seen);
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        for (apgcode, &seen) in &other.objects {
            self.add_object(apgcode, seen);
        }
        self.growing.add(other.growing);
        self.unsettled.add(other.unsettled);
    }

    pub(super) fn object_count(&self) -> u64 {
        let counts = self.objects.values().map(|seen| seen.count);
        counts.fold(0, u64::saturating_add)
    }
}
