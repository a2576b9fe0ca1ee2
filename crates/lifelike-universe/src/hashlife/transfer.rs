//! Copying cells between the store and a [`Quadtree`], each distinct node once.

use std::collections::HashMap;
use std::convert::Infallible;
use std::hash::{BuildHasherDefault, Hasher};

use lifelike_cells::tree::{Builder, Leaf, Quadtree};

use super::LEAF_LEVEL;
use super::cells::{pack, unpack};
use super::root::Root;
use super::store::{EMPTY, Full, Id, Quad, Store};

impl Store {
    pub(super) fn import(&mut self, tree: &Quadtree) -> Result<Root, Full> {
        let read = |id, level| match level {
            LEAF_LEVEL => Part::Leaf(*tree.leaf(id)),
            _ => Part::Node(tree.children(id)),
        };
        let mut level = tree.level();
        let mut id = copy(tree.root(), level, read, |part, _| match part {
            Part::Leaf(rows) => self.leaf(pack(&rows)),
            Part::Node(children) => self.node(children),
        })?;
        if level == LEAF_LEVEL {
            id = self.node([id, EMPTY, EMPTY, EMPTY])?;
            level += 1;
        }
        let (x, y) = tree.origin();
        let origin = [x.clone(), y.clone()];
        Ok(Root { id, level, origin })
    }

    pub(super) fn export(&self, root: &Root) -> Quadtree {
        let read = |id, level| match level {
            LEAF_LEVEL => Part::Leaf(unpack(self.words(id))),
            _ => Part::Node(self.children(id)),
        };
        let mut builder = Builder::new();
        let Ok(id) = copy::<Infallible>(root.id, root.level, read, |part, level| match part {
            Part::Leaf(rows) => Ok(builder.leaf(rows)),
            Part::Node(children) => Ok(builder.node(level, children)),
        });
        builder.finish(id, root.level, root.origin.clone().into())
    }
}

enum Part {
    Leaf(Leaf),
    Node(Quad),
}

/// Writes each part under `root` after its children, without recursion, and returns the new root.
fn copy<E>(
    root: Id,
    level: u32,
    read: impl Fn(Id, u32) -> Part,
    mut write: impl FnMut(Part, u32) -> Result<Id, E>,
) -> Result<Id, E> {
    let key = |id: Id, level: u32| u64::from(level) << 32 | u64::from(id);
    let mut copies = HashMap::<u64, Id, BuildHasherDefault<IdHasher>>::default();
    // The nodes above the part at hand: each one's id, its children, and how many are copied.
    let mut path: Vec<(Id, Quad, usize)> = Vec::new();
    let mut id = root;
    loop {
        let mut level = level - path.len() as u32;
        let mut copy = if id == EMPTY {
            EMPTY
        } else if let Some(&copy) = copies.get(&key(id, level)) {
            copy
        } else {
            match read(id, level) {
                Part::Node(children) => {
                    path.push((id, children, 0));
                    id = children[0];
                    continue;
                }
                leaf => {
                    let copy = write(leaf, level)?;
                    copies.insert(key(id, level), copy);
                    copy
                }
            }
        };
        loop {
            let Some((parent, children, done)) = path.last_mut() else {
                return Ok(copy);
            };
            children[*done] = copy;
            *done += 1;
            if let Some(&next) = children.get(*done) {
                id = next;
                break;
            }
            level += 1;
            copy = write(Part::Node(*children), level)?;
            copies.insert(key(*parent, level), copy);
            path.pop();
        }
    }
}

/// Ids are small counters of our own, so one multiplication spreads them well enough.
#[derive(Default)]
struct IdHasher(u64);

impl Hasher for IdHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}
