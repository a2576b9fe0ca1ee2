//! Finds the boxes that overlap a given one, without looking at the rest.
//!
//! The boxes are sorted by their low corners, and each half of the list, each quarter and so on has
//! a box round it. A search takes logarithmic time for each box that it finds, and for each
//! distinct place along the first axis that it spans.

use alloc::vec::Vec;
use core::iter::from_fn;

use lifelike_cells::Rect;

/// The least and the greatest coordinate along each of two axes.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    pub(super) low: [i128; 2],
    pub(super) high: [i128; 2],
}

impl Bounds {
    /// The rectangle and a margin round it.
    pub(super) fn around(rect: Rect, margin: i64) -> Self {
        let margin = i128::from(margin);
        Self {
            low: [rect.left(), rect.top()].map(|edge| i128::from(edge) - margin),
            high: [rect.right(), rect.bottom()].map(|edge| i128::from(edge) + margin),
        }
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self {
            low: [0, 1].map(|axis| self.low[axis].min(other.low[axis])),
            high: [0, 1].map(|axis| self.high[axis].max(other.high[axis])),
        }
    }

    fn overlaps(&self, other: &Self) -> bool {
        (0..2).all(|axis| self.low[axis] <= other.high[axis] && other.low[axis] <= self.high[axis])
    }
}

/// Numbered boxes.
pub(super) struct Index {
    /// A binary tree: node n has the children 2n and 2n + 1, and the second half are the leaves.
    nodes: Vec<Bounds>,
    /// The number of each leaf.
    numbers: Vec<usize>,
}

impl Index {
    pub(super) fn new(boxes: impl IntoIterator<Item = (usize, Bounds)>) -> Self {
        Self::from_list(Vec::from_iter(boxes))
    }

    fn from_list(mut boxes: Vec<(usize, Bounds)>) -> Self {
        boxes.sort_unstable_by_key(|(number, bounds)| (bounds.low, *number));
        let mut nodes = alloc::vec![Bounds::default(); boxes.len()];
        nodes.extend(boxes.iter().map(|(_, bounds)| bounds));
        for node in (1..boxes.len()).rev() {
            nodes[node] = nodes[2 * node].union(nodes[2 * node + 1]);
        }
        let numbers = boxes.iter().map(|&(number, _)| number).collect();
        Self { nodes, numbers }
    }

    /// The numbers of the boxes that overlap `bounds`.
    pub(super) fn overlapping(&self, bounds: Bounds) -> impl Iterator<Item = usize> {
        // The node to look at, or 0 at the end.
        let mut node = usize::from(!self.numbers.is_empty());
        from_fn(move || {
            while node != 0 {
                let overlaps = self.nodes[node].overlaps(&bounds);
                let leaf = node.checked_sub(self.numbers.len());
                node = match (overlaps, leaf, node >> node.trailing_ones()) {
                    (true, None, _) => 2 * node,
                    (.., 0) => 0,
                    (.., first_child) => first_child + 1,
                };
                if let Some(leaf) = leaf.filter(|_| overlaps) {
                    return Some(self.numbers[leaf]);
                }
            }
            None
        })
    }
}
