//! Taking away gliders that nothing can ever catch.
//!
//! In a life-like rule without B1, B2, S4 and S5, the cells behind a diagonal line can push it
//! forward by at most one step every two generations (Conway's argument that nothing outruns a
//! glider). So a glider that leads all other cells along its own diagonal is gone for good.

use alloc::vec::Vec;

use lifelike_cells::{Pattern, Symmetry};
use lifelike_kernel::Kernel;
use lifelike_kernel::tile::{Phase, SIDE, Tile};
use lifelike_rule::{Rule, transition};

use super::arena::{Arena, Place};

pub(super) const APGCODE: &str = "xq4_153";
const CELLS: u64 = 5;
/// Cells that share a neighbour differ by at most this along a diagonal.
const REACH: i64 = 4;
/// A glider's three rows, moved to bit 0.
type Shape = [u32; 3];
/// Each of x and y is 1 or -1. A cell's progress in that direction is the dot product.
type Heading = (i64, i64);

struct Glider {
    shape: Shape,
    heading: Heading,
    /// The most progress that other cells may have, from the glider's top-left corner.
    clearance: i64,
}

pub(super) struct Gliders(Vec<Glider>);

impl Gliders {
    /// The glider's 16 forms, or none if the rule lacks the glider or the speed limit.
    pub(super) fn new(rule: &Rule, kernel: &Kernel) -> Self {
        let is_limited =
            |(birth, survival): (u16, u16)| birth & 0b111 == 0 && survival & 0b11_0000 == 0;
        if !transition::count_masks(rule).is_some_and(is_limited) {
            return Self(Vec::new());
        }
        let phases = [
            Pattern::from([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]),
            Pattern::from([(0, 0), (2, 0), (1, 1), (2, 1), (1, 2)]),
        ];
        let forms = phases
            .iter()
            .flat_map(|phase| Symmetry::ALL.map(|symmetry| phase.transformed(symmetry)));
        Self(
            forms
                .filter_map(|form| Glider::fly(kernel, &form))
                .collect(),
        )
    }

    /// Removes the escaped gliders that have a tile to themselves, and returns their number.
    pub(super) fn remove_escaped(&self, arena: &mut Arena) -> u32 {
        let mut removed = 0;
        let escaped = |arena: &Arena| {
            arena
                .stirring()
                .find(|&place| self.has_escaped(arena, place))
        };
        while !self.0.is_empty()
            && let Some(place) = escaped(arena)
        {
            *arena.edit(place) = Tile::default();
            removed += 1;
        }
        removed
    }

    fn has_escaped(&self, arena: &Arena, place: Place) -> bool {
        let tile = arena.tile(Phase::Even, place);
        if arena.population_of(place) != CELLS {
            return false;
        }
        let Some((shape, (x, y))) = shape_of(&rows(tile)) else {
            return false;
        };
        let Some(glider) = self.0.iter().find(|glider| glider.shape == shape) else {
            return false;
        };
        let (dx, dy) = glider.heading;
        let corner = |(column, row): Place| (dx * column as i64 + dy * row as i64) * SIDE as i64;
        let limit = corner(place) + dx * x + dy * y + glider.clearance;
        let far_corner = (dx.max(0) + dy.max(0)) * (SIDE as i64 - 1);
        arena
            .used()
            .filter(|&other| other != place && corner(other) + far_corner > limit)
            .all(|other| {
                let tile = arena.tile(Phase::Even, other);
                tile.is_empty()
                    || front(&rows(tile), glider.heading)
                        .is_none_or(|front| corner(other) + front <= limit)
            })
    }
}

impl Glider {
    /// Watches a form for one period.
    fn fly(kernel: &Kernel, form: &Pattern) -> Option<Self> {
        const MARGIN: i64 = 4;
        let mut cells = [0u64; 3 + 2 * MARGIN as usize];
        for cell in form.cells() {
            cells[(cell.y + MARGIN) as usize] |= 1 << (cell.x + MARGIN);
        }
        let phases = [(); 5].map(|()| {
            let phase = cells;
            cells = kernel.step_small(&phase);
            phase.map(|row| row as u32)
        });
        let ((shape, _), (after, (x, y))) = (shape_of(&phases[0])?, shape_of(&phases[4])?);
        let heading @ (dx, dy) = (x - MARGIN, y - MARGIN);
        let stays_ahead_by = |(phase, generation): (&[u32; 11], u32)| {
            Some(
                -front(phase, (-dx, -dy))? - (dx + dy) * MARGIN - i64::from(generation.div_ceil(2)),
            )
        };
        let is_glider = after == shape && dx.abs() == 1 && dy.abs() == 1;
        let rear = is_glider.then(|| phases.iter().zip(0..).map(stays_ahead_by).min())???;
        Some(Self {
            shape,
            heading,
            clearance: rear - REACH - 1,
        })
    }
}

fn rows(tile: &Tile) -> [u32; SIDE] {
    core::array::from_fn(|y| tile.row(Phase::Even, y))
}

/// The cells and their top-left corner, if they span exactly three rows.
fn shape_of(rows: &[u32]) -> Option<(Shape, (i64, i64))> {
    let top = rows.iter().position(|&row| row != 0)?;
    let (shape, below) = rows[top..].split_first_chunk::<3>()?;
    let left = (shape[0] | shape[1] | shape[2]).trailing_zeros();
    below
        .iter()
        .all(|&row| row == 0)
        .then(|| (shape.map(|row| row >> left), (left.into(), top as i64)))
}

/// The most progress of any cell.
fn front(rows: &[u32], (dx, dy): Heading) -> Option<i64> {
    let foremost = |row: u32| {
        i64::from(if dx > 0 {
            row.ilog2()
        } else {
            row.trailing_zeros()
        })
    };
    rows.iter()
        .zip(0..)
        .filter(|(row, _)| **row != 0)
        .map(|(&row, y)| dx * foremost(row) + dy * y)
        .max()
}
