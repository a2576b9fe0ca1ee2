//! Bounding boxes of any size.

use alloc::vec::Vec;

use num_bigint::{BigInt, BigUint};

use super::{LEAF_LEVEL, Quadtree};
use crate::{Count, Rect};

/// The smallest box around some cells. All four edges are inside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The least x.
    pub left: BigInt,
    /// The least y.
    pub top: BigInt,
    /// The greatest x.
    pub right: BigInt,
    /// The greatest y.
    pub bottom: BigInt,
}

impl Bounds {
    /// The number of columns.
    pub fn width(&self) -> Count {
        Count((&self.right - &self.left).magnitude() + 1_u8)
    }

    /// The number of rows.
    pub fn height(&self) -> Count {
        Count((&self.bottom - &self.top).magnitude() + 1_u8)
    }

    /// The same box, if `i64` coordinates reach it.
    pub fn to_rect(&self) -> Option<Rect> {
        let point = |x, y| i64::try_from(x).ok().zip(i64::try_from(y).ok());
        let first = point(&self.left, &self.top)?;
        Some(Rect::from_corners(first, point(&self.right, &self.bottom)?))
    }
}

impl From<Rect> for Bounds {
    fn from(rect: Rect) -> Self {
        Self {
            left: rect.left().into(),
            top: rect.top().into(),
            right: rect.right().into(),
            bottom: rect.bottom().into(),
        }
    }
}

impl Quadtree {
    /// The box around the cells, if there are any.
    pub fn bounds(&self) -> Option<Bounds> {
        let (x, y) = &self.origin;
        (!self.is_empty()).then(|| Bounds {
            left: x + self.edge(false, false),
            top: y + self.edge(true, false),
            right: x + self.edge(false, true),
            bottom: y + self.edge(true, true),
        })
    }

    /// How far the first or last live column or row is from the origin. Goes down a level at a
    /// time, keeping the distinct nodes of the outermost strip that has any.
    fn edge(&self, of_rows: bool, last: bool) -> BigInt {
        let halves = match of_rows {
            true => [[0, 1], [2, 3]],
            false => [[0, 2], [1, 3]],
        };
        let (mut strip, mut offset) = (Vec::from([self.root]), BigUint::ZERO);
        for level in (LEAF_LEVEL..self.level).rev() {
            let half = |second: bool| {
                let pick = move |&id| halves[usize::from(second)].map(|at| self.children(id)[at]);
                strip.iter().flat_map(pick).filter(|&id| id != 0)
            };
            let second = last == half(last).next().is_some();
            offset.set_bit(level.into(), second);
            strip = half(second).collect();
            strip.sort_unstable();
            strip.dedup();
        }
        let rows = strip.iter().flat_map(|&id| self.leaf(id).iter().zip(0..));
        let live = rows.fold(0, |live, (&row, y)| match of_rows {
            true => live | u16::from(row != 0) << y,
            false => live | row,
        });
        let within = match last {
            true => live.ilog2(),
            false => live.trailing_zeros(),
        };
        (offset + within).into()
    }
}
