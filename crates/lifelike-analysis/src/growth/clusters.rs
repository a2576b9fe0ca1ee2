//! Groups of nearby cells, and where they turn up later.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use lifelike_cells::{Pattern, Point};

use crate::Shift;

/// A shape with more copies than this says little about where an engine went.
const MAX_COPIES: usize = 8;
const GUESSES: usize = 3;

/// Cells in reading order.
pub(super) type Cluster = Vec<Point>;

/// The groups of cells that are linked by shared neighbours.
pub(super) fn of(pattern: &Pattern) -> Vec<Cluster> {
    let cells: Vec<Point> = pattern.cells().collect();
    let key = |at: usize| (cells[at].y, cells[at].x);
    // For each row within reach of each cell, the cells there that are within reach too.
    let mut rows = [0; 5].map(|start| start..start);
    let in_reach = |&Point { x, y }: &Point| {
        for (row, y) in rows.iter_mut().zip(y - 2..) {
            row.start += (row.start..cells.len())
                .take_while(|&at| key(at) < (y, x - 2))
                .count();
            row.end += (row.end..cells.len())
                .take_while(|&at| key(at) <= (y, x + 2))
                .count();
        }
        rows.clone()
    };
    let near: Vec<_> = cells.iter().map(in_reach).collect();
    let mut is_taken = alloc::vec![false; cells.len()];
    let mut clusters = Vec::new();
    for first in 0..cells.len() {
        if core::mem::replace(&mut is_taken[first], true) {
            continue;
        }
        let (mut members, mut visited) = (Vec::from([first]), 0);
        while let Some(&member) = members.get(visited) {
            visited += 1;
            let others = near[member].clone().into_iter().flatten();
            members.extend(others.filter(|&at| !core::mem::replace(&mut is_taken[at], true)));
        }
        members.sort_unstable();
        clusters.push(members.into_iter().map(|at| cells[at]).collect());
    }
    clusters
}

/// The cells of `before` that make whole clusters of `after` too, once shifted.
pub(super) fn recurring(before: &[Cluster], after: &[Cluster], (dx, dy): Shift) -> Pattern {
    let recurs = |cluster: &&Cluster| {
        let moved = cluster
            .iter()
            .map(|cell| Point::new(cell.x + dx, cell.y + dy));
        let found = after.binary_search_by(|other| other.iter().copied().cmp(moved.clone()));
        found.is_ok()
    };
    before.iter().filter(recurs).flatten().copied().collect()
}

/// The shifts, no faster than light, that take the most cells in rare shapes to their likes.
pub(super) fn likely_shifts(before: &[Cluster], after: &[Cluster], period: u64) -> Vec<Shift> {
    let mut places: BTreeMap<Vec<Shift>, [Vec<Point>; 2]> = BTreeMap::new();
    for (time, clusters) in [before, after].into_iter().enumerate() {
        for cluster in clusters {
            let shape = cluster.iter().map(|&cell| offset(cluster[0], cell));
            places.entry(shape.collect()).or_default()[time].push(cluster[0]);
        }
    }
    let mut votes: BTreeMap<Shift, usize> = BTreeMap::new();
    for (shape, [sources, targets]) in &places {
        for &source in sources.iter().filter(|_| targets.len() <= MAX_COPIES) {
            for (dx, dy) in targets.iter().map(|&target| offset(source, target)) {
                if dx.unsigned_abs().max(dy.unsigned_abs()) <= period {
                    *votes.entry((dx, dy)).or_default() += MAX_COPIES * shape.len() / targets.len();
                }
            }
        }
    }
    let mut shifts: Vec<Shift> = votes.keys().copied().collect();
    shifts.sort_by_key(|shift| Reverse(votes[shift]));
    shifts.truncate(GUESSES);
    shifts
}

fn offset(from: Point, to: Point) -> Shift {
    (to.x - from.x, to.y - from.y)
}
