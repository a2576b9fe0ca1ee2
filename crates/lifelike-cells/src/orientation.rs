//! Turning patterns about the origin, and choosing one of a pattern's eight orientations.

use alloc::vec::Vec;

use crate::{Pattern, PatternError, Point, Rect, Symmetry};

/// A position or an offset as `[x, y]`, in integers that no sum of a few coordinates overflows.
pub(crate) type Wide = [i128; 2];

pub(crate) fn widened(Point { x, y }: Point) -> Wide {
    [x.into(), y.into()]
}

pub(crate) fn narrowed([x, y]: Wide) -> Option<Point> {
    Some(Point::new(x.try_into().ok()?, y.try_into().ok()?))
}

/// Where a symmetry that keeps the origin takes a point.
pub(crate) fn image(symmetry: Symmetry, [x, y]: Wide) -> Wide {
    (symmetry.matrix()).map(|[a, b]| i128::from(a) * x + i128::from(b) * y)
}

/// A pattern is built fastest in reading order.
fn from_unsorted(mut cells: Vec<(Point, u8)>) -> Pattern {
    cells.sort_unstable_by_key(|&(cell, _)| (cell.y, cell.x));
    Pattern::from_states(cells)
}

impl Pattern {
    /// The pattern turned or reflected about the cell `(0, 0)`, which stays put.
    ///
    /// Unlike those from [`transformed`](Self::transformed), parts that are turned one by one
    /// still fit together.
    ///
    /// ```
    /// # use lifelike_cells::{Pattern, Symmetry};
    /// let east = Pattern::from([(5, 0), (6, 0)]);
    /// let south = east.transformed_about_origin(Symmetry::Rotate90)?;
    /// assert_eq!(south, Pattern::from([(0, 5), (0, 6)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a live cell would leave the range of `i64`.
    pub fn transformed_about_origin(&self, symmetry: Symmetry) -> Result<Self, PatternError> {
        self.mapped(symmetry, [0, 0])
    }

    /// The pattern turned or reflected about the origin, and then moved by `offset`.
    pub(crate) fn mapped(&self, symmetry: Symmetry, offset: Wide) -> Result<Self, PatternError> {
        let Some(bounds) = self.bounding_box() else {
            return Ok(Self::new());
        };
        let map = |corner| {
            let [x, y] = image(symmetry, widened(corner));
            narrowed([x + offset[0], y + offset[1]]).ok_or(PatternError::OutOfRange)
        };
        if !symmetry.is_square() {
            let cells = self.states().map(|(cell, state)| Ok((map(cell)?, state)));
            return cells.collect::<Result<_, _>>().map(from_unsorted);
        }
        let target = Rect::from_corners(map(bounds.top_left())?, map(bounds.bottom_right())?);
        let mut mapped = Self::new();
        mapped.place(&self.transformed(symmetry), target.top_left())?;
        Ok(mapped)
    }

    /// [`Self::transformed`] for a hexagonal symmetry, which shears rows and so goes cell by cell.
    pub(crate) fn sheared(&self, symmetry: Symmetry, corner: Point) -> Self {
        let images =
            || (self.states()).map(|(cell, state)| (image(symmetry, widened(cell)), state));
        let offset = [0, 1].map(|axis| {
            let along = || images().map(|(at, _)| at[axis]);
            let (first, last) = (along().min().unwrap_or(0), along().max().unwrap_or(0));
            (widened(corner)[axis] - first).min(i128::from(i64::MAX) - last)
        });
        let moved = |[x, y]: Wide| Point::new((x + offset[0]) as i64, (y + offset[1]) as i64);
        from_unsorted(images().map(|(at, state)| (moved(at), state)).collect())
    }

    /// One pattern that stands for this one in all eight orientations and at every position, to
    /// compare or hash. It is [`normalized`](Self::normalized), and no taller than it is wide.
    ///
    /// ```
    /// # use lifelike_cells::Pattern;
    /// let (hook, turned): (Pattern, Pattern) = ("3o$2bo!".parse()?, "$bo$bo$b2o!".parse()?);
    /// assert_eq!(hook.canonical(), turned.canonical());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        let is_wide = |bounds: Rect| {
            bounds.right().abs_diff(bounds.left()) >= bounds.bottom().abs_diff(bounds.top())
        };
        let images = Symmetry::ALL.into_iter();
        images
            .map(|symmetry| self.transformed(symmetry).normalized())
            .filter(|image| image.bounding_box().is_some_and(is_wide))
            .min_by(|a, b| a.states().cmp(b.states()))
            .unwrap_or_default()
    }
}
