//! Changing cells: strokes, stamps, clearing and random fills.

use lifelike::zoo::Entry;
use lifelike::{Grid, Pattern, Point, Rect, Rule, Seed, Snapshot, Symmetry};

use crate::error::check_area;
use crate::session::inside;
use crate::{Error, Session};

/// A longer line, which only a far zoomed-out drag makes, is drawn dotted.
const MAX_LINE_CELLS: u64 = 8192;
/// The cells of the largest view that can be filled at random.
const MAX_FILL_CELLS: u64 = 1 << 24;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stroke {
    last: Point,
    alive: bool,
    /// Whether the present state is this stroke's own, so that more of it can join that state.
    pub(crate) recorded: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Stamp {
    /// With its top-left corner at the origin.
    pub(crate) pattern: Pattern,
    pub(crate) pointer: Option<Point>,
}

impl Stamp {
    /// The top-left corner that puts the middle of the stamp on `center`.
    pub(crate) fn corner(&self, center: Point) -> Point {
        let last = self
            .pattern
            .bounding_box()
            .map_or(Point::ORIGIN, |rect| rect.bottom_right());
        Point::new(
            center.x.saturating_sub(last.x / 2),
            center.y.saturating_sub(last.y / 2),
        )
    }
}

impl Session {
    /// Whether a cell is alive. A front end may start a stroke with the opposite.
    pub fn is_alive(&self, cell: impl Into<Point>) -> bool {
        let cell = cell.into();
        inside(&self.universe).contains(cell) && self.universe.state(cell) == 1
    }

    /// Starts drawing (`alive`) or erasing at a cell. Cells beyond a world's edge are left out.
    ///
    /// While paused, a whole stroke is one state in the history. A failure shows in the status.
    pub fn begin_stroke(&mut self, cell: impl Into<Point>, alive: bool) {
        let last = cell.into();
        self.stroke = Some(Stroke {
            last,
            alive,
            recorded: false,
        });
        self.stroke_to(last);
    }

    /// Continues the stroke, if there is one, in a straight line to a cell.
    pub fn stroke_to(&mut self, cell: impl Into<Point>) {
        let Some(mut stroke) = self.stroke else {
            return;
        };
        let (cell, inside) = (cell.into(), inside(&self.universe));
        let mut changed = false;
        for point in line(stroke.last, cell).filter(|&point| inside.contains(point)) {
            if self.universe.state(point) == u8::from(stroke.alive) {
                continue;
            }
            if let Err(error) = self.universe.set(point, stroke.alive) {
                self.player.error = Some(error.to_string());
                break;
            }
            changed = true;
        }
        if changed && stroke.recorded {
            self.history.amend_edit(&self.universe);
        } else if changed {
            self.history.push_edit(&self.universe, self.notes().clone());
            self.player.target = None;
            stroke.recorded = true;
        }
        self.stroke = Some(Stroke {
            last: cell,
            ..stroke
        });
    }

    /// Ends the stroke, if there is one.
    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// Kills every cell, drops the name and comments, and returns to generation 0.
    pub fn clear(&mut self) {
        self.replace(self.emptied(), Snapshot::default());
        self.painter.forget();
    }

    /// Starts afresh with a soup over all of a bounded world, or over the view.
    ///
    /// # Errors
    /// If the density is not from 0 to 1, or the view has over 2<sup>24</sup> cells.
    pub fn fill_random(&mut self, density: f64, seed: impl Into<Seed>) -> Result<(), Error> {
        let area = match self.bounds() {
            Some(bounds) => bounds,
            None => {
                let (view, inside) = (self.viewport.visible(), inside(&self.universe));
                let area = view.intersection(inside).unwrap_or(view);
                check_area(area.width(), area.height(), MAX_FILL_CELLS)?;
                area
            }
        };
        let mut universe = self.emptied();
        let soup = soup(area, density, seed.into())?;
        if let Some(cells) = soup.bounding_box() {
            universe.place(
                &soup,
                (area.left() + cells.left(), area.top() + cells.top()),
            )?;
        }
        self.replace(universe, Snapshot::default());
        self.painter.forget();
        Ok(())
    }

    /// Picks up a pattern to stamp. It shows in the frame once [`hover`](Self::hover) says where.
    pub fn hold(&mut self, pattern: &Pattern) {
        let pointer = self.stamp.as_ref().and_then(|stamp| stamp.pointer);
        self.stamp = Some(Stamp {
            pattern: pattern.normalized(),
            pointer,
        });
    }

    /// Picks up a zoo entry to stamp.
    pub fn hold_entry(&mut self, entry: &Entry) {
        self.hold(&entry.pattern());
    }

    /// The held stamp, as it is now turned.
    pub fn held(&self) -> Option<&Pattern> {
        self.stamp.as_ref().map(|stamp| &stamp.pattern)
    }

    /// Previews the held stamp centred on a cell, or nowhere.
    pub fn hover(&mut self, cell: Option<Point>) {
        if let Some(stamp) = &mut self.stamp {
            stamp.pointer = cell;
        }
    }

    /// Turns the held stamp a quarter clockwise.
    pub fn rotate_stamp(&mut self) {
        self.transform_stamp(Symmetry::Rotate90);
    }

    /// Mirrors the held stamp left to right.
    pub fn flip_stamp(&mut self) {
        self.transform_stamp(Symmetry::FlipLeftRight);
    }

    /// Adds the held stamp, if there is one, centred on a cell. It stays held.
    ///
    /// # Errors
    /// If it would overhang a dead edge, or has a state that the rule lacks.
    pub fn stamp_at(&mut self, cell: impl Into<Point>) -> Result<(), Error> {
        if let Some(stamp) = &self.stamp {
            let mut universe = self.universe.clone();
            universe.place(&stamp.pattern, stamp.corner(cell.into()))?;
            self.replace(universe, self.notes().clone());
        }
        Ok(())
    }

    /// Lets go of the held stamp.
    pub fn drop_stamp(&mut self) {
        self.stamp = None;
    }

    fn transform_stamp(&mut self, symmetry: Symmetry) {
        if let Some(stamp) = &mut self.stamp {
            stamp.pattern = stamp.pattern.transformed(symmetry).normalized();
        }
    }
}

/// Random cells of the size of `area`, from the origin.
fn soup(area: Rect, density: f64, seed: Seed) -> Result<Pattern, Error> {
    let mut grid = Grid::torus(area.width() as u32, area.height() as u32, Rule::life())?;
    grid.fill_random(density, seed)?;
    Ok(grid.to_pattern())
}

/// The cells nearest to a straight line, both ends included.
fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let length = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
    let steps = i128::from(length.clamp(1, MAX_LINE_CELLS));
    (0..=steps).map(move |step| {
        let between = |from: i64, to: i64| {
            let span = i128::from(to) - i128::from(from);
            (i128::from(from) + (2 * span * step + steps).div_euclid(2 * steps)) as i64
        };
        Point::new(between(from.x, to.x), between(from.y, to.y))
    })
}
