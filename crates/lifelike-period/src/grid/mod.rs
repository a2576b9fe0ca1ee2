//! Period and shift on a grid.
//!
//! The search is that of [`recurrence`]. Only a torus has translations; on any other grid the cells
//! must be the same.

pub(crate) mod row;
mod sample;
mod shape;
mod torus_rows;

use alloc::vec::Vec;

use lifelike_grid::Grid;

use crate::recurrence;
use crate::shift::Shift;
use crate::{Control, Cycle, CycleError};
use sample::GridSample;

pub(crate) fn find_cycle(grid: &Grid, control: Control<'_>) -> Result<Cycle, CycleError> {
    if (control.memory_limit()).is_some_and(|bytes| memory_of(grid) > bytes as u64) {
        return Err(CycleError::OutOfMemory);
    }
    recurrence::find_cycle(GridSample::new(grid), GridSample::step, control)
}

/// The bytes that one copy takes.
fn memory_of(grid: &Grid) -> u64 {
    Grid::memory_for(grid.width(), grid.height(), grid.rule())
}

/// Like `collect`, but running out of memory is an error: these lists grow with the grid.
pub fn try_collect<T>(items: impl Iterator<Item = T>) -> Result<Vec<T>, CycleError> {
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
