//! A small spaceship in free flight.

use std::sync::Arc;

use lifelike_cells::words::{self, Word};
use lifelike_cells::{MovingBox, Phases, Point, Rect};
use lifelike_kernel::Kernel;

/// Only ships whose period divides this fly; in Life, all that soups commonly emit.
const PERIOD: usize = 4;
const MAX_SIDE: u64 = 16;
/// Room for a ship to grow at the speed of light for one period.
const ROWS: usize = MAX_SIDE as usize + 2 * PERIOD;
/// Cells further apart than this share no neighbour.
pub(super) const REACH: i64 = 2;

#[derive(Clone)]
pub(super) struct Ship {
    phases: Arc<Phases<[u64; ROWS]>>,
    populations: [u32; PERIOD],
    /// Where bit 0 of row 0 was at age 0.
    corner: Point,
    /// Holds the ship from any generation of its first period on.
    course: MovingBox,
}

impl Ship {
    /// The ship that these cells are on their own, if any.
    pub(super) fn recognize(kernel: &Kernel, cells: &[Point]) -> Option<Self> {
        let bounds =
            words::bounding_box(cells.iter().map(|&Point { x, y }| Word { x, y, bits: 1 }))?;
        if bounds.width().max(bounds.height()) > MAX_SIDE {
            return None;
        }
        let corner = Point::new(bounds.left() - PERIOD as i64, bounds.top() - PERIOD as i64);
        let mut rows = [0; ROWS];
        for cell in cells {
            rows[(cell.y - corner.y) as usize] |= 1 << (cell.x - corner.x);
        }
        let phases = [(); PERIOD].map(|()| {
            let next = kernel.step_small(&rows);
            std::mem::replace(&mut rows, next)
        });
        let after = words::bounding_box(placed(&rows, corner))?;
        let shift = (after.left() - bounds.left(), after.top() - bounds.top());
        let moved = placed(
            &phases[0],
            Point::new(corner.x + shift.0, corner.y + shift.1),
        );
        let repeats = moved
            .flat_map(Word::cells)
            .eq(placed(&rows, corner).flat_map(Word::cells));
        if !repeats || shift == (0, 0) {
            return None;
        }
        let boxes = phases.iter().map(|rows| placed(rows, corner));
        let first_period =
            MovingBox::new(PERIOD as u64, shift, boxes.filter_map(words::bounding_box))?.bounds();
        Some(Self {
            phases: Phases::new(phases.into(), shift).into(),
            populations: phases.map(|rows| rows.iter().map(|row| row.count_ones()).sum()),
            corner,
            course: MovingBox::new(
                PERIOD as u64,
                shift,
                [first_period.union(first_period + shift)],
            )?,
        })
    }

    pub(super) fn population(&self, age: u64) -> u64 {
        self.populations[(age % PERIOD as u64) as usize].into()
    }

    pub(super) fn words(&self, age: u64) -> impl Iterator<Item = Word> + Clone {
        let (rows, [dx, dy]) = self.phases.locate(age.into());
        placed(rows, self.corner + (dx as i64, dy as i64))
    }

    /// Where the ship will be from this age on.
    pub(super) fn course(&self, age: u64) -> MovingBox {
        self.course + Point::from(self.course.shift()) * (age / PERIOD as u64) as i64
    }
}

fn placed(rows: &[u64], corner: Point) -> impl Iterator<Item = Word> + Clone {
    let words = rows.iter().zip(corner.y..).map(move |(&bits, y)| Word {
        x: corner.x,
        y,
        bits,
    });
    words.filter(|word| word.bits != 0)
}

/// The lowest and highest coordinate and the shift, along each axis.
fn axes(course: &MovingBox) -> [(i64, i64, i64); 2] {
    let (area, (dx, dy)) = (course.bounds(), course.shift());
    [
        (area.left(), area.right(), dx),
        (area.top(), area.bottom(), dy),
    ]
}

/// How far a ship is beyond a side of `core` that it isn't approaching; 0 if there is none.
pub(super) fn lead(course: &MovingBox, core: Rect) -> i64 {
    let core = [(core.left(), core.right()), (core.top(), core.bottom())];
    let along = |((low, high, shift), (core_low, core_high))| {
        let ahead: i64 = if shift >= 0 { low - core_high } else { 0 };
        ahead.max(if shift <= 0 { core_low - high } else { 0 })
    };
    axes(course)
        .into_iter()
        .zip(core)
        .map(along)
        .fold(0, i64::max)
}

/// The generations for which a ship is sure to stay within `range` of the origin.
pub(super) fn generations_within(course: &MovingBox, range: i64) -> u64 {
    let axes = axes(course).into_iter().filter(|axis| axis.2 != 0);
    let periods =
        axes.map(|(low, high, shift)| (range - low.abs().max(high.abs())).max(0) / shift.abs());
    periods
        .min()
        .map_or(u64::MAX, |periods| periods as u64 * PERIOD as u64)
}
