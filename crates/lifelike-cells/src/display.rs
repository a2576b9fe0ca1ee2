//! Patterns as text, for people to read.

use core::fmt::{self, Write};

use crate::Pattern;

/// The largest bounding box that `Display` draws. Two distant cells must not print for ever.
const MAX_DRAWN_AREA: u128 = 1 << 24;

/// The most cells that `Debug` lists.
const MAX_LISTED_CELLS: usize = 1000;

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(bounds) = self.bounding_box() else {
            return Ok(());
        };
        let (width, height) = (bounds.width(), bounds.height());
        if bounds.area() > MAX_DRAWN_AREA {
            return write!(
                f,
                "({} live cells in {width} x {height}, too large to draw)",
                self.population()
            );
        }
        let mut live = self.states().peekable();
        for y in bounds.top()..=bounds.bottom() {
            if y != bounds.top() {
                f.write_char('\n')?;
            }
            for x in bounds.left()..=bounds.right() {
                f.write_char(match live.next_if(|&(cell, _)| cell == (x, y).into()) {
                    None => '.',
                    Some((_, 1)) => 'O',
                    Some(_) => 'o',
                })?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Pattern ")?;
        let (mut set, mut cells) = (f.debug_set(), self.states());
        for (cell, state) in cells.by_ref().take(MAX_LISTED_CELLS) {
            match state {
                1 => set.entry(&format_args!("{cell}")),
                _ => set.entry(&format_args!("{cell}: {state}")),
            };
        }
        if cells.next().is_some() {
            set.finish_non_exhaustive()
        } else {
            set.finish()
        }
    }
}
