//! Rectangles of cells.

use core::ops::{Add, Sub};

use lifelike_rule::Topology;

use crate::Point;

/// A rectangle of cells. It is never empty, and all four of its edges are inside it.
///
/// Adding or subtracting an offset moves it, and panics if it would leave the `i64` coordinates.
///
/// ```
/// # use lifelike_cells::Rect;
/// let rect = Rect::from_corners((1, 2), (4, 3));
/// assert_eq!((rect.left(), rect.top(), rect.right(), rect.bottom()), (1, 2, 4, 3));
/// assert_eq!((rect.width(), rect.height(), rect.area()), (4, 2, 8));
/// assert!(rect.expanded(1).contains_rect(rect + (1, -1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Rect {
    left: i64,
    top: i64,
    right: i64,
    bottom: i64,
}

impl Rect {
    /// The rectangle of this size, or `None` if it would be empty or reach past `i64::MAX`.
    ///
    /// ```
    /// # use lifelike_cells::Rect;
    /// assert_eq!(Rect::new((0, 0), 3, 2), Some(Rect::from_corners((0, 0), (2, 1))));
    /// assert_eq!(Rect::new((0, 0), 0, 2), None);
    /// ```
    pub fn new(top_left: impl Into<Point>, width: u64, height: u64) -> Option<Self> {
        let Point { x: left, y: top } = top_left.into();
        let right = left.checked_add_unsigned(width.checked_sub(1)?)?;
        let bottom = top.checked_add_unsigned(height.checked_sub(1)?)?;
        Some(Self {
            left,
            top,
            right,
            bottom,
        })
    }

    /// The smallest rectangle that holds both cells, given in either order.
    pub fn from_corners(a: impl Into<Point>, b: impl Into<Point>) -> Self {
        let (a, b) = (a.into(), b.into());
        Self {
            left: a.x.min(b.x),
            top: a.y.min(b.y),
            right: a.x.max(b.x),
            bottom: a.y.max(b.y),
        }
    }

    /// The cells of a bounded grid, or `None` for the plane or a tube.
    pub fn of_grid(topology: Topology) -> Option<Self> {
        Self::new((0, 0), topology.width()?.into(), topology.height()?.into())
    }

    /// The first column.
    pub const fn left(&self) -> i64 {
        self.left
    }

    /// The first row.
    pub const fn top(&self) -> i64 {
        self.top
    }

    /// The last column, which is inside the rectangle.
    pub const fn right(&self) -> i64 {
        self.right
    }

    /// The last row, which is inside the rectangle.
    pub const fn bottom(&self) -> i64 {
        self.bottom
    }

    /// The first cell in reading order.
    pub const fn top_left(&self) -> Point {
        Point::new(self.left, self.top)
    }

    /// The last cell in reading order.
    pub const fn bottom_right(&self) -> Point {
        Point::new(self.right, self.bottom)
    }

    /// The number of columns.
    ///
    /// The one width too large for a `u64`, from `i64::MIN` to `i64::MAX`, is given as `u64::MAX`.
    pub const fn width(&self) -> u64 {
        self.right.abs_diff(self.left).saturating_add(1)
    }

    /// The number of rows, with the same exception as [`width`](Self::width).
    pub const fn height(&self) -> u64 {
        self.bottom.abs_diff(self.top).saturating_add(1)
    }

    /// The number of cells: [`width`](Self::width) times [`height`](Self::height).
    pub const fn area(&self) -> u128 {
        self.width() as u128 * self.height() as u128
    }

    /// Every cell, in reading order.
    pub fn points(&self) -> impl DoubleEndedIterator<Item = Point> + Clone + use<> {
        let (left, right) = (self.left, self.right);
        (self.top..=self.bottom).flat_map(move |y| (left..=right).map(move |x| Point::new(x, y)))
    }

    /// Whether every cell of `other` is inside.
    pub fn contains_rect(&self, other: Self) -> bool {
        self.contains(other.top_left()) && self.contains(other.bottom_right())
    }

    /// Whether the cell is inside.
    pub fn contains(&self, point: impl Into<Point>) -> bool {
        let Point { x, y } = point.into();
        (self.left..=self.right).contains(&x) && (self.top..=self.bottom).contains(&y)
    }

    /// The smallest rectangle that holds both.
    #[must_use]
    #[inline]
    pub fn union(&self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The cells in both, or `None` if there are none.
    #[inline]
    pub fn intersection(&self, other: Self) -> Option<Self> {
        let overlap = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (overlap.left <= overlap.right && overlap.top <= overlap.bottom).then_some(overlap)
    }

    /// The rectangle moved by `(dx, dy)`, or `None` if it would leave the `i64` coordinates.
    pub fn translated(&self, dx: i64, dy: i64) -> Option<Self> {
        let moved = |at: Point| Some((at.x.checked_add(dx)?, at.y.checked_add(dy)?));
        Some(Self::from_corners(
            moved(self.top_left())?,
            moved(self.bottom_right())?,
        ))
    }

    /// The rectangle with `margin` more cells on every side, as far as coordinates go.
    #[must_use]
    pub fn expanded(&self, margin: u64) -> Self {
        let before = |at: i64| at.saturating_sub_unsigned(margin);
        let after = |at: i64| at.saturating_add_unsigned(margin);
        Self::from_corners(
            (before(self.left()), before(self.top())),
            (after(self.right()), after(self.bottom())),
        )
    }
}

impl<T: Into<Point>> Add<T> for Rect {
    type Output = Self;

    fn add(self, offset: T) -> Self {
        let Point { x, y } = offset.into();
        self.translated(x, y).expect("attempt to add with overflow")
    }
}

impl<T: Into<Point>> Sub<T> for Rect {
    type Output = Self;

    fn sub(self, offset: T) -> Self {
        let offset = offset.into();
        let moved = |at: Point| (at.x.strict_sub(offset.x), at.y.strict_sub(offset.y));
        Self::from_corners(moved(self.top_left()), moved(self.bottom_right()))
    }
}
