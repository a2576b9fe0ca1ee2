//! Where something periodic can ever be: a box that moves at a steady speed.

use lifelike_cells::Rect;

use crate::Cycle;

/// Cells further apart than this along an axis have no neighbour in common.
const REACH: i128 = 2;

type Vector = [i128; 2];

/// At time t, every cell lies within `least..=most` moved by t times the velocity.
#[derive(Clone, Copy)]
pub(super) struct Course {
    least: Vector,
    most: Vector,
    shift: Vector,
    period: i128,
}

impl Course {
    /// From the bounding boxes of successive generations, through at least one period.
    pub(super) fn new(cycle: Cycle, boxes: impl IntoIterator<Item = Rect>) -> Self {
        let shift = [cycle.shift().0, cycle.shift().1].map(i128::from);
        let period = i128::from(cycle.period());
        let (mut least, mut most) = ([i128::MAX; 2], [i128::MIN; 2]);
        for (rect, time) in boxes.into_iter().zip(0..) {
            let sides = [(rect.left(), rect.right()), (rect.top(), rect.bottom())];
            for (axis, (low, high)) in sides.into_iter().enumerate() {
                let way = shift[axis] * time;
                least[axis] = least[axis].min(i128::from(low) + (-way).div_euclid(period));
                most[axis] = most[axis].max(i128::from(high) - way.div_euclid(period));
            }
        }
        Self {
            least,
            most,
            shift,
            period,
        }
    }

    /// The velocity as seen from `other`, times both periods.
    pub(super) fn drift(&self, other: &Self) -> Vector {
        [0, 1].map(|axis| self.shift[axis] * other.period - other.shift[axis] * self.period)
    }

    pub(super) fn keeps_pace_with(&self, other: &Self) -> bool {
        self.drift(other) == [0, 0]
    }

    /// Whether this box stays out of reach of `other`'s, however far it goes in each direction.
    ///
    /// It does if a line parts them that no direction leads towards. A line that does so can
    /// be turned until it lies along an axis or one of the directions.
    pub(super) fn misses(&self, other: &Self, directions: &[Vector]) -> bool {
        let parts = |normal: Vector| {
            let nearest = |axis: usize| match normal[axis] {
                0.. => self.least[axis] - other.most[axis] - REACH,
                _ => self.most[axis] - other.least[axis] + REACH,
            };
            let along = |[x, y]: Vector| x * normal[0] + y * normal[1];
            along([nearest(0), nearest(1)]) > 0 && directions.iter().all(|&way| along(way) >= 0)
        };
        let across = directions.iter().map(|&[x, y]| [y, -x]);
        (across.chain([[1, 0], [0, 1]])).any(|[x, y]| parts([x, y]) || parts([-x, -y]))
    }

    /// The generations after which this is out of `other`'s reach for good; 0 if they keep pace.
    pub(super) fn time_to_leave(&self, other: &Self) -> u64 {
        let drift = self.drift(other);
        if self.misses(other, &[drift]) {
            return 0;
        }
        let time_along = |axis: usize| {
            let way = match drift[axis] {
                0 => return None,
                1.. => other.most[axis] - self.least[axis],
                _ => self.most[axis] - other.least[axis],
            };
            Some((way + REACH) * self.period * other.period / drift[axis].abs() + 1)
        };
        let time = (0..2).filter_map(time_along).min().unwrap_or(0);
        u64::try_from(time.max(0)).unwrap_or(u64::MAX)
    }
}
