//! `Pattern`, and access to its cells. The `words` module describes the storage.

use alloc::collections::btree_map::{self, BTreeMap, Entry};
use alloc::vec::Vec;
use core::iter::FusedIterator;

use crate::words::{self, Key, Word, locate};
use crate::{Point, Rect};

/// A finite set of live cells, each at a position on the plane.
///
/// Cells are stored sparsely and 64 to a word, so two cells 10<sup>12</sup> apart are cheap, and
/// so are 10<sup>8</sup> side by side. Every pair of `i64`s is a valid position.
///
/// `==` compares positions too; [`same_shape`](Self::same_shape) ignores them. The operators `|`,
/// `&`, `^` and `-` give the union, intersection, symmetric difference and difference, and
/// `+ (dx, dy)` moves a pattern. It [parses](#impl-FromStr-for-Pattern) from bare RLE or a picture. `Display`
/// draws the bounding box in `O` and `.`, or describes it if it has over 2<sup>24</sup> cells.
///
/// For Generations rules a cell also has a [`state`](Self::state), which moves with it and counts
/// in `==`. Where both sides of an operator have a cell, the left side's state is kept. `Display`
/// draws a dying cell as `o`.
///
/// ```
/// # use lifelike_cells::{Pattern, Symmetry};
/// let glider: Pattern = "bo$2bo$3o!".parse()?;
/// let mirrored = glider.transformed(Symmetry::FlipLeftRight) + (4, 0);
/// assert_eq!((&glider | &mirrored).to_string(), ".O...O.\n..O.O..\nOOO.OOO");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Pattern {
    pub(crate) words: BTreeMap<Key, u64>,
    /// The planes after the first, each a two-state pattern. The last is not empty.
    pub(crate) digits: Vec<Pattern>,
}

impl Pattern {
    /// A pattern with no live cells.
    pub const fn new() -> Self {
        Self {
            words: BTreeMap::new(),
            digits: Vec::new(),
        }
    }

    /// Whether the cell is live.
    pub fn get(&self, point: impl Into<Point>) -> bool {
        let (key, bit) = locate(point.into());
        self.words
            .get(&key)
            .is_some_and(|bits| bits >> bit & 1 == 1)
    }

    /// Makes the cell live (state 1) or dead.
    pub fn set(&mut self, point: impl Into<Point>, alive: bool) {
        self.set_state(point, alive.into());
    }

    /// Flips a cell, and returns whether it is now live.
    pub fn toggle(&mut self, point: impl Into<Point>) -> bool {
        let point = point.into();
        let alive = !self.get(point);
        self.set(point, alive);
        alive
    }

    /// Kills every cell.
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    /// Changes one word, keeping zero words out of the map.
    pub(crate) fn update(&mut self, key: Key, change: impl FnOnce(u64) -> u64) {
        match self.words.entry(key) {
            Entry::Occupied(mut entry) => match change(*entry.get()) {
                0 => _ = entry.remove(),
                bits => _ = entry.insert(bits),
            },
            Entry::Vacant(entry) => match change(0) {
                0 => {}
                bits => _ = entry.insert(bits),
            },
        }
    }

    /// Counts the live cells.
    pub fn population(&self) -> u64 {
        self.words
            .values()
            .map(|bits| u64::from(bits.count_ones()))
            .sum()
    }

    /// Whether no cell is live.
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// The live cells in reading order: by row, then by column.
    ///
    /// ```
    /// # use lifelike_cells::Pattern;
    /// let pattern = Pattern::from([(0, 1), (5, 0)]);
    /// let cells: Vec<(i64, i64)> = pattern.cells().map(Into::into).collect();
    /// assert_eq!(cells, [(5, 0), (0, 1)]);
    /// ```
    pub fn cells(&self) -> Cells<'_> {
        Cells {
            later: self.words.iter(),
            start: Point::ORIGIN,
            bits: 0,
        }
    }

    /// The smallest rectangle around the live cells, or `None` if there are none.
    pub fn bounding_box(&self) -> Option<Rect> {
        words::bounding_box(words::from_pattern(self))
    }

    /// The live cells inside the rectangle, where they are.
    ///
    /// ```
    /// # use lifelike_cells::{Pattern, Rect};
    /// let pattern = Pattern::from([(1, 1), (9, 1)]);
    /// assert_eq!(pattern.window(Rect::from_corners((0, 0), (4, 4))), Pattern::from([(1, 1)]));
    /// ```
    #[must_use]
    pub fn window(&self, rect: Rect) -> Self {
        self.map_planes(|plane| plane.window_of_plane(rect))
    }

    fn window_of_plane(&self, rect: Rect) -> Self {
        let (first, first_bit) = locate(rect.top_left());
        let (last, last_bit) = locate(rect.bottom_right());
        let rows = self.words.range(first..=last);
        let inside = rows.filter(|(key, _)| (first.x..=last.x).contains(&key.x));
        words::to_pattern(inside.map(|(&Key { x, y }, &bits)| {
            let west = if x == first.x {
                u64::MAX << first_bit
            } else {
                u64::MAX
            };
            let east = if x == last.x {
                u64::MAX >> (63 - last_bit)
            } else {
                u64::MAX
            };
            Word {
                x,
                y,
                bits: bits & west & east,
            }
        }))
    }
}

impl<P: Into<Point>> FromIterator<P> for Pattern {
    fn from_iter<I: IntoIterator<Item = P>>(cells: I) -> Self {
        words::to_pattern(
            cells
                .into_iter()
                .map(Into::into)
                .map(|Point { x, y }| Word { x, y, bits: 1 }),
        )
    }
}

impl<P: Into<Point>, const N: usize> From<[P; N]> for Pattern {
    fn from(cells: [P; N]) -> Self {
        cells.into_iter().collect()
    }
}

impl<P: Into<Point>> Extend<P> for Pattern {
    fn extend<I: IntoIterator<Item = P>>(&mut self, cells: I) {
        let cells = Self::from_iter(cells);
        self.digits.iter_mut().for_each(|plane| *plane -= &cells);
        self.trim();
        *self |= &cells;
    }
}

impl<'a> IntoIterator for &'a Pattern {
    type Item = Point;
    type IntoIter = Cells<'a>;

    fn into_iter(self) -> Cells<'a> {
        self.cells()
    }
}

/// A pattern's live cells in reading order, from [`Pattern::cells`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Cells<'a> {
    later: btree_map::Iter<'a, Key, u64>,
    start: Key,
    /// The cells of the current word that are still to come.
    bits: u64,
}

impl Iterator for Cells<'_> {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        if self.bits == 0 {
            let (&start, &bits) = self.later.next()?;
            (self.start, self.bits) = (start, bits);
        }
        let x = self.start.x + i64::from(self.bits.trailing_zeros());
        self.bits &= self.bits - 1;
        Some(Point::new(x, self.start.y))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (cells, words) = (self.bits.count_ones() as usize, self.later.len());
        (
            cells + words,
            words
                .checked_mul(64)
                .and_then(|most| most.checked_add(cells)),
        )
    }
}

impl FusedIterator for Cells<'_> {}
