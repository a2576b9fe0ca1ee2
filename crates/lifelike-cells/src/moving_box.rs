//! `MovingBox`: where a periodic pattern can ever be, and whether two of them can meet.

use core::ops::{Add, Range};

use crate::orientation::{Wide, narrowed, widened};
use crate::{Point, Rect};

/// With periods and shifts up to this, every product below fits an `i128`.
const MAX_TERM: u64 = 1 << 30;

/// A box that moves at a steady velocity, with a periodic pattern inside it.
///
/// In generation t, every cell lies within [`bounds`](Self::bounds) moved by exactly t times the
/// velocity, fractions of a cell included. `+ (dx, dy)` moves the box.
///
/// ```
/// # use lifelike_cells::{MovingBox, Rect};
/// let square = Rect::from_corners((0, 0), (1, 1));
/// let ship = MovingBox::new(1, (1, 0), [square]).unwrap();
/// let block = MovingBox::new(1, (0, 0), [square]).unwrap();
/// assert_eq!(ship.close_times(&(block + (100, 0)), 2), 97..104);
/// assert!(ship.close_times(&(block + (100, 4)), 2).is_empty());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MovingBox {
    bounds: Rect,
    shift: (i64, i64),
    period: i64,
}

impl MovingBox {
    /// The least box for a pattern with these bounding boxes in generations 0, 1, 2 and so on,
    /// through at least one period.
    ///
    /// `None` if there are no boxes, the period is 0, the period or the shift is over
    /// 2<sup>30</sup>, or the box would pass 64-bit coordinates.
    pub fn new(
        period: u64,
        shift: (i64, i64),
        boxes: impl IntoIterator<Item = Rect>,
    ) -> Option<Self> {
        let terms = [period, shift.0.unsigned_abs(), shift.1.unsigned_abs()];
        if period == 0 || terms.iter().any(|&term| term > MAX_TERM) {
            return None;
        }
        let (mut least, mut most) = ([i128::MAX; 2], [i128::MIN; 2]);
        for (rect, time) in boxes.into_iter().zip(0..) {
            let (low, high) = (widened(rect.top_left()), widened(rect.bottom_right()));
            for (axis, step) in widened(shift.into()).into_iter().enumerate() {
                least[axis] = least[axis].min(low[axis] + (-step * time).div_euclid(period.into()));
                most[axis] = most[axis].max(high[axis] - (step * time).div_euclid(period.into()));
            }
        }
        Some(Self {
            bounds: Rect::from_corners(narrowed(least)?, narrowed(most)?),
            shift,
            period: period as i64,
        })
    }

    /// The box in generation 0.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// How far it moves in a period.
    pub fn shift(&self) -> (i64, i64) {
        self.shift
    }

    /// How far it gains on `other` along each axis, in the product of their periods.
    #[inline]
    pub fn drift(&self, other: &Self) -> [i64; 2] {
        let gain = |own: i64, others: i64| own * other.period - others * self.period;
        [
            gain(self.shift.0, other.shift.0),
            gain(self.shift.1, other.shift.1),
        ]
    }

    /// Whether the two have the same velocity.
    pub fn keeps_pace_with(&self, other: &Self) -> bool {
        self.drift(other) == [0, 0]
    }

    /// The generations, past and future, in which the boxes are at most `reach` apart along both
    /// axes. If they keep pace and are that close, the range runs from `i128::MIN` to `i128::MAX`.
    #[inline]
    pub fn close_times(&self, other: &Self, reach: u32) -> Range<i128> {
        let ([least, most], drift) = (self.close_offsets(other, reach), self.drift(other));
        let mut times = i128::MIN..i128::MAX;
        for axis in 0..2 {
            let speed = i128::from(drift[axis]);
            // Each of these must hold: speed * time <= room.
            for (speed, room) in [(speed, most[axis]), (-speed, -least[axis])] {
                let room = room * i128::from(self.period * other.period);
                match speed {
                    0 if room < 0 => return 0..0,
                    0 => {}
                    1.. => times.end = times.end.min(room.div_euclid(speed) + 1),
                    _ => times.start = times.start.max(-room.div_euclid(-speed)),
                }
            }
        }
        if times.is_empty() { 0..0 } else { times }
    }

    /// Whether this box stays more than `reach` from `other`'s, however far it is moved along any
    /// mixture of the `directions`. With [drifts](Self::drift) for those, it speaks for a whole
    /// stream of copies.
    pub fn misses(&self, other: &Self, reach: u32, directions: &[[i64; 2]]) -> bool {
        // It does if a line parts them that no direction leads towards. Such a line can be turned
        // until it lies along an axis or one of the directions.
        let [least, most] = self.close_offsets(other, reach);
        let directions = directions.iter().map(|way| way.map(i128::from));
        let parts = |normal: Wide| {
            let furthest = [0, 1].map(|at| if normal[at] < 0 { least } else { most }[at]);
            let along = |way: Wide| {
                let [x, y] = [0, 1].map(|axis| way[axis].checked_mul(normal[axis]));
                x?.checked_add(y?)
            };
            along(furthest).is_some_and(|distance| distance < 0)
                && directions.clone().all(|way| along(way) >= Some(0))
        };
        let across = directions.clone().map(|[x, y]| [y, -x]);
        (across.chain([[1, 0], [0, 1]])).any(|[x, y]| parts([x, y]) || parts([-x, -y]))
    }

    /// The least and the greatest move of this box that leaves it within reach of `other`'s.
    #[inline]
    fn close_offsets(&self, other: &Self, reach: u32) -> [Wide; 2] {
        let between = |from: Point, to: Point, margin: i128| {
            [0, 1].map(|axis| widened(to)[axis] - widened(from)[axis] + margin)
        };
        let (own, others, reach) = (self.bounds, other.bounds, i128::from(reach));
        [
            between(own.bottom_right(), others.top_left(), -reach),
            between(own.top_left(), others.bottom_right(), reach),
        ]
    }
}

/// Panics if the box would pass 64-bit coordinates.
impl<T: Into<Point>> Add<T> for MovingBox {
    type Output = Self;

    fn add(mut self, offset: T) -> Self {
        self.bounds = self.bounds + offset;
        self
    }
}
