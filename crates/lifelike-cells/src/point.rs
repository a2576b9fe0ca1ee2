//! The position of a cell.

use core::cmp::Ordering;
use core::fmt;
use core::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// The position of a cell: `x` grows to the right and `y` downwards.
///
/// Every pair of `i64`s is a valid position. Calls take `impl Into<Point>`, so a tuple will do.
/// Points sort in reading order: by row, then by column. They add, subtract and scale as vectors,
/// and overflow as their coordinates would.
///
/// ```
/// # use lifelike_cells::Point;
/// let point = Point::from((3, -1));
/// assert_eq!(point * 2 + (1, 1), Point::new(7, -1));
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
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The point in column `x` and row `y`.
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

/// A coordinate beyond `i64::MAX`, which no index reaches, becomes `i64::MAX`.
impl From<(usize, usize)> for Point {
    fn from((x, y): (usize, usize)) -> Self {
        let [x, y] = [x, y].map(|index| i64::try_from(index).unwrap_or(i64::MAX));
        Self::new(x, y)
    }
}

impl<T: Into<Point>> Add<T> for Point {
    type Output = Self;

    fn add(self, offset: T) -> Self {
        let offset = offset.into();
        Self::new(self.x + offset.x, self.y + offset.y)
    }
}

impl<T: Into<Point>> Sub<T> for Point {
    type Output = Self;

    fn sub(self, offset: T) -> Self {
        let offset = offset.into();
        Self::new(self.x - offset.x, self.y - offset.y)
    }
}

impl<T: Into<Point>> AddAssign<T> for Point {
    fn add_assign(&mut self, offset: T) {
        *self = *self + offset;
    }
}

impl<T: Into<Point>> SubAssign<T> for Point {
    fn sub_assign(&mut self, offset: T) {
        *self = *self - offset;
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<i64> for Point {
    type Output = Self;

    fn mul(self, factor: i64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl From<Point> for (i64, i64) {
    fn from(point: Point) -> Self {
        (point.x, point.y)
    }
}
