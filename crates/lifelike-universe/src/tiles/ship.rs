//! A small spaceship in free flight.

use lifelike_cells::words::{self, Word};
use lifelike_cells::{Point, Rect};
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
    phases: [[u64; ROWS]; PERIOD],
    /// Where bit 0 of row 0 was at age 0.
    corner: Point,
    /// The box around all of its first period, both ends included.
    first_period: Rect,
    shift: (i64, i64),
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
        let first_period =
            words::bounding_box(phases.iter().flat_map(|rows| placed(rows, corner)))?.union(after);
        (repeats && shift != (0, 0)).then_some(Self {
            phases,
            corner,
            first_period,
            shift,
        })
    }

    fn travelled(&self, from: Point, age: u64) -> Point {
        let periods = (age / PERIOD as u64) as i64;
        Point::new(
            from.x + periods * self.shift.0,
            from.y + periods * self.shift.1,
        )
    }

    pub(super) fn words(&self, age: u64) -> impl Iterator<Item = Word> + Clone {
        placed(
            &self.phases[(age % PERIOD as u64) as usize],
            self.travelled(self.corner, age),
        )
    }

    pub(super) fn course(&self, age: u64) -> Course {
        let at = |age| {
            let corners = [
                self.first_period.top_left(),
                self.first_period.bottom_right(),
            ];
            Rect::from_corners(
                self.travelled(corners[0], age),
                self.travelled(corners[1], age),
            )
        };
        Course {
            area: at(age).union(at(age + PERIOD as u64 - 1)),
            shift: self.shift,
        }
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

/// Where a ship will be: within `area` for the next period, and `shift` further in each one after.
#[derive(Clone, Copy)]
pub(super) struct Course {
    pub(super) area: Rect,
    shift: (i64, i64),
}

impl Course {
    /// The lowest and highest coordinate and the shift, along each axis.
    fn axes(self) -> [(i64, i64, i64); 2] {
        [
            (self.area.left(), self.area.right(), self.shift.0),
            (self.area.top(), self.area.bottom(), self.shift.1),
        ]
    }

    /// How far the ship is beyond a side of `core` that it isn't approaching; else at most 0.
    pub(super) fn lead(self, core: Rect) -> i64 {
        let core = Self {
            area: core,
            shift: (0, 0),
        }
        .axes();
        let along =
            |((low, high, shift), (core_low, core_high, _)): ((i64, i64, i64), (i64, i64, i64))| {
                let ahead = if shift >= 0 { low - core_high } else { 0 };
                ahead.max(if shift <= 0 { core_low - high } else { 0 })
            };
        self.axes()
            .into_iter()
            .zip(core)
            .map(along)
            .fold(0, i64::max)
    }

    /// Whether the two ever come near enough to affect each other.
    pub(super) fn may_meet(self, other: Self) -> bool {
        let (mut first, mut last) = (0, i64::MAX);
        for (a, b) in self.axes().into_iter().zip(other.axes()) {
            // Within reach in period n means n * rate <= room, for both of these.
            for (rate, room) in [
                (a.2 - b.2, b.1 + REACH - a.0),
                (b.2 - a.2, a.1 + REACH - b.0),
            ] {
                match rate {
                    0 if room < 0 => return false,
                    0 => {}
                    1.. => last = last.min(room.div_euclid(rate)),
                    _ => first = first.max(-room.div_euclid(-rate)),
                }
            }
        }
        first <= last
    }

    /// The generations for which the ship is sure to stay within `range` of the origin.
    pub(super) fn generations_within(self, range: i64) -> u64 {
        let axes = self.axes().into_iter().filter(|axis| axis.2 != 0);
        let periods =
            axes.map(|(low, high, shift)| (range - low.abs().max(high.abs())).max(0) / shift.abs());
        periods
            .min()
            .map_or(u64::MAX, |periods| periods as u64 * PERIOD as u64)
    }
}
