//! Counting, measuring and drawing a universe's cells.

use std::borrow::Cow;

use lifelike_cells::tree::Bounds;
use lifelike_cells::{Count, DensityMap, Pattern, Rect, words};
use lifelike_grid::Grid;

use crate::plane::{View, stack_planes};
use crate::universe::Space;
use crate::{Universe, UniverseError};

impl Universe {
    /// Counts the live cells, or on a live [`background`](Self::background) the dead ones.
    /// Under a Generations rule, dying cells count too.
    pub fn population(&self) -> Count {
        match self.view() {
            View::Pattern(pattern) => pattern.population().into(),
            View::Tree(tree) => tree.population(),
            View::Tiles(tiles) => tiles.population().into(),
            View::Grid(grid) => grid.population().into(),
        }
    }

    /// Whether the [`population`](Self::population) is 0.
    pub fn is_empty(&self) -> bool {
        match self.view() {
            View::Pattern(pattern) => pattern.is_empty(),
            View::Tree(tree) => tree.is_empty(),
            View::Tiles(tiles) => tiles.population() == 0,
            View::Grid(grid) => grid.is_empty(),
        }
    }

    /// Whether the endless space around the pattern is alive, as under a rule with B0 it can be.
    /// A bounded universe has no background, and gives `false`.
    ///
    /// ```
    /// # use lifelike_universe::Universe;
    /// let mut universe = Universe::new("B0/S".parse()?);
    /// universe.step()?;
    /// assert!(universe.background() && universe.get((123, 456)));
    /// assert_eq!(universe.population(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn background(&self) -> bool {
        match &self.space {
            Space::Plane(plane) => plane.background(),
            Space::Bounded(_) => false,
        }
    }

    /// The smallest rectangle around the pattern, or `None` if it is empty.
    ///
    /// ```
    /// # use lifelike_patterns::rle;
    /// # use lifelike_universe::{Rect, Universe};
    /// let mut glider = Universe::from_snapshot(&rle::parse("bo$2bo$3o!")?)?;
    /// glider.advance(400)?;
    /// assert_eq!(glider.bounding_box()?, Rect::new((100, 100), 3, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the pattern reaches beyond `i64` coordinates. [`size`](Self::size) still measures it.
    pub fn bounding_box(&self) -> Result<Option<Rect>, UniverseError> {
        let to_rect = |bounds: Bounds| bounds.to_rect().ok_or(UniverseError::OutOfRange);
        self.view().bounds().map(to_rect).transpose()
    }

    /// The width and height of the pattern's bounding box, wherever it lies. Both are 0 if it is
    /// empty.
    pub fn size(&self) -> (Count, Count) {
        let sides = |bounds: Bounds| (bounds.width(), bounds.height());
        self.view().bounds().map(sides).unwrap_or_default()
    }

    /// The whole pattern, where it lies.
    ///
    /// # Errors
    ///
    /// If it reaches beyond `i64` coordinates, or HashLife holds it and it has more than
    /// 10<sup>9</sup> cells. [`to_snapshot`](Self::to_snapshot) has no such limits.
    pub fn to_pattern(&self) -> Result<Pattern, UniverseError> {
        self.pattern().map(Cow::into_owned)
    }

    /// As [`to_pattern`](Self::to_pattern), but borrowed if the cells are held as a pattern.
    ///
    /// # Errors
    ///
    /// As `to_pattern`.
    pub fn pattern(&self) -> Result<Cow<'_, Pattern>, UniverseError> {
        Ok(match self.view() {
            View::Pattern(pattern) => Cow::Borrowed(pattern),
            _ => Cow::Owned(self.to_snapshot().into_pattern()?),
        })
    }

    /// The part of the pattern inside `rect`, where it lies. A window doesn't wrap round a torus.
    ///
    /// ```
    /// # use lifelike_patterns::rle;
    /// # use lifelike_universe::{Pattern, Rect, Universe};
    /// let universe = Universe::from_snapshot(&rle::parse("bo$2bo$3o!")?)?;
    /// let window = universe.window(Rect::from_corners((2, 0), (9, 9)))?;
    /// assert_eq!(window, Pattern::from([(2, 1), (2, 2)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If HashLife holds the pattern and the window has more than 10<sup>9</sup> of its cells.
    pub fn window(&self, rect: Rect) -> Result<Pattern, UniverseError> {
        Ok(match self.view() {
            View::Pattern(pattern) => pattern.window(rect),
            View::Tree(tree) => tree.window(rect)?,
            View::Tiles(tiles) => {
                stack_planes(self.rule(), |plane| tiles.plane_words_in(plane, rect)).window(rect)
            }
            View::Grid(grid) => grid.window(rect),
        })
    }

    /// A zoomed-out view of `window`, in which a pixel is 2<sup>`scale_log2`</sup> cells wide and
    /// high. However many cells HashLife holds, none is listed.
    ///
    /// ```
    /// # use lifelike_patterns::rle;
    /// # use lifelike_universe::{Rect, Universe};
    /// let universe = Universe::from_snapshot(&rle::parse("2o$2o!")?)?;
    /// let view = universe.density_map(Rect::from_corners((0, 0), (3, 1)), 1)?;
    /// assert_eq!(view.pixels(), [255, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If that makes more than 2<sup>24</sup> pixels, or `scale_log2` is over 60.
    pub fn density_map(&self, window: Rect, scale_log2: u32) -> Result<DensityMap, UniverseError> {
        Ok(match self.view() {
            View::Pattern(pattern) => pattern.density_map(window, scale_log2),
            View::Tree(tree) => tree.density_map(window, scale_log2),
            View::Tiles(tiles) => words::density_map(window, scale_log2, |r| tiles.words_in(r)),
            View::Grid(grid) => return Ok(grid.density_map(window, scale_log2)?),
        }?)
    }

    /// The grid that holds the cells, if the universe is bounded.
    pub fn as_grid(&self) -> Option<&Grid> {
        match &self.space {
            Space::Plane(_) => None,
            Space::Bounded(grid) => Some(grid),
        }
    }

    fn view(&self) -> View<'_> {
        match &self.space {
            Space::Plane(plane) => plane.view(),
            Space::Bounded(grid) => View::Grid(grid),
        }
    }
}

impl View<'_> {
    pub(crate) fn bounds(&self) -> Option<Bounds> {
        match self {
            Self::Pattern(pattern) => pattern.bounding_box().map(Bounds::from),
            Self::Tree(tree) => tree.bounds(),
            Self::Tiles(tiles) => tiles.bounding_box().map(Bounds::from),
            Self::Grid(grid) => grid.bounding_box().map(Bounds::from),
        }
    }
}
