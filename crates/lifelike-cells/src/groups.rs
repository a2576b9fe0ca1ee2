//! The low-level layer for grouping: which cells are linked by short steps.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::{Pattern, Point};

impl Pattern {
    /// Splits the cells into groups, in the reading order of their first cells. Two cells are
    /// linked if they are at most `reach` apart along both axes.
    ///
    /// With a reach of 1 the cells of a group touch. With 2 they share a neighbour, so under a
    /// life-like rule separate groups can't affect each other in the next generation.
    ///
    /// ```
    /// # use lifelike_cells::Pattern;
    /// let blocks: Pattern = "2ob2o$2ob2o!".parse()?;
    /// assert_eq!((blocks.components(1).len(), blocks.components(2).len()), (2, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn components(&self, reach: u64) -> Vec<Self> {
        let groups = components(&Vec::from_iter(self), reach).into_iter();
        groups
            .map(|cells| Self::from_states(cells.into_iter().map(|at| (at, self.state(at)))))
            .collect()
    }
}

/// As [`Pattern::components`], for a list of cells. It and each group are in reading order.
pub fn components(cells: &[Point], reach: u64) -> Vec<Vec<Point>> {
    // The latest cell of each column, among the rows within reach. Any two of them that are within
    // reach are already linked, so a new cell need only be linked to the nearest on each side.
    let mut recent = BTreeMap::new();
    let (mut links, mut oldest) = (UnionFind::new(cells.len()), 0);
    for (index, &Point { x, y }) in cells.iter().enumerate() {
        while cells[oldest].y.abs_diff(y) > reach {
            if recent.get(&cells[oldest].x) == Some(&oldest) {
                recent.remove(&cells[oldest].x);
            }
            oldest += 1;
        }
        if let Some(above) = recent.insert(x, index) {
            links.join(index, above);
            continue;
        }
        let sides = [recent.range(..x).next_back(), recent.range(x..).nth(1)];
        for (column, &other) in sides.into_iter().flatten() {
            if column.abs_diff(x) <= reach {
                links.join(index, other);
            }
        }
    }
    links.partition(cells.iter().copied())
}

/// A partition of the numbers below some length into classes, each known by its least member.
///
/// Its methods panic on a number that is not below that length.
#[derive(Clone, Debug)]
pub struct UnionFind {
    parents: Vec<usize>,
    count: usize,
}

impl UnionFind {
    /// Puts each number below `len` in a class of its own.
    pub fn new(len: usize) -> Self {
        Self {
            parents: (0..len).collect(),
            count: len,
        }
    }

    /// How many classes there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The least member of a number's class.
    #[inline]
    pub fn find(&mut self, mut member: usize) -> usize {
        while self.parents[member] != member {
            self.parents[member] = self.parents[self.parents[member]];
            member = self.parents[member];
        }
        member
    }

    /// Merges the classes of two numbers.
    #[inline]
    pub fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.find(a), self.find(b));
        self.parents[a.max(b)] = a.min(b);
        self.count -= usize::from(a != b);
    }

    /// Each member's class, with the classes numbered from 0 in the order of their least members.
    pub fn numbers(&self) -> Vec<usize> {
        let (mut numbers, mut next) = (Vec::with_capacity(self.parents.len()), 0);
        for (member, &parent) in self.parents.iter().enumerate() {
            let is_least = parent == member;
            numbers.push(if is_least { next } else { numbers[parent] });
            next += usize::from(is_least);
        }
        numbers
    }

    /// Sorts items, one for each member, into their classes.
    pub fn partition<T>(&self, items: impl IntoIterator<Item = T>) -> Vec<Vec<T>> {
        let mut classes: Vec<_> = (0..self.count).map(|_| Vec::new()).collect();
        for (item, class) in items.into_iter().zip(self.numbers()) {
            classes[class].push(item);
        }
        classes
    }
}
