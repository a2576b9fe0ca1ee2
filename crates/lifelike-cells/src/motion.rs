//! Moving, turning and reflecting patterns.
//!
//! Each operation checks the bounding box once, and then moves words in wrapping arithmetic: an
//! offset can exceed an `i64`, and a word's dead cells can leave the plane, while no live cell
//! does. An axis is reversed by `!x`, which unlike `-x` keeps words aligned and can't overflow.

use alloc::vec::Vec;
use core::ops::Add;

use crate::transpose::transposed;
use crate::words::{self, Word};
use crate::{Paste, Pattern, PatternError, Point, Rect, Symmetry};

impl Pattern {
    /// The pattern moved `dx` cells to the right and `dy` down.
    ///
    /// # Errors
    /// If a live cell would leave the range of `i64`.
    pub fn translated(&self, dx: i64, dy: i64) -> Result<Self, PatternError> {
        let stays = |Point { x, y }| x.checked_add(dx).and(y.checked_add(dy)).is_some();
        match self.bounding_box() {
            Some(bounds) if !(stays(bounds.top_left()) && stays(bounds.bottom_right())) => {
                Err(PatternError::OutOfRange)
            }
            _ => Ok(self.map_planes(|plane| shifted(words::from_pattern(plane), dx, dy))),
        }
    }

    /// Adds another pattern's cells in their states, with the top-left corner of its bounding box
    /// at `at`.
    ///
    /// ```
    /// # use lifelike_cells::Pattern;
    /// let mut scene = Pattern::new();
    /// scene.place(&"2o$2o!".parse()?, (0, 0))?;
    /// scene.place(&"3o!".parse()?, (4, 1))?;
    /// assert_eq!(scene.to_string(), "OO.....\nOO..OOO");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a live cell would leave the range of `i64`.
    pub fn place(&mut self, pattern: &Self, at: impl Into<Point>) -> Result<(), PatternError> {
        let (Some(bounds), at) = (pattern.bounding_box(), at.into()) else {
            return Ok(());
        };
        let far_x =
            at.x.checked_add_unsigned(bounds.right().abs_diff(bounds.left()));
        let far_y =
            at.y.checked_add_unsigned(bounds.bottom().abs_diff(bounds.top()));
        far_x.and(far_y).ok_or(PatternError::OutOfRange)?;
        let cells = pattern.moved(bounds, at);
        if self.is_empty() {
            *self = cells;
        } else {
            self.paste(&cells, Paste::Or);
        }
        Ok(())
    }

    /// The pattern moved so that the top-left corner of its bounding box is `(0, 0)`.
    ///
    /// One that spans more than 2<sup>63</sup> cells comes as near as `i64` allows.
    ///
    /// ```
    /// # use lifelike_cells::Pattern;
    /// assert_eq!(Pattern::from([(7, -2), (6, -1)]).normalized(), Pattern::from([(1, 0), (0, 1)]));
    /// ```
    #[must_use]
    pub fn normalized(&self) -> Self {
        self.bounding_box()
            .map_or_else(Self::new, |bounds| self.moved(bounds, Point::ORIGIN))
    }

    /// The pattern turned or reflected. The top-left corner of its bounding box stays put.
    ///
    /// If the result would reach past `i64::MAX`, it is moved back just enough to fit. A
    /// hexagonal symmetry can widen a pattern, and one that then spans over 2<sup>64</sup> cells wraps round.
    ///
    /// ```
    /// # use lifelike_cells::{Pattern, Symmetry};
    /// let row = Pattern::from([(5, 5), (6, 5), (7, 5)]);
    /// assert_eq!(row.transformed(Symmetry::Rotate90), Pattern::from([(5, 5), (5, 6), (5, 7)]));
    /// ```
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let Some(bounds) = self.bounding_box() else {
            return Self::new();
        };
        if !symmetry.is_square() {
            return self.sheared(symmetry, bounds.top_left());
        }
        self.map_planes(|plane| plane.transformed_plane(symmetry, bounds))
    }

    /// Moves the pattern, whose box is `bounds`, to put its top-left as near to `corner` as fits.
    pub(crate) fn moved(&self, bounds: Rect, corner: Point) -> Self {
        self.map_planes(|plane| moved(words::from_pattern(plane), bounds, corner))
    }

    fn transformed_plane(&self, symmetry: Symmetry, bounds: Rect) -> Self {
        // Any symmetry of the square may swap the axes, and then may reverse each.
        let [[a, b], [c, d]] = symmetry.matrix();
        let mut words: Vec<Word> = words::from_pattern(self).collect();
        let mut corners = [bounds.top_left(), bounds.bottom_right()];
        if a == 0 {
            words = transposed(words);
            corners = corners.map(|Point { x, y }| Point::new(y, x));
        }
        if a + b < 0 {
            for word in &mut words {
                (word.x, word.bits) = (!(word.x + 63), word.bits.reverse_bits());
            }
            corners = corners.map(|Point { x, y }| Point::new(!x, y));
        }
        if c + d < 0 {
            words.iter_mut().for_each(|word| word.y = !word.y);
            corners = corners.map(|Point { x, y }| Point::new(x, !y));
        }
        // Sorting now, rather than once each word is cut in two, halves the work.
        words.sort_unstable_by_key(|word| (word.y, word.x));
        moved(
            words,
            Rect::from_corners(corners[0], corners[1]),
            bounds.top_left(),
        )
    }

    /// Whether the patterns are equal after a translation. Turns and reflections don't count.
    ///
    /// ```
    /// # use lifelike_cells::Pattern;
    /// let domino = Pattern::from([(0, 0), (1, 0)]);
    /// assert!(domino.same_shape(&Pattern::from([(70, -3), (71, -3)])));
    /// assert!(!domino.same_shape(&Pattern::from([(0, 0), (0, 1)])));
    /// ```
    pub fn same_shape(&self, other: &Self) -> bool {
        match (self.bounding_box(), other.bounding_box()) {
            (Some(ours), Some(theirs)) => {
                (ours.width(), ours.height()) == (theirs.width(), theirs.height())
                    && self.moved(ours, theirs.top_left()) == *other
            }
            (ours, theirs) => ours == theirs,
        }
    }
}

/// The pattern moved by an offset.
///
/// # Panics
/// If a live cell would leave the range of `i64`. [`Pattern::translated`] gives an error instead.
impl<T: Into<Point>> Add<T> for &Pattern {
    type Output = Pattern;

    fn add(self, offset: T) -> Pattern {
        let Point { x, y } = offset.into();
        self.translated(x, y).expect("attempt to add with overflow")
    }
}

/// The pattern moved by an offset. It panics as `&pattern + offset` does.
impl<T: Into<Point>> Add<T> for Pattern {
    type Output = Self;

    fn add(self, offset: T) -> Self {
        &self + offset
    }
}

/// Moves words whose bounding box is `bounds`, to put its top-left as near to `corner` as fits.
fn moved(words: impl IntoIterator<Item = Word>, bounds: Rect, corner: Point) -> Pattern {
    let offset = |first: i64, last: i64, wanted: i64| {
        let furthest = i64::MAX.wrapping_sub_unsigned(last.abs_diff(first));
        wanted.min(furthest).wrapping_sub(first)
    };
    let dx = offset(bounds.left(), bounds.right(), corner.x);
    let dy = offset(bounds.top(), bounds.bottom(), corner.y);
    shifted(words, dx, dy)
}

fn shifted(words: impl IntoIterator<Item = Word>, dx: i64, dy: i64) -> Pattern {
    let shift = |Word { x, y, bits }| Word {
        x: x.wrapping_add(dx),
        y: y.wrapping_add(dy),
        bits,
    };
    words::to_pattern(words.into_iter().map(shift))
}
