//! Patterns as text, for people to read.

use core::fmt::{self, Write};

use crate::Pattern;

/// The largest bounding box that `Display` draws. Two distant cells must not print for ever.
const MAX_DRAWN_AREA: u64 = 1 << 24;

/// The most cells that `Debug` lists.
const MAX_LISTED_CELLS: usize = 1000;

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(bounds) = self.bounding_box() else {
            return Ok(());
        };
        let (width, height) = (bounds.width(), bounds.height());
        if width.saturating_mul(height) > MAX_DRAWN_AREA {
            return write!(
                f,
                "({} live cells in {width} x {height}, too large to draw)",
                self.population()
            );
        }
        let mut live = self.cells().peekable();
        for y in bounds.top()..=bounds.bottom() {
            if y != bounds.top() {
                f.write_char('\n')?;
            }
            for x in bounds.left()..=bounds.right() {
                f.write_char(live.next_if_eq(&(x, y).into()).map_or('.', |_| 'O'))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Pattern ")?;
        let (mut set, mut cells) = (f.debug_set(), self.cells());
        for cell in cells.by_ref().take(MAX_LISTED_CELLS) {
            set.entry(&format_args!("{cell}"));
        }
        if cells.next().is_some() {
            set.finish_non_exhaustive()
        } else {
            set.finish()
        }
    }
}
