//! Cuts ash into clusters.
//!
//! The first *pieces* are the cells that are within reach of each other now. A piece that is not
//! periodic alone, such as a spark or a queen bee, takes in its neighbours within a growing radius
//! until it is. Pieces that will touch are merged and tried again. Merging too much does no harm,
//! since a cluster is divided into its parts afterwards.

use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::cell::LazyCell;

use lifelike_cells::{Control, Pattern, Point, Rect};
use lifelike_rule::PlainRule;

use super::classes::Classes;
use super::contact::{contacts, in_reach};
use super::index::{Bounds, Index};
use super::orbit::{Orbit, bounds, moved};
use super::{Cluster, Object, REACH};
use crate::Reason;

/// The cache is emptied when it holds this many cells, which is some ten megabytes.
const CACHE_CELLS: usize = 1 << 18;
/// Larger shapes seldom come up twice.
const MAX_CACHED_SHAPE: usize = 256;
/// Within this, sums and differences of coordinates cannot overflow.
const MAX_COORDINATE: u64 = 1 << 61;

/// Splits ash under one rule, and remembers the shapes that it has met. Its answers don't depend on
/// what it remembers.
#[derive(Clone, Debug)]
pub struct Splitter {
    rule: PlainRule,
    shapes: BTreeMap<Vec<Point>, Verdict>,
    cached_cells: usize,
}

#[derive(Clone, Debug)]
enum Verdict {
    Periodic(Arc<Orbit>),
    NotWithin(u64),
}

/// At least one cell, in reading order.
#[derive(Clone)]
struct Piece {
    cells: Vec<Point>,
    bounds: Rect,
    cluster: Option<Cluster>,
}

impl Piece {
    fn new(mut cells: Vec<Point>) -> Self {
        cells.sort();
        Self {
            bounds: bounds(&cells),
            cells,
            cluster: None,
        }
    }
}

impl Splitter {
    /// The rule that it splits under.
    pub fn rule(&self) -> &PlainRule {
        &self.rule
    }

    /// The rule must have two states and no B0.
    pub fn new(rule: &PlainRule) -> Self {
        Self {
            rule: rule.clone(),
            shapes: BTreeMap::new(),
            cached_cells: 0,
        }
    }

    /// The objects, if the ash is only objects of periods up to `limit` that never meet.
    pub fn split(&mut self, ash: &Pattern, limit: u64) -> Option<Vec<Object>> {
        let clusters = self.clusters(ash, &mut limit.into()).ok()?;
        Some(self.objects(&clusters, 0))
    }

    /// The objects of these clusters as they are at `time`, in reading order.
    pub fn objects(&self, clusters: &[Cluster], time: i64) -> Vec<Object> {
        let mut objects: Vec<_> = (clusters.iter())
            .flat_map(|cluster| cluster.objects(time))
            .collect();
        objects.sort_by_cached_key(|object| object.pattern.cells().next());
        objects
    }

    /// Periodic clusters that make up the ash and never come within reach of each other.
    pub fn clusters(
        &mut self,
        ash: &Pattern,
        control: &mut Control<'_>,
    ) -> Result<Vec<Cluster>, Reason> {
        let limit = control.limit();
        let cells: Vec<Point> = ash.cells().collect();
        let is_far =
            |cell: &Point| cell.x.unsigned_abs().max(cell.y.unsigned_abs()) > MAX_COORDINATE;
        if cells.iter().any(is_far) {
            return Err(Reason::TooFar);
        }
        let (mut pieces, mut reason) = (first_pieces(&cells), Reason::NotAsh { period: limit });
        loop {
            pieces = self.make_periodic(pieces, limit).ok_or(reason)?;
            let clusters: Vec<_> = (pieces.iter())
                .filter_map(|piece| piece.cluster.clone())
                .collect();
            let pairs = contacts(&clusters);
            let Some(generation) = pairs.iter().map(|contact| contact.time).min() else {
                return Ok(clusters);
            };
            reason = Reason::ObjectsMeet { generation };
            let mut classes = Classes::new(pieces.len());
            for contact in pairs {
                classes.join(contact.pair.0, contact.pair.1);
            }
            pieces = merge(pieces, &classes);
        }
    }

    fn make_periodic(&mut self, pieces: Vec<Piece>, limit: u64) -> Option<Vec<Piece>> {
        let seeds: Vec<Rect> = pieces.iter().map(|piece| piece.bounds).collect();
        let index =
            LazyCell::new(|| Index::new(seeds.iter().map(|&it| Bounds::around(it, 0)).enumerate()));
        // A merged piece is kept under the number of its class.
        let mut classes = Classes::new(pieces.len());
        let mut pieces: Vec<_> = pieces.into_iter().map(Some).collect();
        for (number, &seed) in seeds.iter().enumerate().rev() {
            let Some(mut piece) = pieces[number].take() else {
                continue;
            };
            let mut radius = REACH;
            piece.cluster = piece.cluster.or_else(|| self.run(&piece.cells, limit));
            while piece.cluster.is_none() {
                if classes.count() == 1 {
                    return None;
                }
                let least = radius.saturating_add(radius / 2);
                let (own, away) = (classes.find(number), |other| distance(seed, seeds[other]));
                let mut near = Vec::new();
                while near.is_empty() {
                    radius = radius.saturating_add(radius / 2);
                    let found = index.overlapping(Bounds::around(seed, radius));
                    near.extend(found.filter(|&other| classes.find(other) != own));
                }
                radius = near.iter().map(|&other| away(other)).min()?.max(least);
                let mut cells = piece.cells;
                for other in near.into_iter().filter(|&other| away(other) <= radius) {
                    let taken = pieces[classes.find(other)].take();
                    cells.extend(taken.into_iter().flat_map(|other| other.cells));
                    classes.join(number, other);
                }
                piece = Piece::new(cells);
                piece.cluster = self.run(&piece.cells, limit);
            }
            pieces[classes.find(number)] = Some(piece);
        }
        Some(pieces.into_iter().flatten().collect())
    }

    /// The cells as a cluster, if they are periodic alone.
    fn run(&mut self, cells: &[Point], limit: u64) -> Option<Cluster> {
        let origin = cells[0];
        let shape: Vec<Point> = moved(cells, -origin.x, -origin.y).collect();
        let orbit = match self.shapes.get(&shape) {
            Some(Verdict::Periodic(orbit)) => Some(orbit.clone()),
            Some(&Verdict::NotWithin(tried)) if tried >= limit => None,
            _ => {
                let orbit = Orbit::find(&self.rule, &shape, limit).map(Arc::new);
                let verdict = orbit
                    .clone()
                    .map_or(Verdict::NotWithin(limit), Verdict::Periodic);
                self.remember(shape, verdict);
                orbit
            }
        };
        let orbit = orbit.filter(|orbit| orbit.phases.cycle.period() <= limit)?;
        Some(Cluster { orbit, origin })
    }

    fn remember(&mut self, shape: Vec<Point>, verdict: Verdict) {
        let size = match &verdict {
            Verdict::Periodic(orbit) => shape.len() + orbit.size(),
            Verdict::NotWithin(_) => shape.len(),
        };
        if shape.len() > MAX_CACHED_SHAPE || size > CACHE_CELLS {
            return;
        }
        if self.cached_cells + size > CACHE_CELLS {
            self.shapes.clear();
            self.cached_cells = 0;
        }
        self.cached_cells += size;
        self.shapes.insert(shape, verdict);
    }
}

fn first_pieces(cells: &[Point]) -> Vec<Piece> {
    let mut classes = Classes::new(cells.len());
    for (index, cell) in cells.iter().enumerate() {
        for y in cell.y - REACH..=cell.y {
            in_reach(&cells[..index], cell.x, y).for_each(|other| classes.join(index, other));
        }
    }
    let mut pieces = vec![Vec::new(); classes.count()];
    for (&cell, piece) in cells.iter().zip(classes.numbers()) {
        pieces[piece].push(cell);
    }
    pieces.into_iter().map(Piece::new).collect()
}

fn merge(pieces: Vec<Piece>, classes: &Classes) -> Vec<Piece> {
    let mut groups = vec![Vec::new(); classes.count()];
    for (piece, group) in pieces.into_iter().zip(classes.numbers()) {
        groups[group].push(piece);
    }
    let unite = |group: Vec<Piece>| match <[Piece; 1]>::try_from(group) {
        Ok([untouched]) => untouched,
        Err(group) => Piece::new(group.into_iter().flat_map(|piece| piece.cells).collect()),
    };
    groups.into_iter().map(unite).collect()
}

/// Along the axis on which they are further apart; not positive if they overlap.
fn distance(a: Rect, b: Rect) -> i64 {
    let across = (a.left() - b.right()).max(b.left() - a.right());
    across.max(a.top() - b.bottom()).max(b.top() - a.bottom())
}
