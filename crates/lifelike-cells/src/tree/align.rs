//! Cutting a tree along other lines, and comparing trees that way.
//!
//! A square of the new tree lies within a block of 2 x 2 old nodes of its level, and at the same
//! offset for the whole level. So the block alone decides the square. The distinct blocks are
//! listed level by level from the top, and then their squares are built from the bottom.

use alloc::vec::Vec;
use core::array;

use num_bigint::BigInt;

use super::build::Interner;
use super::{Bounds, Id, LEAF_LEVEL, Leaf, Quadtree};

type Block = [Id; 4];

impl Quadtree {
    /// The cells of the square of `level` whose top-left cell is `origin`, as a tree with that
    /// root. Cells outside it are left out. Equal nodes are merged and none is unused.
    #[must_use]
    pub fn realigned(&self, origin: (BigInt, BigInt), level: u32) -> Self {
        let mut interner = Interner::new(self.planes());
        let root = self.cut(&origin, level, &mut interner);
        interner.builder.finish(root, level, origin)
    }

    /// Whether the cells are the same, and in the same place.
    pub fn same_cells(&self, other: &Self) -> bool {
        self.bounds() == other.bounds() && self.same_shape(other)
    }

    /// Whether the cells are the same up to a translation, which the bounds give.
    pub fn same_shape(&self, other: &Self) -> bool {
        let (Some(ours), Some(theirs)) = (self.bounds(), other.bounds()) else {
            return self.is_empty() && other.is_empty();
        };
        let measures = |tree: &Self, bounds: &Bounds| {
            let population = tree.node(tree.root).population;
            (population, bounds.width(), bounds.height())
        };
        if measures(self, &ours) != measures(other, &theirs) {
            return false;
        }
        let their_origin = (
            &self.origin.0 + theirs.left - ours.left,
            &self.origin.1 + theirs.top - ours.top,
        );
        let mut interner = Interner::new(self.planes().max(other.planes()));
        self.cut(&self.origin, self.level, &mut interner)
            == other.cut(&their_origin, self.level, &mut interner)
    }

    fn cut(&self, origin: &(BigInt, BigInt), top: u32, interner: &mut Interner) -> Id {
        let offset = (&origin.0 - &self.origin.0, &origin.1 - &self.origin.1);
        let axes = [&offset.0, &offset.1];
        let aligned_up_to = axes.map(|at| at.trailing_zeros().unwrap_or(u64::MAX));
        let bits = |bit: u32| axes.map(|at| usize::from(at.bit(bit.into())));
        let parts = |level: u32| {
            let shift = bits(level - 1);
            let aligned = aligned_up_to.map(|zeros| u64::from(level - 1) <= zeros);
            move |&block: &Block| self.smaller_blocks(block, level, shift, aligned)
        };

        let mut blocks = Vec::from([self.block_at(top, &offset)]);
        let mut above = Vec::new();
        for level in (LEAF_LEVEL + 1..=top).rev() {
            let mut below: Vec<Block> = blocks.iter().flat_map(parts(level)).collect();
            below.sort_unstable();
            below.dedup();
            below.shrink_to_fit();
            above.push((level, blocks));
            blocks = below;
        }

        let shift = [0, 1].map(|axis| (0..LEAF_LEVEL).map(|bit| bits(bit)[axis] << bit).sum());
        let intern = |&block| interner.leaf(|plane| self.shifted_leaf(block, plane, shift));
        let mut ids: Vec<Id> = blocks.iter().map(intern).collect();
        for (level, parents) in above.into_iter().rev() {
            let id_of = |block: Block| ids[blocks.partition_point(|other| *other < block)];
            let intern = |parts: [Block; 4]| interner.node(level, parts.map(id_of));
            ids = parents.iter().map(parts(level)).map(intern).collect();
            blocks = parents;
        }
        ids[0]
    }

    /// The blocks under each quarter of a block's square. Along an `aligned` axis the second node
    /// lends no cells, and is left out so that it cannot make equal blocks differ.
    fn smaller_blocks(
        &self,
        block: Block,
        level: u32,
        [dx, dy]: [usize; 2],
        aligned: [bool; 2],
    ) -> [Block; 4] {
        let children = block.map(|id| self.quarters(id, level));
        array::from_fn(|quarter| {
            array::from_fn(|part| {
                if (aligned[0] && part % 2 == 1) || (aligned[1] && part / 2 == 1) {
                    return 0;
                }
                let (x, y) = (dx + quarter % 2 + part % 2, dy + quarter / 2 + part / 2);
                children[y / 2 * 2 + x / 2][y % 2 * 2 + x % 2]
            })
        })
    }

    fn shifted_leaf(&self, block: Block, plane: usize, [dx, dy]: [usize; 2]) -> Leaf {
        let leaves = block.map(|id| self.leaf_planes(id).get(plane).unwrap_or(&[0; 16]));
        array::from_fn(|y| {
            let (west, row) = ((y + dy) / 16 * 2, (y + dy) % 16);
            ((u32::from(leaves[west][row]) | u32::from(leaves[west + 1][row]) << 16) >> dx) as u16
        })
    }
}
