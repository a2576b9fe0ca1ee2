//! The states of a tree's cells.

use alloc::vec::Vec;
use core::array;

use super::{Builder, Id, LEAF_LEVEL, Leaf, Quadtree};
use crate::words::{self, MAX_PLANES};

/// One row of a leaf, in every plane.
pub(super) fn stack(planes: &[Leaf], y: usize) -> [u64; MAX_PLANES] {
    array::from_fn(|plane| planes.get(plane).map_or(0, |leaf| leaf[y].into()))
}

impl Quadtree {
    /// The highest state of any cell.
    pub fn max_state(&self) -> u8 {
        if self.planes() == 1 {
            return u8::from(!self.is_empty());
        }
        let mut highest = Vec::from([0]);
        for id in self.ids() {
            let in_row = |y| words::max_state(&stack(self.leaf_planes(id), y));
            let in_child = |child: Id| highest[child as usize];
            highest.push(match self.level_of(id) {
                LEAF_LEVEL => (0..16).map(in_row).fold(0, u8::max),
                _ => self.children(id).map(in_child).into_iter().fold(0, u8::max),
            });
        }
        highest[self.root as usize]
    }

    /// The cells in the states that a rule with this many has.
    pub(crate) fn within_states(&self, states: u16) -> Self {
        let planes = words::planes_for(states);
        let mut builder = Builder::with_planes(planes);
        let mut ids = Vec::from([0]);
        for id in self.ids() {
            ids.push(match self.level_of(id) {
                LEAF_LEVEL => {
                    let rows: [_; 16] = array::from_fn(|y| stack(self.leaf_planes(id), y));
                    let kept = rows.map(|row| words::within_states(&row, states));
                    let plane = |plane| array::from_fn(|y| (rows[y][plane] & kept[y]) as u16);
                    let leaves: [Leaf; MAX_PLANES] = array::from_fn(plane);
                    builder.leaf_planes(&leaves[..planes])
                }
                level => builder.node(level, self.children(id).map(|child| ids[child as usize])),
            });
        }
        builder.finish(ids[self.root as usize], self.level, self.origin.clone())
    }
}
