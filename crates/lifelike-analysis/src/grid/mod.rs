//! Period and shift on a grid.
//!
//! Each generation is compared with the start, and with a checkpoint that moves up at every power
//! of two (Brent's method). Evolution commutes with translation, so a start that ever comes back,
//! moved by any amount, does so before any later generation does. If the checkpoint comes back
//! first, the start never will. Only a torus has translations; on any other grid the cells must be
//! the same.

mod frame;
mod row;
mod shape;
mod sheet;

use alloc::vec::Vec;

use lifelike_grid::Grid;

use crate::shift::Shift;
use crate::{Cycle, CycleError};
use frame::Frame;

pub(crate) fn find_cycle(grid: &Grid, limit: u64) -> Result<Cycle, CycleError> {
    let is_dead = |grid: &Grid| !grid.rule().has_b0() && grid.is_empty();
    if is_dead(grid) {
        return Err(CycleError::DiedOut { generation: 0 });
    }
    let mut start = Frame::new(grid);
    let mut current = Frame::copy_of(grid)?;
    let mut checkpoint: Option<(u64, Frame<Grid>)> = None;
    // A start that has come back too fast is on a cycle all the same.
    let mut start_recurs = false;

    for generation in 1..=limit {
        current.step();
        if is_dead(current.grid()) {
            return Err(CycleError::DiedOut { generation });
        }

        let shifts = start.likely_shifts(&mut current)?;
        start_recurs |= !shifts.is_empty();
        let in_reach = |&(dx, dy): &Shift| dx.unsigned_abs().max(dy.unsigned_abs()) <= generation;
        if let Some(shift) = start.first_true(&current, shifts.into_iter().filter(in_reach))? {
            return Ok(Cycle {
                period: generation,
                shift,
            });
        }
        if start_recurs {
            continue;
        }

        if let Some((generation, earlier)) = &mut checkpoint {
            let shifts = earlier.likely_shifts(&mut current)?;
            if earlier.first_true(&current, shifts)?.is_some() {
                return Err(CycleError::NeverRecurs {
                    generation: *generation,
                });
            }
        }
        if generation.is_power_of_two() {
            // The old copy goes first, so that there are never three.
            drop(checkpoint.take());
            checkpoint = Some((generation, Frame::copy_of(current.grid())?));
        }
    }
    Err(CycleError::LimitReached { limit })
}

/// Like `collect`, but running out of memory is an error: these lists grow with the grid.
fn try_collect<T>(items: impl Iterator<Item = T>) -> Result<Vec<T>, CycleError> {
    let mut list = Vec::new();
    try_extend(&mut list, items)?;
    Ok(list)
}

fn try_extend<T>(list: &mut Vec<T>, mut items: impl Iterator<Item = T>) -> Result<(), CycleError> {
    list.try_reserve(items.size_hint().0)
        .map_err(|_| CycleError::OutOfMemory)?;
    items.try_for_each(|item| {
        list.try_reserve(1).map_err(|_| CycleError::OutOfMemory)?;
        list.push(item);
        Ok(())
    })
}
