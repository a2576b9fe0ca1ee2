//! The distinct ways in which two periodic patterns can meet.
//!
//! Two patterns *touch* when the next generation of their union isn't the union of their next
//! generations. Flown through each other as ghosts, a pair may touch many times, and only the first
//! really happens. That moment is the collision's identity: it doesn't depend on where the clock or
//! the coordinates began.
//!
//! In `lcm` of the two periods, both are back in the same phases, and the second has drifted by a
//! fixed vector relative to the first. So a *course* is a phase lag, less than `gcd` of the periods,
//! and an offset modulo that drift. For each pair of phases we list the offsets at which they touch,
//! refer each to its course, and keep each course's earliest touch. Courses whose first touches are
//! alike under a symmetry of the rule, or a swap, are one collision.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use std::collections::HashSet;

use lifelike_cells::{Control, Pattern};
use lifelike_rule::{PlainRule, Symmetry};

use super::track::{self, Phase, Track, Vector, along};
use crate::AnalysisError;

const MAX_COLLISIONS: usize = 100_000;
/// The most cells in all the starting patterns together.
const MAX_START_CELLS: usize = 1 << 26;
/// The most pairs of halo cells to try.
const MAX_WORK: u64 = 1 << 29;
/// The empty rows or columns between the two at the start.
const GAP: i64 = 3;

/// Each collision's starting pattern, and the generations from it to the first touch.
pub(super) fn starts(
    first: &Track,
    second: &Track,
    rule: &PlainRule,
    control: &mut Control<'_>,
) -> Result<Vec<(Pattern, u64)>, AnalysisError> {
    let turns = rule.symmetries();
    if track::halo_size(first) * track::halo_size(second) * turns.len() as u64 > MAX_WORK {
        return Err(AnalysisError::TooManyCollisions);
    }
    let cells = first.as_slice()[0].cells.len() + second.as_slice()[0].cells.len();
    let most = MAX_COLLISIONS.min(MAX_START_CELLS / cells);
    let next: [bool; 512] = core::array::from_fn(|block| rule.block().is_alive_next(block as u16));

    let mut shapes = Shapes::default();
    let first_images = shapes.images(first, &turns);
    let (mut seen, mut starts) = (HashSet::new(), Vec::new());
    for &orientation in &turns {
        let second = &track::turned(second, orientation);
        let second_images = shapes.images(second, &turns);
        // The symmetries and the swap can merge at most this many courses into one.
        for (course, time) in first_touches(first, second, &next, most * 2 * turns.len(), control)?
        {
            let (a, b, offset) = course.at(first, second, time);
            let views = (turns.iter().zip(&first_images[a]).zip(&second_images[b])).flat_map(
                |((turn, &(a, a_anchor)), &(b, b_anchor))| {
                    let (x, y) = along(
                        along(turn.apply(offset.0, offset.1), 1, b_anchor),
                        -1,
                        a_anchor,
                    );
                    [(a, b, x, y), (b, a, -x, -y)]
                },
            );
            if seen.insert(views.min()) {
                starts.push(course.start_before(first, second, time));
            }
            if starts.len() > most {
                return Err(AnalysisError::TooManyCollisions);
            }
        }
    }
    Ok(starts)
}

/// At time 0 the first pattern is at its own time 0, and the second at its time `lag`, moved by
/// `offset`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Course {
    lag: i64,
    offset: Vector,
}

impl Course {
    /// The two phases' numbers, and how far to move the second if the first stays put.
    fn at(self, first: &Track, second: &Track, time: i64) -> (usize, usize, Vector) {
        let ((a, a_moved), (b, b_moved)) =
            (track::at(first, time), track::at(second, time + self.lag));
        (a, b, along(along(self.offset, 1, b_moved), -1, a_moved))
    }

    /// Goes back from the touch until the two are plainly apart.
    fn start_before(self, first: &Track, second: &Track, touch: i64) -> (Pattern, u64) {
        let mut time = touch;
        loop {
            let (a, b, (x, y)) = self.at(first, second, time);
            let (a, b) = (&first.as_slice()[a], &second.as_slice()[b]);
            let distances = [
                b.bounds.left() + x - a.bounds.right(),
                b.bounds.top() + y - a.bounds.bottom(),
                a.bounds.left() - x - b.bounds.right(),
                a.bounds.top() - y - b.bounds.bottom(),
            ];
            if distances.iter().any(|&distance| distance > GAP) {
                let moved = b.cells.iter().map(|&cell| along(cell, 1, (x, y)));
                let both: Pattern = a.cells.iter().copied().chain(moved).collect();
                return (both.normalized(), touch.abs_diff(time));
            }
            time -= 1;
        }
    }
}

/// Each course on which the two touch, and when they first do.
fn first_touches(
    first: &Track,
    second: &Track,
    next: &[bool; 512],
    most: usize,
    control: &mut Control<'_>,
) -> Result<BTreeMap<Course, i64>, AnalysisError> {
    let (a_period, b_period) = (first.period() as i64, second.period() as i64);
    let turns_of_first = (1..b_period).find(|turns| turns * a_period % b_period == 0);
    let common_period = a_period * turns_of_first.unwrap_or(b_period);
    let drift = along(
        track::at(second, common_period).1,
        -1,
        track::at(first, common_period).1,
    );
    let mut courses = BTreeMap::new();
    if drift == (0, 0) {
        // Side by side at one velocity, they have no first touch.
        return Ok(courses);
    }

    for lag in 0..a_period * b_period / common_period {
        for time in 0..common_period {
            let offset = (0, 0);
            let (a, b, moved) = Course { lag, offset }.at(first, second, time);
            let (a, b) = (&first.as_slice()[a], &second.as_slice()[b]);
            control.spend(4 * (a.halo.len() * b.halo.len()) as u64)?;
            for touch in touching_offsets(a, b, next) {
                let offset = along(touch, -1, moved);
                // A pair that starts `laps` drifts further back gets here that many laps later.
                let laps = match drift {
                    (0, dy) => offset.1.div_euclid(dy),
                    (dx, _) => offset.0.div_euclid(dx),
                };
                let offset = along(offset, -laps, drift);
                let time = time + laps * common_period;
                let earliest = courses.entry(Course { lag, offset }).or_insert(time);
                *earliest = time.min(*earliest);
            }
            if courses.len() > most {
                return Err(AnalysisError::TooManyCollisions);
            }
        }
    }
    Ok(courses)
}

/// The moves of `b` after which some cell's next state depends on the two being together.
fn touching_offsets(a: &Phase, b: &Phase, next: &[bool; 512]) -> HashSet<Vector> {
    let next = |block: u16| next[usize::from(block)];
    let mut offsets = HashSet::new();
    for &(a_cell, a_block) in &a.halo {
        for &(b_cell, b_block) in &b.halo {
            if next(a_block | b_block) != (next(a_block) || next(b_block)) {
                offsets.insert(along(a_cell, -1, b_cell));
            }
        }
    }
    offsets
}

/// Numbers the shapes, so that a pair of them is small to keep and quick to compare.
#[derive(Default)]
struct Shapes(BTreeMap<Vec<Vector>, usize>);

impl Shapes {
    /// For each phase and each turn: the image's number, and where its least cell is.
    fn images(&mut self, track: &Track, turns: &[Symmetry]) -> Vec<Vec<(usize, Vector)>> {
        let mut image = |phase: &Phase, turn: Symmetry| {
            let mut cells: Vec<_> = phase.cells.iter().map(|&(x, y)| turn.apply(x, y)).collect();
            cells.sort_unstable();
            let (anchor, unused) = (cells[0], self.0.len());
            for cell in &mut cells {
                *cell = along(*cell, -1, anchor);
            }
            (*self.0.entry(cells).or_insert(unused), anchor)
        };
        (track.iter())
            .map(|phase| turns.iter().map(|&turn| image(phase, turn)).collect())
            .collect()
    }
}
