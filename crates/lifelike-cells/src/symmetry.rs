//! The eight symmetries of the square.

/// One of the eight ways to turn or reflect a pattern, as seen with y growing downwards.
///
/// ```
/// # use lifelike_cells::{Pattern, Symmetry};
/// let hook = Pattern::from([(0, 0), (1, 0), (2, 0), (2, 1)]);
/// assert_eq!(hook.to_string(), "OOO\n..O");
/// assert_eq!(hook.transformed(Symmetry::Rotate90).to_string(), ".O\n.O\nOO");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// No change.
    #[default]
    Identity,
    /// A quarter turn clockwise.
    Rotate90,
    /// A half turn.
    Rotate180,
    /// A quarter turn counterclockwise.
    Rotate270,
    /// The mirror image in which left and right change places.
    FlipLeftRight,
    /// The mirror image in which top and bottom change places.
    FlipTopBottom,
    /// The mirror image in the diagonal from the top left: rows become columns.
    FlipDiagonal,
    /// The mirror image in the diagonal from the top right.
    FlipAntidiagonal,
}

/// A symmetry taken apart: first swap the axes, then reverse each.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Steps {
    pub(crate) transpose: bool,
    pub(crate) reverse_x: bool,
    pub(crate) reverse_y: bool,
}

impl Symmetry {
    /// All eight, the identity first.
    ///
    /// ```
    /// # use lifelike_cells::{Pattern, Symmetry};
    /// use std::collections::HashSet;
    ///
    /// let blinker = Pattern::from([(0, 0), (1, 0), (2, 0)]);
    /// let orientations = HashSet::from(Symmetry::ALL.map(|each| blinker.transformed(each)));
    /// assert_eq!(orientations.len(), 2);
    /// ```
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::Rotate90,
        Self::Rotate180,
        Self::Rotate270,
        Self::FlipLeftRight,
        Self::FlipTopBottom,
        Self::FlipDiagonal,
        Self::FlipAntidiagonal,
    ];

    /// The symmetry that undoes this one.
    ///
    /// ```
    /// # use lifelike_cells::Symmetry;
    /// assert_eq!(Symmetry::Rotate90.inverse(), Symmetry::Rotate270);
    /// ```
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::Rotate90 => Self::Rotate270,
            Self::Rotate270 => Self::Rotate90,
            its_own_inverse => its_own_inverse,
        }
    }

    pub(crate) const fn steps(self) -> Steps {
        let (transpose, reverse_x, reverse_y) = match self {
            Self::Identity => (false, false, false),
            Self::Rotate90 => (true, true, false),
            Self::Rotate180 => (false, true, true),
            Self::Rotate270 => (true, false, true),
            Self::FlipLeftRight => (false, true, false),
            Self::FlipTopBottom => (false, false, true),
            Self::FlipDiagonal => (true, false, false),
            Self::FlipAntidiagonal => (true, true, true),
        };
        Steps {
            transpose,
            reverse_x,
            reverse_y,
        }
    }
}
