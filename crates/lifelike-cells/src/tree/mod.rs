//! The low-level layer for huge patterns: a quadtree whose equal squares may be shared.
//!
//! Use it to write a file format like macrocell, or an engine like HashLife. A [`Builder`] makes a
//! [`Quadtree`]; [`to_snapshot`] and [`from_snapshot`] carry one to and from the other crates.
//!
//! A node of level k is a square 2^k cells wide. Level 4 is a [`Leaf`], and a higher node has four
//! children of the level below:
//!
//! ```text
//!  children of a node           a leaf        bit 0 1 2 ... 15
//!  +--------+--------+                 leaf[0]    . O . ...  .
//!  | 0 (NW) | 1 (NE) |                 leaf[1]    . . O ...  .    = 0b100
//!  +--------+--------+                  ...
//!  | 2 (SW) | 3 (SE) |                 leaf[15]   . . . ...  .
//!  +--------+--------+
//! ```
//!
//! Id 0 is the empty square of every level, and every other node has a live cell. Children have
//! lower ids than their parents, so a loop over ids runs bottom-up. A node costs 32 bytes, and a
//! leaf 32 more for each plane of states (see [`words`](crate::words)).
//!
//! A few nodes can stand for more cells than any machine holds, so only
//! [`Quadtree::to_pattern`] and [`Quadtree::window`] expand anything, and they count first. A tree
//! may be thousands of levels deep: walks go level by level, and recurse only within the 66 levels
//! that `i64` coordinates span.
//!
//! ```
//! use lifelike_cells::Rect;
//! use lifelike_cells::tree::{Builder, LEAF_LEVEL};
//!
//! // A block in every square of 16 x 16 cells, over a square 2^100 cells wide.
//! let mut leaf = [0; 16];
//! leaf[..2].fill(0b11);
//! let mut builder = Builder::new();
//! let mut id = builder.leaf(leaf);
//! for level in LEAF_LEVEL + 1..=100 {
//!     id = builder.node(level, [id; 4]);
//! }
//! let blocks = builder.finish(id, 100, (0.into(), 0.into()));
//!
//! assert_eq!(blocks.population(), "2^194".parse::<lifelike_cells::Count>()?);
//! assert_eq!(blocks.window(Rect::from_corners((10, 10), (20, 20)))?.to_string(), "OO\nOO");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod align;
mod bounds;
mod build;
mod expand;
mod shade;
mod states;
mod window;

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use lifelike_rule::RuleSpec;
use num_bigint::{BigInt, BigUint};

pub use self::bounds::Bounds;
pub use self::build::Builder;
use crate::snapshot::Content;
use crate::{Count, Pattern, Snapshot};

/// The pointer by which snapshots share a tree: `Arc`, or `Rc` on a chip without atomics.
#[cfg(target_has_atomic = "ptr")]
pub type Shared<T> = alloc::sync::Arc<T>;
/// The pointer by which snapshots share a tree: `Rc`, since this chip has no atomics.
#[cfg(not(target_has_atomic = "ptr"))]
pub type Shared<T> = alloc::rc::Rc<T>;

/// A node of one tree. 0 is the empty square of any level.
pub type Id = u32;
/// 16 x 16 cells: row y at index y, with bit 0 westmost.
pub type Leaf = [u16; 16];
/// The level of a [`Leaf`].
pub const LEAF_LEVEL: u32 = 4;
/// The most live cells that are read from a list, or expanded into a [`Pattern`].
pub const LIVE_CELL_LIMIT: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    /// For a leaf, the first is the index of its first plane among the leaves.
    children: [Id; 4],
    level: u32,
    /// Saturating.
    population: u64,
}

/// An immutable quadtree, placed anywhere on the plane. Clones share their nodes.
#[derive(Clone)]
pub struct Quadtree {
    store: Shared<Builder>,
    root: Id,
    level: u32,
    origin: (BigInt, BigInt),
}

impl Quadtree {
    /// The node that holds every cell; 0 if there are none.
    pub fn root(&self) -> Id {
        self.root
    }

    /// The root's level, 4 or more.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The root's top-left cell.
    pub fn origin(&self) -> &(BigInt, BigInt) {
        &self.origin
    }

    /// The cells of a node of level 4, or of node 0.
    pub fn leaf(&self, id: Id) -> &Leaf {
        debug_assert!(self.level_of(id) <= LEAF_LEVEL);
        &self.store.leaves[self.node(id).children[0] as usize]
    }

    /// How many planes each leaf has. The states need not use them all.
    pub fn planes(&self) -> usize {
        self.store.planes
    }

    /// Every plane of a node of level 4, or of node 0. The first is [`leaf`](Self::leaf).
    pub fn leaf_planes(&self, id: Id) -> &[Leaf] {
        debug_assert!(self.level_of(id) <= LEAF_LEVEL);
        &self.store.leaves[self.node(id).children[0] as usize..][..self.planes()]
    }

    /// The NW, NE, SW and SE quarters of a node above level 4, or of node 0.
    pub fn children(&self, id: Id) -> [Id; 4] {
        debug_assert_ne!(self.level_of(id), LEAF_LEVEL);
        self.node(id).children
    }

    /// A node's level, or 0 for node 0.
    pub fn level_of(&self, id: Id) -> u32 {
        self.node(id).level
    }

    /// One more than the highest id: the length of a table indexed by id.
    pub fn len(&self) -> usize {
        self.store.nodes.len()
    }

    /// Whether there are no cells.
    pub fn is_empty(&self) -> bool {
        self.root == 0
    }

    /// The ids from 1 to the root, children before parents. The root need not use them all.
    pub fn ids(&self) -> Range<Id> {
        1..self.root + 1
    }

    /// Counts the cells.
    pub fn population(&self) -> Count {
        let is_huge = |id: Id| self.node(id).population == u64::MAX;
        if !is_huge(self.root) {
            return self.node(self.root).population.into();
        }
        let mut huge = BTreeMap::new();
        for id in self.ids().filter(|&id| is_huge(id)) {
            let add = |sum: BigUint, child| match huge.get(&child) {
                Some(population) => sum + population,
                None => sum + self.node(child).population,
            };
            let population = self.children(id).into_iter().fold(BigUint::ZERO, add);
            huge.insert(id, population);
        }
        Count(huge.remove(&self.root).unwrap_or_default())
    }

    /// How many non-empty leaves the tree would have if none were shared. Saturates.
    pub fn leaf_count(&self) -> u64 {
        let mut counts = Vec::from([0_u64]);
        for id in self.ids() {
            let add = |sum: u64, child: Id| sum.saturating_add(counts[child as usize]);
            let count = match self.level_of(id) {
                LEAF_LEVEL => 1,
                _ => self.children(id).into_iter().fold(0, add),
            };
            counts.push(count);
        }
        counts[self.root as usize]
    }

    /// The same nodes, moved.
    #[must_use]
    pub fn translated(&self, dx: &BigInt, dy: &BigInt) -> Self {
        Self {
            origin: (&self.origin.0 + dx, &self.origin.1 + dy),
            ..self.clone()
        }
    }

    fn node(&self, id: Id) -> &Node {
        &self.store.nodes[id as usize]
    }

    /// Like `children`, but above its own level the root stands for itself padded to the SE.
    fn quarters(&self, id: Id, level: u32) -> [Id; 4] {
        if level > self.level {
            return [id, 0, 0, 0];
        }
        self.children(id)
    }

    /// The 2 x 2 nodes of `level` whose NW one holds the cell at `offset` from the origin.
    fn block_at(&self, level: u32, offset: &(BigInt, BigInt)) -> [Id; 4] {
        let depth = self.level.saturating_sub(level);
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(east, south): (u8, u8)| {
            let place = [(&offset.0 >> level) + east, (&offset.1 >> level) + south];
            if place.iter().any(|at| at >> depth != BigInt::ZERO) {
                return 0;
            }
            (0..depth).rev().fold(self.root, |id, bit| {
                let [x, y] = place.each_ref().map(|at| usize::from(at.bit(bit.into())));
                self.children(id)[2 * y + x]
            })
        })
    }
}

impl fmt::Debug for Quadtree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Quadtree")
            .field("population", &self.population())
            .field("bounds", &self.bounds())
            .finish_non_exhaustive()
    }
}

/// A snapshot of this tree's cells, at generation 0.
pub fn to_snapshot(tree: Shared<Quadtree>, spec: impl Into<RuleSpec>) -> Snapshot {
    let mut snapshot = Snapshot::new(Pattern::new(), spec);
    store_in(&mut snapshot, tree);
    snapshot
}

/// Replaces a snapshot's cells.
pub fn store_in(snapshot: &mut Snapshot, tree: Shared<Quadtree>) {
    snapshot.set_pattern(Pattern::new());
    snapshot.cells = Content::Tree(tree);
}

/// The snapshot's cells, if it holds them as a tree.
pub fn stored_in(snapshot: &Snapshot) -> Option<&Shared<Quadtree>> {
    match &snapshot.cells {
        Content::Tree(tree) => Some(tree),
        Content::Pattern(_) => None,
    }
}

/// The snapshot's cells as a tree, which is built if need be.
pub fn from_snapshot(snapshot: &Snapshot) -> Shared<Quadtree> {
    snapshot.cells.to_tree()
}
