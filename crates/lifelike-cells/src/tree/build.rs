//! Making trees, bottom-up.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use num_bigint::BigInt;

use super::{Id, LEAF_LEVEL, Leaf, Node, Quadtree, Shared};
use crate::words::{self, MAX_PLANES, Word};
use crate::{Pattern, Point};

/// Collects the nodes of a [`Quadtree`], children first. Equal nodes are not merged.
///
/// Every id given to it must be one that it returned, for a node of the right level. Debug builds
/// check this, so a reader must check a file's ids itself.
#[derive(Clone, Debug)]
pub struct Builder {
    pub(super) nodes: Vec<Node>,
    pub(super) leaves: Vec<Leaf>,
    pub(super) planes: usize,
}

impl Default for Builder {
    fn default() -> Self {
        Self::new()
    }
}

impl Builder {
    /// A builder for two states that has only node 0.
    pub fn new() -> Self {
        Self::with_planes(1)
    }

    /// A builder whose leaves have this many planes, from 1 to 9.
    pub fn with_planes(planes: usize) -> Self {
        debug_assert!((1..=MAX_PLANES).contains(&planes));
        Self {
            nodes: [Node::default()].into(),
            leaves: alloc::vec![Leaf::default(); planes],
            planes,
        }
    }

    /// Adds a node of level 4 whose cells are in state 1. An empty one is 0.
    pub fn leaf(&mut self, leaf: Leaf) -> Id {
        self.leaf_planes(&[leaf])
    }

    /// Adds a node of level 4 from its planes, of which empty last ones may be left out.
    pub fn leaf_planes(&mut self, planes: &[Leaf]) -> Id {
        debug_assert!(planes.iter().skip(self.planes).all(|leaf| *leaf == [0; 16]));
        let population = planes[0]
            .iter()
            .map(|row| u64::from(row.count_ones()))
            .sum();
        let first = self.leaves.len();
        if population != 0 {
            self.leaves.extend_from_slice(planes);
            self.leaves.resize(first + self.planes, Leaf::default());
        }
        let first = Id::try_from(first).expect("a tree has under 2^32 planes of leaves");
        self.push(LEAF_LEVEL, [first, 0, 0, 0], population)
    }

    /// Adds a node of level 5 or more from its NW, NE, SW and SE quarters. An empty one is 0.
    pub fn node(&mut self, level: u32, children: [Id; 4]) -> Id {
        debug_assert!(children.iter().all(|&id| self.is_of_level(id, level - 1)));
        let populations = children.map(|id| self.nodes[id as usize].population);
        let population = populations.into_iter().fold(0, u64::saturating_add);
        self.push(level, children, population)
    }

    /// The tree under `root`, a node of `level` whose top-left cell is at `origin`.
    pub fn finish(self, root: Id, level: u32, origin: (BigInt, BigInt)) -> Quadtree {
        debug_assert!(self.is_of_level(root, level));
        Quadtree {
            store: Shared::new(self),
            root,
            level,
            origin,
        }
    }

    fn is_of_level(&self, id: Id, level: u32) -> bool {
        level >= LEAF_LEVEL && (id == 0 || self.nodes[id as usize].level == level)
    }

    fn push(&mut self, level: u32, children: [Id; 4], population: u64) -> Id {
        if population == 0 {
            return 0;
        }
        self.nodes.push(Node {
            children,
            level,
            population,
        });
        Id::try_from(self.nodes.len()).expect("a tree has under 2^32 nodes") - 1
    }
}

/// A builder that gives equal squares the same id.
pub(super) struct Interner {
    pub(super) builder: Builder,
    leaves: BTreeMap<Leaf, Id>,
    /// The leaves that have a state above 1.
    layered: BTreeMap<Vec<Leaf>, Id>,
    // A child that isn't 0 settles the level.
    nodes: BTreeMap<[Id; 4], Id>,
}

impl Interner {
    pub(super) fn new(planes: usize) -> Self {
        Self {
            builder: Builder::with_planes(planes),
            leaves: BTreeMap::new(),
            layered: BTreeMap::new(),
            nodes: BTreeMap::new(),
        }
    }

    /// The leaf that has `plane(i)` as each of the builder's planes.
    pub(super) fn leaf(&mut self, plane: impl Fn(usize) -> Leaf) -> Id {
        let Self {
            builder,
            leaves,
            layered,
            ..
        } = self;
        if (1..builder.planes).all(|index| plane(index) == [0; 16]) {
            *leaves
                .entry(plane(0))
                .or_insert_with_key(|&leaf| builder.leaf(leaf))
        } else {
            let entry = layered.entry((0..builder.planes).map(plane).collect());
            *entry.or_insert_with_key(|planes| builder.leaf_planes(planes))
        }
    }

    pub(super) fn node(&mut self, level: u32, children: [Id; 4]) -> Id {
        let entry = self.nodes.entry(children);
        *entry.or_insert_with(|| self.builder.node(level, children))
    }
}

impl Quadtree {
    /// The pattern's cells, with equal squares shared. The origin is a multiple of 16.
    pub fn from_pattern(pattern: &Pattern) -> Self {
        let corner = pattern.bounding_box().map(|rect| rect.top_left());
        let Point { x: left, y: top } = corner.unwrap_or(Point::ORIGIN);
        let (left, top) = (left & !15, top & !15);

        let mut planes =
            alloc::vec![BTreeMap::<(u64, u64), Leaf>::new(); words::plane_count(pattern)];
        for (plane, leaves) in planes.iter_mut().enumerate() {
            for Word { x, y, bits } in words::plane(pattern, plane) {
                for step in [0, 16, 32, 48] {
                    let row = (bits >> step) as u16;
                    if row != 0 {
                        let place = ((x + step).abs_diff(left) / 16, y.abs_diff(top) / 16);
                        leaves.entry(place).or_default()[(y & 15) as usize] = row;
                    }
                }
            }
        }

        let mut interner = Interner::new(planes.len());
        let intern = |(&place, &leaf)| {
            let plane = |plane: usize| match plane {
                0 => leaf,
                _ => planes[plane].get(&place).copied().unwrap_or_default(),
            };
            (place, interner.leaf(plane))
        };
        let mut layer: Vec<_> = planes[0].iter().map(intern).collect();
        drop(planes);
        let mut level = LEAF_LEVEL;
        while layer.iter().any(|&(place, _)| place != (0, 0)) {
            let mut parents = BTreeMap::<_, [Id; 4]>::new();
            for ((x, y), id) in layer {
                parents.entry((x / 2, y / 2)).or_default()[(y % 2 * 2 + x % 2) as usize] = id;
            }
            level += 1;
            let intern = |(place, children)| (place, interner.node(level, children));
            layer = parents.into_iter().map(intern).collect();
        }
        let root = layer.first().map_or(0, |&(_, id)| id);
        let origin = (left.into(), top.into());
        interner.builder.finish(root, level, origin)
    }
}
