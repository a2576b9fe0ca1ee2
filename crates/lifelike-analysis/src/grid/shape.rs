//! The translations between two tori, in linear time however symmetric they are.
//!
//! Each row has a class, a period and a phase. Moving the torus east adds the same amount to
//! every phase, so a row's phase relative to the last row above it with the same period does not
//! change. Labelled that way, the rows form a necklace that ignores both directions of movement.
//! Lining two necklaces up gives the possible dy. For each of those, one row of each period says
//! what dx is modulo that period, and the congruences together give dx.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use lifelike_grid::{Grid, rows};

use super::necklace::Necklace;
use super::row::{Row, RowReader};
use super::{Shift, try_collect};
use crate::CycleError;

pub(super) struct Shape {
    rows: Vec<Row>,
    /// The rows, with phases relative to each other.
    labels: Necklace<(u64, u32, u32)>,
    /// The last row of each period.
    samples: BTreeMap<u32, usize>,
}

impl Shape {
    pub(super) fn of(grid: &Grid) -> Result<Self, CycleError> {
        let mut reader = RowReader::new(grid.width());
        let mut samples = BTreeMap::new();
        let mut rows = Vec::new();
        rows.try_reserve_exact(grid.height() as usize)
            .map_err(|_| CycleError::OutOfMemory)?;
        for (y, words) in rows::of(grid).enumerate() {
            let row = reader.read(words)?;
            samples.insert(row.period, y);
            rows.push(row);
        }

        // Above the first row of a period is, round the torus, the last.
        let mut above = samples.clone();
        let labels = try_collect(rows.iter().enumerate().map(|(y, row)| {
            let previous = above.insert(row.period, y).unwrap_or(y);
            (row.class, row.period, lead(row, &rows[previous]))
        }))?;
        Ok(Self {
            rows,
            labels: Necklace::new(labels),
            samples,
        })
    }

    /// For each dy that may move this shape onto `later`, the best dx with it; best shifts first.
    pub(super) fn likely_shifts(&self, later: &Self) -> Result<Vec<Shift>, CycleError> {
        if self.labels != later.labels {
            return Ok(Vec::new());
        }
        let (height, period) = (self.rows.len(), self.labels.period);
        let first = (later.labels.start + period - self.labels.start) % period;
        let shift = |dy| Some((self.best_dx(later, dy)?, shortest(dy as u64, height as u64)));
        let mut shifts = try_collect((first..height).step_by(period).filter_map(shift))?;
        shifts.sort_unstable_by_key(|&(dx, dy)| {
            (
                dx.unsigned_abs().pow(2) + dy.unsigned_abs().pow(2),
                Reverse((dx, dy)),
            )
        });
        Ok(shifts)
    }

    fn best_dx(&self, later: &Self, dy: usize) -> Option<i64> {
        let mut congruences = self.samples.iter().map(|(&period, &y)| {
            let moved = &later.rows[(y + dy) % later.rows.len()];
            (u64::from(lead(moved, &self.rows[y])), u64::from(period))
        });
        // With the longest period first, each search below has at most sqrt(width) steps.
        let longest = congruences.next_back()?;
        let (dx, modulus) = congruences.try_fold(longest, |(dx, modulus), (wanted, period)| {
            let steps = period / gcd(modulus, period);
            let dx = (0..steps)
                .map(|step| dx + step * modulus)
                .find(|dx| dx % period == wanted)?;
            Some((dx, modulus * steps))
        })?;
        Some(shortest(dx, modulus))
    }
}

/// How far east `row` lies of another row of the same period, modulo that period.
fn lead(row: &Row, other: &Row) -> u32 {
    (i64::from(row.phase) - i64::from(other.phase)).rem_euclid(row.period.into()) as u32
}

/// The shorter way round a circle to `distance`; forwards if both are as long.
fn shortest(distance: u64, circumference: u64) -> i64 {
    if 2 * distance <= circumference {
        distance as i64
    } else {
        distance as i64 - circumference as i64
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[cfg(test)]
mod tests {
    use lifelike_oracle::proptest_config;
    use lifelike_rule::Rule;
    use proptest::prelude::*;

    use super::super::frame::Frame;
    use super::*;

    /// A row's period (if it divides the width) and the bits that it repeats.
    type Stripe = (u32, u64);

    fn striped(
        width: u32,
        height: u32,
        stripes: &[Stripe],
        slide: impl Fn(u32) -> u32,
        dy: u32,
    ) -> Grid {
        let mut grid = Grid::torus(width, height, Rule::life()).unwrap();
        for (y, &(period, bits)) in (0..height).zip(stripes.iter().cycle()) {
            let period = if width.is_multiple_of(period) {
                period
            } else {
                width
            };
            for x in (0..width).filter(|x| bits.unbounded_shr(x % period) & 1 == 1) {
                grid.set(((x + slide(y)) % width, (y + dy) % height), true)
                    .unwrap();
            }
        }
        grid
    }

    proptest! {
        #![proptest_config(proptest_config(1500))]

        /// Evolution seldom makes rows of mixed periods that move, or nearly move, together.
        #[test]
        fn shifts_between_striped_tori_are_exactly_the_true_ones(
            width in prop::sample::select(&[1u32, 6, 12, 30, 64, 66, 132][..]),
            height in 1..=6u32,
            stripes in prop::collection::vec((1..=6u32, any::<u64>()), 1..=4),
            (dx, dy, skew, error) in (0..132u32, 0..6u32, 0..3u32, 0..3u32),
        ) {
            let before = striped(width, height, &stripes, |y| y * skew, 0);
            let after = striped(width, height, &stripes, |y| y * skew + dx + error * (y % 2), dy);
            let (width, height) = (i64::from(width), i64::from(height));
            let is_true = |(dx, dy): Shift| {
                before.population() == after.population()
                    && before.cells().all(|cell| after.get(((cell.x + dx).rem_euclid(width), (cell.y + dy).rem_euclid(height))))
            };
            let mut expected = Vec::new();
            let frames = (Frame::new(&before), Frame::new(after.clone()));
            for dy in (1 - height) / 2..=height / 2 {
                let row = || ((1 - width) / 2..=width / 2).map(|dx| (dx, dy));
                prop_assert!(row().all(|shift| frames.0.moves_onto(&frames.1, shift) == is_true(shift)));
                expected.extend(row().filter(|&shift| is_true(shift)).min_by_key(|&(dx, _)| (dx.abs(), -dx)));
            }
            expected.sort_by_key(|&(dx, dy)| (dx * dx + dy * dy, -dx, -dy));
            let found = Shape::of(&before).unwrap().likely_shifts(&Shape::of(&after).unwrap());
            prop_assert_eq!(found, Ok(expected));
        }
    }
}
