//! The part of a tree that `i64` coordinates reach: single cells and windows.
//!
//! The tree's origin may be any `BigInt`, but 2 x 2 nodes of level 65 cover every `i64` rectangle.
//! Big numbers are needed only to find those four. Every walk starts from them and works in `i128`.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::array;

use num_bigint::BigInt;

use super::{Builder, Id, LEAF_LEVEL, Quadtree};
use crate::words::{self, MAX_PLANES, Word};
use crate::{Point, Rect};

/// Any area fits in 2 x 2 nodes of this level.
const COVER_LEVEL: u32 = 65;

/// The cells from `start` up to but without `end`, as `[x, y]`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Area {
    pub(super) start: [i128; 2],
    pub(super) end: [i128; 2],
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        Self {
            start: [rect.left(), rect.top()].map(i128::from),
            end: [rect.right(), rect.bottom()].map(|last| i128::from(last) + 1),
        }
    }
}

/// A node, and where it lies.
#[derive(Clone, Copy)]
pub(super) struct Square {
    pub(super) id: Id,
    pub(super) level: u32,
    pub(super) corner: [i128; 2],
}

impl Square {
    fn four(ids: [Id; 4], level: u32, [x, y]: [i128; 2]) -> [Self; 4] {
        array::from_fn(|at| Self {
            id: ids[at],
            level,
            corner: [
                x + ((at as i128 % 2) << level),
                y + ((at as i128 / 2) << level),
            ],
        })
    }

    /// The part of `area` in this square, counted from its corner. `None` if no cell can be there.
    fn clip(self, area: Area) -> Option<Area> {
        let clamp = |at: [i128; 2]| {
            [0, 1].map(|axis| (at[axis] - self.corner[axis]).clamp(0, 1 << self.level))
        };
        let (start, end) = (clamp(area.start), clamp(area.end));
        (self.id != 0 && start[0] < end[0] && start[1] < end[1]).then_some(Area { start, end })
    }
}

impl Quadtree {
    /// Whether the tree has this cell.
    pub fn get(&self, point: Point) -> bool {
        self.state(point) != 0
    }

    /// The state of this cell.
    pub fn state(&self, point: Point) -> u8 {
        let offset = (point.x - &self.origin.0, point.y - &self.origin.1);
        let [id, ..] = self.block_at(LEAF_LEVEL, &offset);
        let [x, y] = [offset.0, offset.1].map(|at| low_bits(&at, LEAF_LEVEL));
        words::state_at(
            &super::states::stack(self.leaf_planes(id), y as usize),
            x as u32,
        )
    }

    /// The cells inside `rect`, unexpanded. The root is far larger than they need.
    #[must_use]
    pub fn cropped(&self, rect: Rect) -> Self {
        let mut cropper = Cropper {
            tree: self,
            area: rect.into(),
            builder: Builder::with_planes(self.planes()),
            done: BTreeMap::new(),
        };
        let cover = self.cover(cropper.area);
        let children = cover.map(|square| cropper.crop(square));
        let root = cropper.builder.node(COVER_LEVEL + 1, children);
        let origin = cover[0].corner.map(BigInt::from).into();
        cropper.builder.finish(root, COVER_LEVEL + 1, origin)
    }

    /// Visits the non-empty nodes of `level` that meet `area`.
    pub(super) fn visit(&self, area: Area, level: u32, mut visit: impl FnMut(Square)) {
        let mut pending = Vec::from(self.cover(area));
        while let Some(square) = pending.pop() {
            match square.clip(area) {
                None => {}
                Some(_) if square.level == level => visit(square),
                Some(_) => pending.extend(self.split(square)),
            }
        }
    }

    /// Visits the cells of `area` that `i64` coordinates reach.
    pub(super) fn visit_words(&self, area: Area, mut visit: impl FnMut(Word)) {
        let end = area.end.map(|end| end.min(1 << 63));
        let area = Area { end, ..area };
        self.visit(area, LEAF_LEVEL, |square| {
            let Some(Area { start, end }) = square.clip(area) else {
                return;
            };
            for y in start[1]..end[1] {
                let row = self.leaf(square.id)[y as usize] & columns(start[0], end[0]);
                if row != 0 {
                    visit(Word {
                        x: (square.corner[0] + start[0]) as i64,
                        y: (square.corner[1] + y) as i64,
                        bits: (row >> start[0]).into(),
                    });
                }
            }
        });
    }

    fn cover(&self, area: Area) -> [Square; 4] {
        let [x, y] = area.start;
        let offset = (x - &self.origin.0, y - &self.origin.1);
        let corner = [
            x - low_bits(&offset.0, COVER_LEVEL),
            y - low_bits(&offset.1, COVER_LEVEL),
        ];
        Square::four(self.block_at(COVER_LEVEL, &offset), COVER_LEVEL, corner)
    }

    pub(super) fn split(&self, Square { id, level, corner }: Square) -> [Square; 4] {
        Square::four(self.quarters(id, level), level - 1, corner)
    }
}

/// `value` modulo 2^`bits`, for up to 127 bits.
pub(super) fn low_bits(value: &BigInt, bits: u32) -> i128 {
    i128::try_from(value - (value >> bits << bits)).unwrap_or_default()
}

/// The bits of a leaf's row from `start` up to but without `end`.
pub(super) fn columns(start: i128, end: i128) -> u16 {
    ((1_u32 << end) - (1 << start)) as u16
}

/// Copies an area. A level's nodes are clipped in at most nine ways, so sharing is kept.
struct Cropper<'a> {
    tree: &'a Quadtree,
    area: Area,
    builder: Builder,
    done: BTreeMap<(Id, u32, Area), Id>,
}

impl Cropper<'_> {
    fn crop(&mut self, square: Square) -> Id {
        let Some(clip @ Area { start, end }) = square.clip(self.area) else {
            return 0;
        };
        let key = (square.id, square.level, clip);
        if let Some(&id) = self.done.get(&key) {
            return id;
        }
        let id = if square.level == LEAF_LEVEL {
            let mut kept = [[0; 16]; MAX_PLANES];
            let planes = self.tree.leaf_planes(square.id);
            for (kept, leaf) in kept.iter_mut().zip(planes) {
                for y in start[1] as usize..end[1] as usize {
                    kept[y] = leaf[y] & columns(start[0], end[0]);
                }
            }
            self.builder.leaf_planes(&kept[..planes.len()])
        } else {
            let children = self.tree.split(square).map(|child| self.crop(child));
            self.builder.node(square.level, children)
        };
        self.done.insert(key, id);
        id
    }
}
