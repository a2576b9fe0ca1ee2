//! Plumbing: a pattern's cells, 64 at a time.
//!
//! A [`Pattern`] is a sorted map from aligned runs of 64 cells in one row to their bits. Bit 0 is
//! the westmost cell. No stored word is zero, so equal patterns have equal maps. A word costs
//! about 26 bytes: 3.3 bits a cell where cells are dense, and nothing where there are none.

use alloc::vec::Vec;

use crate::{Pattern, Point, Rect};

/// The 64 cells from `(x, y)` eastwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Word {
    /// The column of bit 0.
    pub x: i64,
    /// The row.
    pub y: i64,
    /// Bit `i` is set if the cell `(x + i, y)` is live.
    pub bits: u64,
}

impl Word {
    /// The live cells, from west to east.
    pub fn cells(self) -> impl Iterator<Item = Point> + Clone {
        let remaining =
            core::iter::successors(Some(self.bits), |bits| Some(bits & bits.wrapping_sub(1)));
        remaining
            .take_while(|&bits| bits != 0)
            .map(move |bits| Point::new(self.x + i64::from(bits.trailing_zeros()), self.y))
    }
}

/// The smallest rectangle that holds the live cells of `words`, which may come in any order.
pub fn bounding_box(words: impl IntoIterator<Item = Word>) -> Option<Rect> {
    let (mut least, mut most) = ((i64::MAX, i64::MAX), (i64::MIN, i64::MIN));
    for Word { x, y, bits } in words.into_iter().filter(|word| word.bits != 0) {
        least = (
            least.0.min(x + i64::from(bits.trailing_zeros())),
            least.1.min(y),
        );
        most = (most.0.max(x + i64::from(bits.ilog2())), most.1.max(y));
    }
    (least.0 <= most.0).then(|| Rect::from_corners(least, most))
}

/// Where a stored word starts: `x` is a multiple of 64. Keys sort in reading order.
pub(crate) type Key = Point;

/// The word that holds a cell, and the cell's bit in it.
pub(crate) fn locate(Point { x, y }: Point) -> (Key, u32) {
    (Key::new(x & !63, y), (x & 63) as u32)
}

/// The pattern's non-zero words in reading order, each `x` a multiple of 64.
pub fn of(pattern: &Pattern) -> impl DoubleEndedIterator<Item = Word> + ExactSizeIterator + Clone {
    pattern
        .words
        .iter()
        .map(|(&Key { x, y }, &bits)| Word { x, y, bits })
}

/// The union of words at any `x` and in any order. Reading order takes linear time.
///
/// Columns wrap from `i64::MAX` to `i64::MIN`, so a caller whose cells may lie beyond must check.
pub fn collect(words: impl IntoIterator<Item = Word>) -> Pattern {
    let words = words.into_iter();
    let mut aligned: Vec<(Key, u64)> = Vec::new();
    let mut push = |key: Key, bits: u64| match aligned.last_mut() {
        _ if bits == 0 => {}
        Some(last) if last.0 == key => last.1 |= bits,
        _ => aligned.push((key, bits)),
    };
    words.for_each(|Word { x, y, bits }| {
        let (key, offset) = locate(Point::new(x, y));
        push(key, bits << offset);
        push(
            Key::new(key.x.wrapping_add(64), y),
            bits.unbounded_shr(64 - offset),
        );
    });
    aligned.sort_unstable_by_key(|&(key, _)| key);
    aligned.dedup_by(|later, kept| {
        let same = later.0 == kept.0;
        if same {
            kept.1 |= later.1;
        }
        same
    });
    Pattern {
        words: aligned.into_iter().collect(),
    }
}
