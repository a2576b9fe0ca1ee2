//! Whether two clusters ever come within reach of each other.
//!
//! Each stays inside a box that moves at a constant velocity. Two boxes with different velocities
//! are close for one stretch of time at most, which four linear inequalities give. With the same
//! velocity, the pair repeats after its common period. Either way finitely many generations are
//! left, and those are compared cell by cell.

use alloc::vec::Vec;
use core::ops::Range;

use lifelike_cells::Point;

use super::orbit::moved;
use super::{Cluster, REACH, gcd};

/// A pair that is close for longer is taken to touch, which is always safe.
const MAX_GENERATIONS: i128 = 1 << 20;
/// Rounding the boxes' positions down can bring them one cell closer.
const BOX_REACH: i64 = REACH + 1;

/// Two clusters, by index, that come within reach.
pub(crate) struct Contact {
    pub(super) pair: (usize, usize),
    /// They are out of reach until then.
    pub(crate) time: i64,
}

/// Each pair's first contact from time `from` on.
pub(crate) fn contacts(clusters: &[Cluster], from: i64) -> Vec<Contact> {
    let mut order: Vec<_> = (clusters.iter().enumerate())
        .map(|(index, cluster)| (velocity(cluster), cluster.hull(), index))
        .collect();
    order.sort_unstable_by_key(|&(velocity, hull, index)| (velocity, hull.left(), index));
    let mut pairs = Vec::new();
    for (at, &(velocity, hull, a)) in order.iter().enumerate() {
        let later = &order[at + 1..];
        let (alike, others) = later.split_at(later.partition_point(|other| other.0 == velocity));
        let beside = (alike.iter())
            .take_while(|other| other.1.left() <= hull.right() + REACH)
            .filter(|other| other.1.top() <= hull.bottom() + REACH)
            .filter(|other| hull.top() <= other.1.bottom() + REACH);
        for &(.., b) in beside.chain(others) {
            if let Some(time) = first_touch(&clusters[a], &clusters[b], from.into()) {
                let time = i64::try_from(time).unwrap_or(i64::MAX);
                pairs.push(Contact { pair: (a, b), time });
            }
        }
    }
    pairs
}

/// The shift and the period in lowest terms.
fn velocity(cluster: &Cluster) -> [i64; 3] {
    let (period, (dx, dy)) = (cluster.cycle().period, cluster.cycle().shift);
    let factor = gcd(gcd(dx.unsigned_abs(), dy.unsigned_abs()), period) as i64;
    [dx, dy, period as i64].map(|term| term / factor)
}

fn first_touch(a: &Cluster, b: &Cluster, from: i128) -> Option<i128> {
    let mut times = close_times(a, b, from);
    let too_late = times.start + MAX_GENERATIONS;
    times.find(|&time| time == too_late || touch(a, b, time))
}

/// Times that include the first touch from `from` on, if there is one.
fn close_times(a: &Cluster, b: &Cluster, from: i128) -> Range<i128> {
    let (one, other) = (a.cycle(), b.cycle());
    let (p, q) = (i128::from(one.period), i128::from(other.period));
    // How fast `a` gains on `b`, in cells per p * q generations.
    let gain = |a: i64, b: i64| i128::from(a) * q - i128::from(b) * p;
    let vx = gain(one.shift.0, other.shift.0);
    let vy = gain(one.shift.1, other.shift.1);
    let mut times = from..i128::MAX;
    if (vx, vy) == (0, 0) {
        times.end = from + p * q / i128::from(gcd(one.period, other.period));
    }
    let (a, b) = (a.hull(), b.hull());
    for (speed, room) in [
        (vx, b.right() - a.left()),
        (-vx, a.right() - b.left()),
        (vy, b.bottom() - a.top()),
        (-vy, a.bottom() - b.top()),
    ] {
        // The boxes are close only while speed * time <= room.
        let room = i128::from(room + BOX_REACH) * p * q;
        match speed {
            0 if room < 0 => return 0..0,
            0 => {}
            1.. => times.end = times.end.min(room.div_euclid(speed) + 1),
            _ => times.start = times.start.max(-room.div_euclid(-speed)),
        }
    }
    times
}

/// Only for times when the boxes are close, so that the offset between the two is small.
fn touch(a: &Cluster, b: &Cluster, time: i128) -> bool {
    let (cells, [ax, ay]) = a.orbit.phases.at(time);
    let (others, [bx, by]) = b.orbit.phases.at(time);
    let dx = (i128::from(a.origin.x - b.origin.x) + ax - bx) as i64;
    let dy = (i128::from(a.origin.y - b.origin.y) + ay - by) as i64;
    let is_near = |cell: Point, others: &[Point]| {
        (cell.y - REACH..=cell.y + REACH).any(|y| !in_reach(others, cell.x, y).is_empty())
    };
    if cells.len() <= others.len() {
        moved(cells, dx, dy).any(|cell| is_near(cell, others))
    } else {
        moved(others, -dx, -dy).any(|cell| is_near(cell, cells))
    }
}

/// The indices of those `cells`, in reading order, that are in row `y` and within reach of `x`.
pub(super) fn in_reach(cells: &[Point], x: i64, y: i64) -> Range<usize> {
    let start = cells.partition_point(|cell| (cell.y, cell.x) < (y, x - REACH));
    let is_near = |cell: &&Point| cell.y == y && cell.x <= x + REACH;
    start..start + cells[start..].iter().take_while(is_near).count()
}
