//! Turning patterns about the origin, and choosing one of a pattern's eight orientations.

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
    let steps = symmetry.steps();
    let [x, y] = if steps.transpose { [y, x] } else { [x, y] };
    [
        if steps.reverse_x { -x } else { x },
        if steps.reverse_y { -y } else { y },
    ]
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
    /// If a coordinate of `i64::MIN` would change its sign.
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
        let target = Rect::from_corners(map(bounds.top_left())?, map(bounds.bottom_right())?);
        let mut mapped = Self::new();
        mapped.place(&self.transformed(symmetry), target.top_left())?;
        Ok(mapped)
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
