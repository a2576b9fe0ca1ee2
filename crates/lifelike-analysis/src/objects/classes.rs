//! Union-find.

use alloc::vec::Vec;

/// A partition of the numbers below some length. A class goes by its least member.
#[derive(Clone, Debug)]
pub(super) struct Classes {
    parents: Vec<usize>,
    count: usize,
}

impl Classes {
    pub(super) fn new(len: usize) -> Self {
        Self {
            parents: (0..len).collect(),
            count: len,
        }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    pub(super) fn find(&mut self, mut member: usize) -> usize {
        while self.parents[member] != member {
            self.parents[member] = self.parents[self.parents[member]];
            member = self.parents[member];
        }
        member
    }

    pub(super) fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.find(a), self.find(b));
        self.parents[a.max(b)] = a.min(b);
        self.count -= usize::from(a != b);
    }

    /// Each member's class, with the classes numbered from 0 in the order of their least members.
    pub(super) fn numbers(&self) -> Vec<usize> {
        let (mut numbers, mut next) = (Vec::with_capacity(self.parents.len()), 0);
        for (member, &parent) in self.parents.iter().enumerate() {
            let is_least = parent == member;
            numbers.push(if is_least { next } else { numbers[parent] });
            next += usize::from(is_least);
        }
        numbers
    }
}
