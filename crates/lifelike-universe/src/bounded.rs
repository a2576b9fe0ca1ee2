//! A bounded universe: a [`Grid`] that can be cancelled, and that skips its cycles.
//!
//! A grid has finitely many states, so it must repeat. Brent's method finds when, on samples a
//! fixed stride apart: one sample is kept, and replaced after twice as many strides each time.

use std::sync::Arc;

use lifelike_cells::words::Word;
use lifelike_cells::{Rect, Snapshot};
use lifelike_grid::{Grid, GridError, rows};

use crate::engine::Stop;
use crate::progress::Job;

/// A run of fewer strides is not worth a copy of the grid.
const STRIDES_WORTH_A_SAMPLE: u64 = 8;

/// The snapshot's cells on its grid. The universe counts the generations itself.
pub(crate) fn load(snapshot: &Snapshot) -> Result<Grid, GridError> {
    let mut grid = Grid::new(snapshot.topology(), snapshot.rule().clone())?;
    let pattern = snapshot.pattern()?;
    if let Some(bounds) = pattern.bounding_box() {
        grid.place(&pattern, bounds.top_left())?;
    }
    Ok(grid)
}

/// The words of the grid that overlap `rect`.
pub(crate) fn words_in(grid: &Grid, rect: Rect) -> impl Iterator<Item = Word> {
    let whole = Rect::from_corners((0, 0), (grid.width() - 1, grid.height() - 1));
    rect.intersection(whole).into_iter().flat_map(|rect| {
        let rows = rows::of(grid).skip(rect.top() as usize);
        rows.zip(rect.top()..=rect.bottom())
            .flat_map(move |(row, y)| {
                (rect.left() / 64..=rect.right() / 64).map(move |at| Word {
                    x: at * 64,
                    y,
                    bits: row[at as usize],
                })
            })
    })
}

pub(crate) fn advance(grid: &mut Arc<Grid>, job: &mut Job<'_>, cap: usize) -> Result<(), Stop> {
    let words = u64::from(grid.width().div_ceil(64)) * u64::from(grid.height());
    // A grid is two boards: this generation and the next.
    let (bytes, cap) = (16 * words, cap as u64);
    if bytes > cap {
        return Err(Stop::OutOfMemory);
    }
    let grid = Arc::make_mut(grid);
    let work_per_generation = 20 + words;
    // Multiples of the common periods, and short enough that a large grid stops promptly.
    let stride = match work_per_generation {
        ..200_000 => 60,
        200_000..10_000_000 => 12,
        _ => 2,
    };
    let watched = job.remaining_u64() >= STRIDES_WORTH_A_SAMPLE * stride && 2 * bytes <= cap;
    let mut sample = watched.then(|| grid.clone());
    let (mut age, mut lifetime) = (0, stride);
    while !job.is_finished() {
        if job.is_cancelled() {
            return Err(Stop::Interrupted);
        }
        let generations = job.remaining_u64().min(stride);
        grid.advance(generations);
        job.complete(generations);
        age += generations;
        match &mut sample {
            Some(earlier) if earlier == grid => {
                job.complete(job.remaining() / age * age);
                sample = None;
            }
            Some(earlier) if age == lifetime => {
                earlier.clone_from(grid);
                (age, lifetime) = (0, 2 * lifetime);
            }
            _ => {}
        }
        job.poll(generations * work_per_generation, 0);
    }
    Ok(())
}
