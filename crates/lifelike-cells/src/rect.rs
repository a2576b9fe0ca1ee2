//! Rectangles of cells.

use lifelike_rule::Topology;

use crate::Point;

/// A rectangle of cells. It is never empty, and all four of its edges are inside it.
///
/// ```
/// # use lifelike_cells::Rect;
/// let rect = Rect::from_corners((1, 2), (4, 3));
/// assert_eq!((rect.left(), rect.top(), rect.right(), rect.bottom()), (1, 2, 4, 3));
/// assert_eq!((rect.width(), rect.height()), (4, 2));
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
    ///
    /// ```
    /// # use lifelike_cells::Rect;
    /// assert_eq!(Rect::from_corners((5, 0), (1, 2)).left(), 1);
    /// ```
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
    ///
    /// ```
    /// # use lifelike_cells::Rect;
    /// assert_eq!(Rect::from_corners((1, 2), (4, 3)).left(), 1);
    /// ```
    pub const fn left(&self) -> i64 {
        self.left
    }

    /// The first row.
    ///
    /// ```
    /// # use lifelike_cells::Rect;
    /// assert_eq!(Rect::from_corners((1, 2), (4, 3)).top(), 2);
    /// ```
    pub const fn top(&self) -> i64 {
        self.top
    }

    /// The last column, which is inside the rectangle.
    ///
    /// ```
    /// # use lifelike_cells::Rect;
    /// assert_eq!(Rect::from_corners((1, 2), (4, 3)).right(), 4);
    /// ```
    pub const fn right(&self) -> i64 {
        self.right
    }

    /// The last row, which is inside the rectangle.
    ///
    /// ```
    /// # use lifelike_cells::Rect;
    /// assert_eq!(Rect::from_corners((1, 2), (4, 3)).bottom(), 3);
    /// ```
    pub const fn bottom(&self) -> i64 {
        self.bottom
    }

    /// The first cell in reading order.
    ///
    /// ```
    /// # use lifelike_cells::{Point, Rect};
    /// assert_eq!(Rect::from_corners((4, 2), (1, 3)).top_left(), Point::new(1, 2));
    /// ```
    pub const fn top_left(&self) -> Point {
        Point::new(self.left, self.top)
    }

    /// The last cell in reading order.
    ///
    /// ```
    /// # use lifelike_cells::{Point, Rect};
    /// assert_eq!(Rect::from_corners((4, 2), (1, 3)).bottom_right(), Point::new(4, 3));
    /// ```
    pub const fn bottom_right(&self) -> Point {
        Point::new(self.right, self.bottom)
    }

    /// The number of columns.
    ///
    /// The one width too large for a `u64`, from `i64::MIN` to `i64::MAX`, is given as `u64::MAX`.
    ///
    /// ```
    /// # use lifelike_cells::Rect;
    /// assert_eq!(Rect::from_corners((1, 2), (4, 3)).width(), 4);
    /// ```
    pub const fn width(&self) -> u64 {
        self.right.abs_diff(self.left).saturating_add(1)
    }

    /// The number of rows, with the same exception as [`width`](Self::width).
    ///
    /// ```
    /// # use lifelike_cells::Rect;
    /// assert_eq!(Rect::from_corners((1, 2), (4, 3)).height(), 2);
    /// ```
    pub const fn height(&self) -> u64 {
        self.bottom.abs_diff(self.top).saturating_add(1)
    }

    /// Whether the cell is inside.
    ///
    /// ```
    /// # use lifelike_cells::Rect;
    /// let rect = Rect::from_corners((0, 0), (2, 2));
    /// assert!(rect.contains((2, 2)) && !rect.contains((3, 2)));
    /// ```
    pub fn contains(&self, point: impl Into<Point>) -> bool {
        let Point { x, y } = point.into();
        (self.left..=self.right).contains(&x) && (self.top..=self.bottom).contains(&y)
    }

    /// The smallest rectangle that holds both.
    ///
    /// ```
    /// # use lifelike_cells::Rect;
    /// let both = Rect::from_corners((0, 0), (1, 1)).union(Rect::from_corners((5, 0), (6, 3)));
    /// assert_eq!(both, Rect::from_corners((0, 0), (6, 3)));
    /// ```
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
    ///
    /// ```
    /// # use lifelike_cells::Rect;
    /// let overlap = Rect::from_corners((0, 0), (3, 3)).intersection(Rect::from_corners((2, 2), (9, 9)));
    /// assert_eq!(overlap, Rect::new((2, 2), 2, 2));
    /// ```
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
