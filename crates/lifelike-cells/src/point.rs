//! The position of a cell.

use core::cmp::Ordering;
use core::fmt;

/// The position of a cell: `x` grows to the right and `y` downwards.
///
/// Every pair of `i64`s is a valid position. Calls take `impl Into<Point>`, so a tuple will do.
/// Points sort in reading order: by row, then by column.
///
/// ```
/// use lifelike::Point;
///
/// let point = Point::from((3, -1));
/// assert_eq!((point.x, point.y), (3, -1));
/// assert!(point < Point::ORIGIN);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// The column, growing to the right.
    pub x: i64,
    /// The row, growing downwards.
    pub y: i64,
}

impl Point {
    /// The point `(0, 0)`, which is a grid's top-left corner.
    ///
    /// ```
    /// assert_eq!(lifelike::Point::ORIGIN.to_string(), "(0, 0)");
    /// ```
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The point in column `x` and row `y`.
    ///
    /// ```
    /// assert_eq!(lifelike::Point::new(3, 4).y, 4);
    /// ```
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }
}

impl Ord for Point {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Point {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

impl From<(i64, i64)> for Point {
    fn from((x, y): (i64, i64)) -> Self {
        Self::new(x, y)
    }
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl From<(u32, u32)> for Point {
    fn from((x, y): (u32, u32)) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl From<Point> for (i64, i64) {
    fn from(point: Point) -> Self {
        (point.x, point.y)
    }
}
